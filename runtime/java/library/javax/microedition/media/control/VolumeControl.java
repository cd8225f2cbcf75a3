package javax.microedition.media.control;

import javax.microedition.media.Control;

/** A player's loudness, from 0 to 100. */
public interface VolumeControl extends Control {
    void setMute(boolean mute);

    boolean isMuted();

    int setLevel(int level);

    int getLevel();
}
