package com.nokia.mid.ui;

import candybar.Bounds;
import candybar.Effects;

/** The backlight and the vibrator. */
public class DeviceControl {
    private DeviceControl() {}

    /** The screen stays lit at any level, since a dark one would only be hard to read. */
    public static void setLights(int light, int level) {
        Bounds.require("light", light, 0, 0);
        Bounds.require("level", level, 0, 100);
    }

    public static void flashLights(long millis) {
        Effects.flash(millis);
    }

    public static void startVibra(int frequency, long millis) {
        Bounds.require("frequency", frequency, 0, 100);
        Effects.vibrate(frequency == 0 ? Math.min(millis, 0) : millis);
    }

    public static void stopVibra() {
        Effects.vibrate(0);
    }
}
