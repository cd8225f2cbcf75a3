package com.siemens.mp.game;

import candybar.Bitmaps;
import candybar.Bounds;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A masked picture with frames, each below the last, and a rectangle that collides. */
public class Sprite extends GraphicObject {
    private final javax.microedition.lcdui.game.Sprite sprite;

    public Sprite(Image pixels, Image mask, int frames) {
        Bounds.require("number of frames", frames, 1, pixels.getHeight());
        sprite = new javax.microedition.lcdui.game.Sprite(
                Bitmaps.masked(pixels, mask), pixels.getWidth(), pixels.getHeight() / frames);
    }

    public Sprite(ExtendedImage pixels, ExtendedImage mask, int frames) {
        this(pixels.getImage(), mask == null ? null : mask.getImage(), frames);
    }

    /** The offsets are reserved. */
    public Sprite(byte[] pixels, int pixelOffset, int width, int height, byte[] mask,
            int maskOffset, int frames) {
        this(Bitmaps.ofBits(pixels, mask, width, height * frames), null, frames);
    }

    public void setPosition(int x, int y) {
        sprite.setPosition(x, y);
    }

    public int getXPosition() {
        return sprite.getX();
    }

    public int getYPosition() {
        return sprite.getY();
    }

    public void setFrame(int frame) {
        sprite.setFrame(frame);
    }

    public int getFrame() {
        return sprite.getFrame();
    }

    public void setCollisionRectangle(int x, int y, int width, int height) {
        sprite.defineCollisionRectangle(x, y, width, height);
    }

    public boolean isCollidingWith(Sprite other) {
        return sprite.collidesWith(other.sprite, false);
    }

    public boolean isCollidingWithPos(int x, int y) {
        return sprite.collidesWith(Image.createImage(1, 1), x, y, false);
    }

    void paint(Graphics g) {
        sprite.paint(g);
    }
}
