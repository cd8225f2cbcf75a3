package candybar;

/** The check of a range that is passed with an array. */
public final class Bounds {
    private Bounds() {}

    public static void check(int size, int offset, int length) {
        if (offset < 0 || length < 0 || length > size - offset) {
            throw new ArrayIndexOutOfBoundsException(length + " from " + offset + " of " + size);
        }
    }
}
