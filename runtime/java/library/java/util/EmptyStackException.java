package java.util;

/** A {@link Stack} has no top element. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
