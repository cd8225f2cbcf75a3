package com.samsung.util;

import candybar.Bounds;

/** The backlight, which stays lit, since a dark screen would only be hard to read. */
public final class LCDLight {
    private LCDLight() {}

    public static boolean isSupported() {
        return true;
    }

    public static void on(int duration) {
        Bounds.require("duration", duration, 0, Integer.MAX_VALUE);
    }

    public static void off() {}
}
