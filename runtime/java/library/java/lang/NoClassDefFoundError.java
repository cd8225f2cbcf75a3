package java.lang;

/** Running code needs a class that is absent, or that failed to initialise. */
public class NoClassDefFoundError extends LinkageError {
    public NoClassDefFoundError() {}

    public NoClassDefFoundError(String message) {
        super(message);
    }
}
