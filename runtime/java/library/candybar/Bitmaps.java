package candybar;

import com.nokia.mid.ui.DirectGraphics;
import javax.microedition.lcdui.Image;

/** Makes images of Siemens' bitmaps, each row of which starts on a byte. */
public final class Bitmaps {
    private Bitmaps() {}

    /** A bit for each pixel, set for black. The mask, which may be null, is set where it shows. */
    public static Image ofBits(byte[] bits, byte[] mask, int width, int height) {
        return draw(bits, mask, (width + 7) & ~7, width, height, DirectGraphics.TYPE_BYTE_1_GRAY);
    }

    /** Two bits for each pixel: 0 for clear, 1 for white, and more for black. */
    public static Image ofBitPairs(byte[] pairs, int width, int height) {
        byte[] grays = new byte[pairs.length];
        byte[] mask = new byte[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            int black = pairs[i] >> 1 & 0x55;
            grays[i] = (byte) ~(3 * black);
            mask[i] = (byte) (3 * (black | pairs[i] & 0x55));
        }
        return draw(grays, mask, (width + 3) & ~3, width, height, DirectGraphics.TYPE_BYTE_2_GRAY);
    }

    /** A byte for each pixel, with 3 bits of red, 3 of green and 2 of blue, or 0xC0 for clear. */
    public static Image ofColors(byte[] colors, int width, int height) {
        byte[] mask = new byte[colors.length];
        for (int i = 0; i < colors.length; i++) {
            mask[i] = (byte) (colors[i] == (byte) 0xC0 ? 0 : -1);
        }
        return draw(colors, mask, width, width, height, DirectGraphics.TYPE_BYTE_332_RGB);
    }

    /** An image that shows only where its mask, which may be null, is black. */
    public static Image masked(Image image, Image mask) {
        if (mask == null) {
            return image;
        }
        int[] pixels = pixels(image);
        int[] shows = pixels(mask);
        if (mask.getWidth() != image.getWidth() || shows.length != pixels.length) {
            throw new IllegalArgumentException("an image and its mask differ in size");
        }
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = isBlack(shows[i]) ? pixels[i] : 0;
        }
        return Image.createRGBImage(pixels, image.getWidth(), image.getHeight(), true);
    }

    public static boolean isBlack(int argb) {
        return argb < 0 && (argb & 0x8000) == 0;
    }

    public static int[] pixels(Image image) {
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        image.getRGB(pixels, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
        return pixels;
    }

    private static Image draw(
            byte[] pixels, byte[] mask, int scanLength, int width, int height, int format) {
        Image image = Images.filled(width, height, 0);
        DirectGraphics g = (DirectGraphics) image.getGraphics();
        g.drawPixels(pixels, mask, 0, scanLength, 0, 0, width, height, 0, format);
        return image;
    }
}
