package javax.microedition.lcdui;

import com.nokia.mid.ui.DirectGraphics;

/** The class of every {@code Graphics}, since games for Nokia's phones cast one to the other. */
final class NokiaGraphics extends Graphics implements DirectGraphics {
    NokiaGraphics(Image target) {
        super(target);
    }

    public native void setARGBColor(int argb);

    public native int getAlphaComponent();

    /** Games keep their pictures in this format, so it is the commonest one that has alpha. */
    public int getNativePixelFormat() {
        return TYPE_USHORT_4444_ARGB;
    }

    public native void drawImage(Image image, int x, int y, int anchor, int manipulation);

    public void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        drawPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argb);
    }

    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        int own = getAlphaComponent() << 24 | getColor();
        setARGBColor(argb);
        fillTriangle(x1, y1, x2, y2, x3, y3);
        setARGBColor(own);
    }

    public native void drawPolygon(
            int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    public native void fillPolygon(
            int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    public native void drawPixels(int[] pixels, boolean transparency, int offset, int scanLength,
            int x, int y, int width, int height, int manipulation, int format);

    public native void drawPixels(short[] pixels, boolean transparency, int offset, int scanLength,
            int x, int y, int width, int height, int manipulation, int format);

    public native void drawPixels(byte[] pixels, byte[] mask, int offset, int scanLength, int x,
            int y, int width, int height, int manipulation, int format);

    public native void getPixels(int[] pixels, int offset, int scanLength, int x, int y, int width,
            int height, int format);

    public native void getPixels(short[] pixels, int offset, int scanLength, int x, int y,
            int width, int height, int format);

    public native void getPixels(byte[] pixels, byte[] mask, int offset, int scanLength, int x,
            int y, int width, int height, int format);
}
