package com.samsung.util;

import candybar.Bounds;
import candybar.Sounds;
import candybar.Speaker;
import java.io.IOException;
import javax.microedition.media.Player;

/** A sound, of which one plays at a time. The bytes decide how it is decoded, and not its type. */
public class AudioClip {
    public static final int TYPE_MMF = 1;
    public static final int TYPE_MP3 = 2;
    public static final int TYPE_MIDI = 3;

    private static final int FULL_VOLUME = 5;
    private static final Speaker SPEAKER = new Speaker();

    private final Player player;
    private boolean isPaused;

    public AudioClip(int type, byte[] data, int offset, int length) {
        Bounds.require("type", type, TYPE_MMF, TYPE_MIDI);
        player = Sounds.ofBytes(data, offset, length);
    }

    public AudioClip(int type, String name) throws IOException {
        Bounds.require("type", type, TYPE_MMF, TYPE_MIDI);
        player = Sounds.ofResource(name);
    }

    public static boolean isSupported() {
        return true;
    }

    public void play(int loops, int volume) {
        Bounds.require("loop count", loops, 0, 255);
        Bounds.require("volume", volume, 0, FULL_VOLUME);
        isPaused = false;
        Sounds.setVolume(player, volume, FULL_VOLUME);
        SPEAKER.play(player, Math.max(loops, 1));
    }

    public void stop() {
        isPaused = false;
        Speaker.stop(player);
    }

    public void pause() {
        isPaused |= Speaker.isPlaying(player);
        Speaker.stop(player);
    }

    public void resume() {
        if (isPaused) {
            isPaused = false;
            SPEAKER.resume(player);
        }
    }
}
