package mmpp.media;

import candybar.Effects;

/** LG's vibrator, which has one strength. */
public final class Vibration {
    private Vibration() {}

    public static int getLevelNum() {
        return 1;
    }

    public static void start(int level, int millis) {
        Effects.vibrate(level == 0 ? 0 : millis);
    }

    public static void stop() {
        Effects.vibrate(0);
    }
}
