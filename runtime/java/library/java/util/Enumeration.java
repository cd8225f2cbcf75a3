package java.util;

/** Gives elements one at a time. */
public interface Enumeration {
    boolean hasMoreElements();

    Object nextElement();
}
