package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;

/** One of MIDP's layers, behind the class that came before it. */
public abstract class Layer {
    final javax.microedition.lcdui.game.Layer layer;

    Layer(javax.microedition.lcdui.game.Layer layer) {
        this.layer = layer;
    }

    public final int getX() {
        return layer.getX();
    }

    public final int getY() {
        return layer.getY();
    }

    public final int getWidth() {
        return layer.getWidth();
    }

    public final int getHeight() {
        return layer.getHeight();
    }

    public final boolean isVisible() {
        return layer.isVisible();
    }

    public void setVisible(boolean visible) {
        layer.setVisible(visible);
    }

    public void setPosition(int x, int y) {
        layer.setPosition(x, y);
    }

    public void move(int dx, int dy) {
        layer.move(dx, dy);
    }

    public abstract void paint(Graphics g);
}
