package java.lang;

/** A MIDlet may not do that. */
public class SecurityException extends RuntimeException {
    public SecurityException() {}

    public SecurityException(String message) {
        super(message);
    }
}
