package candybar;

/** The vibrator and the backlight, for the makers' APIs. */
public final class Effects {
    /** For an effect that lasts until it is stopped. A phone's own limit was about this. */
    public static final int LONGEST = 10000;

    private Effects() {}

    /** Zero stops it. */
    public static void vibrate(long millis) {
        shake(limit(millis));
    }

    /** Zero stops it. */
    public static void flash(long millis) {
        blink(limit(millis));
    }

    private static int limit(long millis) {
        Bounds.require("duration", millis, 0, Long.MAX_VALUE);
        return (int) Math.min(millis, LONGEST);
    }

    private static native void shake(int millis);

    private static native void blink(int millis);
}
