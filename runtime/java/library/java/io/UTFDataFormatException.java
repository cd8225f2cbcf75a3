package java.io;

/** A string is malformed in modified UTF-8, or too long for it. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) {
        super(message);
    }
}
