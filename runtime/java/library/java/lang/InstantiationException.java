package java.lang;

/** {@link Class#newInstance} has no constructor to call. */
public class InstantiationException extends Exception {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}
