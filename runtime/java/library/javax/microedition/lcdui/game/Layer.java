package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A sprite or a tiled layer. The phone keeps its place and all else but its image. */
public abstract class Layer {
    /** What it is drawn from, as that is at the time. The natives use it as the first field. */
    private Image image;

    Layer() {}

    public native void setPosition(int x, int y);

    public native void move(int dx, int dy);

    public final native int getX();

    public final native int getY();

    public final native int getWidth();

    public final native int getHeight();

    public native void setVisible(boolean visible);

    public final native boolean isVisible();

    public abstract void paint(Graphics g);
}
