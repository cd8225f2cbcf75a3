package com.siemens.mp.color_game;

/** The forerunner of MIDP's class, with the same members. */
public abstract class GameCanvas extends javax.microedition.lcdui.game.GameCanvas {
    protected GameCanvas(boolean suppressKeyEvents) {
        super(suppressKeyEvents);
    }
}
