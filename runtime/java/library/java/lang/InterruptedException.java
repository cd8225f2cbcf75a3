package java.lang;

/** A thread was interrupted while it slept or waited. */
public class InterruptedException extends Exception {
    public InterruptedException() {}

    public InterruptedException(String message) {
        super(message);
    }
}
