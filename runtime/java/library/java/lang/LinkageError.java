package java.lang;

/** A class does not fit the classes that it uses. */
public class LinkageError extends Error {
    public LinkageError() {}

    public LinkageError(String message) {
        super(message);
    }
}
