package com.siemens.mp.game;

import candybar.Effects;

/** The vibrator. */
public class Vibrator {
    public Vibrator() {}

    public static void triggerVibrator(int millis) {
        Effects.vibrate(Math.max(millis, 0));
    }

    public static void startVibrator() {
        Effects.vibrate(Effects.LONGEST);
    }

    public static void stopVibrator() {
        Effects.vibrate(0);
    }
}
