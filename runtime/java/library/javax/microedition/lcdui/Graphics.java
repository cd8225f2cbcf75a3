package javax.microedition.lcdui;

/** Draws on an image or on the display. Its colour, origin and clip are the phone's to keep. */
public class Graphics {
    public static final int HCENTER = 1;
    public static final int VCENTER = 2;
    public static final int LEFT = 4;
    public static final int RIGHT = 8;
    public static final int TOP = 16;
    public static final int BOTTOM = 32;
    public static final int BASELINE = 64;
    public static final int SOLID = 0;
    public static final int DOTTED = 1;

    /** Null for the default. */
    Font font;
    private final Image target;

    Graphics(Image target) {
        this.target = target;
    }

    public final native void translate(int x, int y);

    public final native int getTranslateX();

    public final native int getTranslateY();

    public final native int getColor();

    public final int getRedComponent() {
        return getColor() >> 16;
    }

    public final int getGreenComponent() {
        return getColor() >> 8 & 0xFF;
    }

    public final int getBlueComponent() {
        return getColor() & 0xFF;
    }

    public final native int getGrayScale();

    public final native int getDisplayColor(int rgb);

    public final native void setColor(int rgb);

    public final void setColor(int red, int green, int blue) {
        if (((red | green | blue) & ~0xFF) != 0) {
            throw new IllegalArgumentException("a colour's components are from 0 to 255");
        }
        setColor(red << 16 | green << 8 | blue);
    }

    public final void setGrayScale(int value) {
        setColor(value, value, value);
    }

    public final Font getFont() {
        return Font.orDefault(font);
    }

    public final void setFont(Font font) {
        this.font = font;
        useFont(font);
    }

    public final native void setStrokeStyle(int style);

    public final native int getStrokeStyle();

    public final native int getClipX();

    public final native int getClipY();

    public final native int getClipWidth();

    public final native int getClipHeight();

    public final native void clipRect(int x, int y, int width, int height);

    public final native void setClip(int x, int y, int width, int height);

    public final native void drawLine(int x1, int y1, int x2, int y2);

    public final native void fillRect(int x, int y, int width, int height);

    public final native void drawRect(int x, int y, int width, int height);

    public final native void drawRoundRect(
            int x, int y, int width, int height, int arcWidth, int arcHeight);

    public final native void fillRoundRect(
            int x, int y, int width, int height, int arcWidth, int arcHeight);

    public final native void fillArc(int x, int y, int width, int height, int start, int sweep);

    public final native void drawArc(int x, int y, int width, int height, int start, int sweep);

    public final native void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3);

    public final native void drawString(String text, int x, int y, int anchor);

    public final native void drawSubstring(
            String text, int offset, int length, int x, int y, int anchor);

    public final native void drawChar(char character, int x, int y, int anchor);

    public final native void drawChars(
            char[] characters, int offset, int length, int x, int y, int anchor);

    public final native void drawImage(Image image, int x, int y, int anchor);

    public final native void drawRegion(Image image, int fromX, int fromY, int width, int height,
            int transform, int x, int y, int anchor);

    public final native void drawRGB(int[] rgb, int offset, int scanLength, int x, int y,
            int width, int height, boolean processAlpha);

    public final void copyArea(
            int fromX, int fromY, int width, int height, int x, int y, int anchor) {
        if (Painter.isDisplay(target)) {
            throw new IllegalStateException("the display can't be copied from");
        }
        copy(fromX, fromY, width, height, x, y, anchor);
    }

    final native void open(Image target);

    private native void useFont(Font font);

    private native void copy(int fromX, int fromY, int width, int height, int x, int y, int anchor);
}
