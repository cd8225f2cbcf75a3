package javax.microedition.lcdui;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** A picture, whose pixels the phone keeps. Only a mutable one can be drawn on. */
public class Image {
    private static final int WHITE = 0xFFFFFFFF;

    private final boolean mutable;

    Image(boolean mutable) {
        this.mutable = mutable;
    }

    public static Image createImage(int width, int height) {
        return new Image(true).fill(width, height, WHITE);
    }

    public static Image createImage(Image source) {
        return source.mutable ? new Image(false).share(source) : source;
    }

    public static Image createImage(String name) throws IOException {
        return new Image(false).load(name);
    }

    public static Image createImage(byte[] file, int offset, int length) {
        return new Image(false).decode(file, offset, length);
    }

    public static Image createImage(InputStream stream) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] part = new byte[4096];
        // Some games' own streams end with 0, and not with -1.
        for (int length; (length = stream.read(part, 0, part.length)) > 0; ) {
            file.write(part, 0, length);
        }
        try {
            return createImage(file.toByteArray(), 0, file.size());
        } catch (IllegalArgumentException undecodable) {
            throw new IOException(undecodable.getMessage());
        }
    }

    public static Image createImage(
            Image source, int x, int y, int width, int height, int transform) {
        boolean isWhole = width == source.getWidth() && height == source.getHeight();
        if (isWhole && (x | y | transform) == 0) {
            return createImage(source);
        }
        return new Image(false).cut(source, x, y, width, height, transform);
    }

    public static Image createRGBImage(int[] rgb, int width, int height, boolean processAlpha) {
        return new Image(false).assemble(rgb, width, height, processAlpha);
    }

    /** How an image, which may be null, looks now, for a screen that is not to follow its changes. */
    static Image snapshot(Image image) {
        return image == null ? null : createImage(image);
    }

    public final Graphics getGraphics() {
        if (!mutable) {
            throw new IllegalStateException("the image is immutable");
        }
        Graphics g = new NokiaGraphics(this);
        g.open(this);
        return g;
    }

    public final native int getWidth();

    public final native int getHeight();

    public final boolean isMutable() {
        return mutable;
    }

    public final native void getRGB(
            int[] rgb, int offset, int scanLength, int x, int y, int width, int height);

    // Each of these gives a new image its pixels, and returns it.

    private native Image fill(int width, int height, int argb);

    private native Image share(Image source);

    private native Image load(String name) throws IOException;

    private native Image decode(byte[] file, int offset, int length);

    private native Image cut(Image source, int x, int y, int width, int height, int transform);

    private native Image assemble(int[] rgb, int width, int height, boolean processAlpha);
}
