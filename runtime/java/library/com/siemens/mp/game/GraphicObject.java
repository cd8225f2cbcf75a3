package com.siemens.mp.game;

import javax.microedition.lcdui.Graphics;

/** Something that a {@link GraphicObjectManager} draws. */
public class GraphicObject {
    private boolean isVisible = true;

    protected GraphicObject() {}

    public void setVisible(boolean visible) {
        isVisible = visible;
    }

    public boolean getVisible() {
        return isVisible;
    }

    void paint(Graphics g) {}
}
