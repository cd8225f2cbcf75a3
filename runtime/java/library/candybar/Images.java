package candybar;

import javax.microedition.lcdui.Image;

/** What the makers' APIs do with images beyond MIDP. */
public final class Images {
    private Images() {}

    /** A mutable image of one colour, which may be clear. */
    public static Image filled(int width, int height, int argb) {
        return fill(Image.createImage(1, 1), width, height, argb);
    }

    public static Image mutableCopy(Image source) {
        return assign(Image.createImage(1, 1), source);
    }

    /** Gives an image, even an immutable one, the pixels of another, and returns it. */
    public static native Image assign(Image target, Image source);

    private static native Image fill(Image target, int width, int height, int argb);
}
