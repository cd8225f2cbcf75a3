package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

/** The forerunner of MIDP's interface of this name. */
public interface VolumeControl extends Control {
    void setMute(boolean mute);

    boolean isMuted();

    int setLevel(int level);

    int getLevel();
}
