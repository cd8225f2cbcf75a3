package java.lang;

/** No class has the name given to {@link Class#forName}. */
public class ClassNotFoundException extends Exception {
    public ClassNotFoundException() {}

    public ClassNotFoundException(String message) {
        super(message);
    }
}
