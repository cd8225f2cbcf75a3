package com.siemens.mp.ui;

import candybar.Bitmaps;
import candybar.Images;
import java.io.IOException;
import javax.microedition.lcdui.game.Sprite;

/** Makes MIDP's images from bitmaps, and mirrors them in place. */
public class Image {
    public static final int COLOR_BMP_8BIT = 5;

    protected Image() {}

    public static javax.microedition.lcdui.Image createImageWithoutScaling(String name)
            throws IOException {
        return javax.microedition.lcdui.Image.createImage(name);
    }

    public static javax.microedition.lcdui.Image createImageFromBitmap(
            byte[] bits, int width, int height) {
        return Bitmaps.ofBits(bits, null, width, height);
    }

    public static javax.microedition.lcdui.Image createTransparentImageFromBitmap(
            byte[] pairs, int width, int height) {
        return Bitmaps.ofBitPairs(pairs, width, height);
    }

    public static javax.microedition.lcdui.Image createRGBImage(
            byte[] colors, int width, int height, int type) throws IOException {
        if (type != COLOR_BMP_8BIT) {
            throw new IOException("there is no bitmap type " + type);
        }
        return Bitmaps.ofColors(colors, width, height);
    }

    public static void mirrorImageHorizontally(javax.microedition.lcdui.Image image) {
        transform(image, Sprite.TRANS_MIRROR);
    }

    public static void mirrorImageVertically(javax.microedition.lcdui.Image image) {
        transform(image, Sprite.TRANS_MIRROR_ROT180);
    }

    private static void transform(javax.microedition.lcdui.Image image, int transform) {
        Images.assign(image, javax.microedition.lcdui.Image.createImage(
                image, 0, 0, image.getWidth(), image.getHeight(), transform));
    }
}
