package candybar;

/** Hears of the exceptions that end a guest's threads. */
public final class Failures {
    private static Throwable first;

    private Failures() {}

    /** Called on the failed thread, after the trace has been printed. */
    public static synchronized void uncaught(Throwable failure) {
        if (first == null) {
            first = failure;
        }
    }

    /** The earliest failure, which later ones tend to follow from, or null. */
    public static Throwable first() {
        return first;
    }
}
