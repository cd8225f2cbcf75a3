package com.nokia.mid.ui;

import candybar.Images;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Gives a {@link DirectGraphics}, and mutable images that keep their alpha. */
public class DirectUtils {
    private DirectUtils() {}

    public static DirectGraphics getDirectGraphics(Graphics g) {
        return (DirectGraphics) g;
    }

    public static Image createImage(byte[] file, int offset, int length) {
        return Images.mutableCopy(Image.createImage(file, offset, length));
    }

    public static Image createImage(int width, int height, int argb) {
        return Images.filled(width, height, argb);
    }
}
