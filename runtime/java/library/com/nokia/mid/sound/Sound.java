package com.nokia.mid.sound;

import candybar.Bounds;
import candybar.Sounds;
import candybar.Speaker;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;

/** A beep, a ringing tone or a recording. The bytes decide how it is decoded, and not its format. */
public class Sound {
    public static final int FORMAT_TONE = 1;
    public static final int FORMAT_WAV = 5;
    public static final int SOUND_PLAYING = 0;
    public static final int SOUND_STOPPED = 1;
    public static final int SOUND_UNINITIALIZED = 3;

    private static final int HIGHEST_HERTZ = 13288;
    private static final int FULL_GAIN = 255;
    private static final Speaker TONES = new Speaker();
    private static final Speaker RECORDINGS = new Speaker();

    /** Games synchronise on their sounds, so the lock is not the sound itself. */
    private final Relay relay = new Relay();
    /** Null while it is uninitialised. */
    private Player player;
    private Speaker speaker;
    /** As last given to the player, or 0 if it has never played. */
    private int loops;
    private int gain = FULL_GAIN;
    private SoundListener listener;

    public Sound(byte[] data, int format) {
        load(data, format);
    }

    public Sound(int hertz, long millis) {
        load(hertz, millis);
    }

    public static int getConcurrentSoundCount(int format) {
        speakerFor(format);
        return 1;
    }

    public static int[] getSupportedFormats() {
        return new int[] {FORMAT_TONE, FORMAT_WAV};
    }

    public void init(byte[] data, int format) {
        load(data, format);
    }

    public void init(int hertz, long millis) {
        load(hertz, millis);
    }

    public int getState() {
        if (player == null) {
            return SOUND_UNINITIALIZED;
        }
        return Speaker.isPlaying(player) ? SOUND_PLAYING : SOUND_STOPPED;
    }

    public void play(int count) {
        Bounds.require("loop count", count, 0, Integer.MAX_VALUE);
        synchronized (relay) {
            if (player != null) {
                loops = count == 0 ? Speaker.FOREVER : count;
                speaker.play(player, loops);
            }
        }
    }

    public void stop() {
        synchronized (relay) {
            Speaker.stop(player);
        }
    }

    public void resume() {
        synchronized (relay) {
            if (player == null || loops == 0 || Speaker.isPlaying(player)) {
                return;
            }
            if (speaker == TONES) {
                speaker.play(player, loops);
            } else {
                speaker.resume(player);
            }
        }
    }

    public void release() {
        replace(null, null);
    }

    public void setGain(int gain) {
        synchronized (relay) {
            this.gain = Math.max(0, Math.min(gain, FULL_GAIN));
            configure();
        }
    }

    public int getGain() {
        return gain;
    }

    public void setSoundListener(SoundListener listener) {
        synchronized (relay) {
            this.listener = listener;
            configure();
        }
    }

    private static Speaker speakerFor(int format) {
        if (format != FORMAT_TONE && format != FORMAT_WAV) {
            throw new IllegalArgumentException("there is no sound format " + format);
        }
        return format == FORMAT_TONE ? TONES : RECORDINGS;
    }

    private void load(byte[] data, int format) {
        replace(null, null);
        replace(speakerFor(format), Sounds.ofBytes(data, 0, data.length));
    }

    private void load(int hertz, long millis) {
        replace(null, null);
        Bounds.require("frequency", hertz, 0, HIGHEST_HERTZ);
        Bounds.require("duration", millis, 1, Long.MAX_VALUE);
        replace(TONES, Sounds.ofTone(hertz, millis));
    }

    private void replace(Speaker newSpeaker, Player newPlayer) {
        synchronized (relay) {
            if (player != null) {
                Speaker.stop(player);
                player.close();
            }
            speaker = newSpeaker;
            player = newPlayer;
            loops = 0;
            configure();
        }
    }

    private void configure() {
        if (player != null) {
            Sounds.setVolume(player, gain, FULL_GAIN);
            if (listener != null) {
                player.addPlayerListener(relay);
            }
        }
    }

    /** Turns a player's events into changes of state. The passes of a loop are no such change. */
    private final class Relay implements PlayerListener {
        private int told = -1;

        public void playerUpdate(Player source, String event, Object data) {
            int state = told;
            if (event == STARTED) {
                state = SOUND_PLAYING;
            } else if (event == STOPPED || event == END_OF_MEDIA && !Speaker.isPlaying(source)) {
                state = SOUND_STOPPED;
            } else if (event == CLOSED) {
                state = SOUND_UNINITIALIZED;
            }
            SoundListener hearer = listener;
            boolean isNews = state != told;
            told = state;
            if (isNews && hearer != null) {
                hearer.soundStateChanged(Sound.this, state);
            }
        }
    }
}
