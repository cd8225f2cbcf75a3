package candybar;

/** What becomes of an exception that a guest does not catch. */
public final class Failures {
    private Failures() {}

    /**
     * It has ended a thread, a timer's task or a paint, and its trace has been printed. The game may
     * do without that, or it may be dead.
     */
    public static void uncaught(Throwable failure) {
        if (failure instanceof NoClassDefFoundError || failure instanceof OutOfMemoryError) {
            suspect(failure);
        }
    }

    /** It ends the MIDlet. */
    public static void fatal(Throwable failure) {
        log(failure);
        end(failure);
    }

    /** Prints the trace, and tells the player of a missing API. It throws nothing. */
    public static void log(Throwable failure) {
        try {
            if (failure instanceof NoClassDefFoundError) {
                mention(failure);
            }
            failure.printStackTrace();
        } catch (Throwable another) {
            // The heap is full, or the guest's own toString fails: the trace is all that is lost.
        }
    }

    private static native void mention(Throwable failure);

    private static native void suspect(Throwable failure);

    private static native void end(Throwable failure);
}
