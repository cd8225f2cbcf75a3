package candybar;

/** Checks of arguments that must lie in a range. */
public final class Bounds {
    private Bounds() {}

    public static void check(int size, int offset, int length) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new ArrayIndexOutOfBoundsException(length + " from " + offset + " of " + size);
        }
    }

    public static void require(String what, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("the " + what + " can't be " + value);
        }
    }
}
