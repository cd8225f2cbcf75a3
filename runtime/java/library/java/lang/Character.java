package java.lang;

/** A char as an object. Letter case is known for all of Unicode, and digits are ASCII's. */
public final class Character {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public char charValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static native boolean isLowerCase(char c);

    public static native boolean isUpperCase(char c);

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static native char toLowerCase(char c);

    public static native char toUpperCase(char c);

    public static native int digit(char c, int radix);
}
