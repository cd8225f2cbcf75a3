package java.lang;

/** The heap, as a MIDlet sees it. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        throw new SecurityException("a MIDlet ends with notifyDestroyed");
    }

    public native long freeMemory();

    public native long totalMemory();

    public void gc() {
        System.gc();
    }
}
