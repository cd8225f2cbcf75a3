package com.siemens.mp.game;

import candybar.Sounds;
import candybar.Speaker;

/** Beeps. */
public class Sound {
    private static final Speaker SPEAKER = new Speaker();

    public Sound() {}

    public static void playTone(int hertz, int millis) {
        SPEAKER.play(Sounds.ofTone(hertz, millis), 1);
    }
}
