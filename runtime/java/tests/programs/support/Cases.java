package support;

/** Numbered cases, each of which prints its result or the class of what it throws. */
public abstract class Cases {
    /** What {@link #run} gives for the first number that is no case. */
    protected static final Object END = new Object();

    protected abstract Object run(int number) throws Throwable;

    public final void show() {
        for (int number = 0; ; number++) {
            Object result;
            try {
                result = run(number);
            } catch (Throwable thrown) {
                result = Show.kind(thrown);
            }
            if (result == END) {
                return;
            }
            Show.line(number + ": " + result);
        }
    }
}
