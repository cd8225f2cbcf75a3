package com.siemens.mp.game;

import candybar.Bitmaps;
import candybar.Images;
import javax.microedition.lcdui.Image;

/** An image as a bitmap: of one bit a pixel, or of two if it began with any that were clear. */
public class ExtendedImage {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int BLACK = 0xFF000000;
    /** The screen as blits have left it. */
    private static final Image SCREEN = Image.createImage(1, 1);

    private final Image image;
    private int depth = 1;

    public ExtendedImage(Image image) {
        if (image.getWidth() % 8 != 0) {
            throw new IllegalArgumentException("the width is not a multiple of 8");
        }
        this.image = image;
        int[] pixels = Bitmaps.pixels(image);
        for (int i = 0; i < pixels.length && depth == 1; i++) {
            depth = pixels[i] < 0 ? 1 : 2;
        }
    }

    public Image getImage() {
        return image;
    }

    public int getPixel(int x, int y) {
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, x, y, 1, 1);
        return pixel[0] >= 0 ? 0 : depth - (Bitmaps.isBlack(pixel[0]) ? 0 : 1);
    }

    public void getPixelBytes(byte[] bits, int x, int y, int width, int height) {
        for (int i = 0, bit = 0; i < width * height; i++, bit += depth) {
            bits[bit / 8] = (byte) (bits[bit / 8] << depth | getPixel(x + i % width, y + i / width));
        }
    }

    public void setPixel(int x, int y, byte color) {
        put(Images.filled(1, 1, argb(color)), x, y);
    }

    public void setPixels(byte[] bits, int x, int y, int width, int height) {
        put(depth == 1 ? Bitmaps.ofBits(bits, null, width, height)
                : Bitmaps.ofBitPairs(bits, width, height), x, y);
    }

    public void clear(byte color) {
        Images.assign(image, Images.filled(image.getWidth(), image.getHeight(), argb(color)));
    }

    public void blitToScreen(int x, int y) {
        blit(SCREEN, image, x, y);
    }

    private int argb(int color) {
        return color == depth - 1 ? WHITE : color == 0 ? 0 : BLACK;
    }

    /** Replaces pixels, so that clear ones erase what was there. */
    private void put(Image patch, int x, int y) {
        int width = image.getWidth();
        int left = Math.max(x, 0);
        int top = Math.max(y, 0);
        int columns = Math.min(x + patch.getWidth(), width) - left;
        int rows = Math.min(y + patch.getHeight(), image.getHeight()) - top;
        if (columns > 0 && rows > 0) {
            int[] pixels = Bitmaps.pixels(image);
            patch.getRGB(pixels, top * width + left, width, left - x, top - y, columns, rows);
            Images.assign(image, Image.createRGBImage(pixels, width, image.getHeight(), true));
        }
    }

    private static native void blit(Image screen, Image image, int x, int y);
}
