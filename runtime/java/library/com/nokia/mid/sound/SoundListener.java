package com.nokia.mid.sound;

/** Hears when a {@link Sound} starts, stops or is released. */
public interface SoundListener {
    void soundStateChanged(Sound sound, int state);
}
