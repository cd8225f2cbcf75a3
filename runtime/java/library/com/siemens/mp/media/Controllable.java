package com.siemens.mp.media;

/** Has controls. */
public interface Controllable {
    Control[] getControls();

    Control getControl(String controlType);
}
