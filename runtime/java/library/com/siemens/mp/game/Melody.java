package com.siemens.mp.game;

import candybar.Speaker;
import javax.microedition.media.Player;

/** A tune from a {@link MelodyComposer}, of which one plays at a time. */
public class Melody {
    private static final Speaker SPEAKER = new Speaker();

    private final Player player;

    Melody(Player player) {
        this.player = player;
    }

    public void play() {
        SPEAKER.play(player, 1);
    }

    public static void stop() {
        SPEAKER.stop();
    }
}
