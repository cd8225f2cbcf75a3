package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** One of MIDP's sprites, behind the class that came before it. */
public class Sprite extends Layer {
    private final javax.microedition.lcdui.game.Sprite sprite =
            (javax.microedition.lcdui.game.Sprite) layer;

    public Sprite(Image image) {
        super(new javax.microedition.lcdui.game.Sprite(image));
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        super(new javax.microedition.lcdui.game.Sprite(image, frameWidth, frameHeight));
    }

    public Sprite(Sprite original) {
        super(new javax.microedition.lcdui.game.Sprite(original.sprite));
    }

    public boolean collidesWith(Sprite other, boolean pixelLevel) {
        return sprite.collidesWith(other.sprite, pixelLevel);
    }

    public void setCollisionRectangle(int x, int y, int width, int height) {
        sprite.defineCollisionRectangle(x, y, width, height);
    }

    public boolean collidesWith(Image image, int x, int y, boolean pixelLevel) {
        return sprite.collidesWith(image, x, y, pixelLevel);
    }

    public final int getFrame() {
        return sprite.getFrame();
    }

    public void setFrame(int step) {
        sprite.setFrame(step);
    }

    public int getFrameSequenceLength() {
        return sprite.getFrameSequenceLength();
    }

    public void setFrameSequence(int[] sequence) {
        sprite.setFrameSequence(sequence);
    }

    public int getRawFrameCount() {
        return sprite.getRawFrameCount();
    }

    public void nextFrame() {
        sprite.nextFrame();
    }

    public void prevFrame() {
        sprite.prevFrame();
    }

    public void setImage(Image image, int frameWidth, int frameHeight) {
        sprite.setImage(image, frameWidth, frameHeight);
    }

    public final void paint(Graphics g) {
        sprite.paint(g);
    }
}
