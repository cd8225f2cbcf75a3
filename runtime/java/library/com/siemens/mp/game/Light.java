package com.siemens.mp.game;

/** The backlight, which stays lit, since a dark screen would only be hard to read. */
public class Light {
    public Light() {}

    public static void setLightOn() {}

    public static void setLightOff() {}
}
