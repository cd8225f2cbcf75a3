package com.samsung.util;

import candybar.Effects;

/** The vibrator, which has one strength. */
public final class Vibration {
    private Vibration() {}

    public static boolean isSupported() {
        return true;
    }

    /** The duration is specified in seconds, but games give milliseconds too. */
    public static void start(int duration, int strength) {
        Effects.vibrate(duration * 1000L <= Effects.LONGEST ? duration * 1000L : duration);
    }

    public static void stop() {
        Effects.vibrate(0);
    }
}
