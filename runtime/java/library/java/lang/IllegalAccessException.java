package java.lang;

/** {@link Class#newInstance} may not call the constructor. */
public class IllegalAccessException extends Exception {
    public IllegalAccessException() {}

    public IllegalAccessException(String message) {
        super(message);
    }
}
