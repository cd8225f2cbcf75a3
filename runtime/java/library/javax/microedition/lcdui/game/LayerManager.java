package javax.microedition.lcdui.game;

import java.util.Vector;
import javax.microedition.lcdui.Graphics;

/** Layers in order, the nearest first, seen through a window. A layer may be in several managers. */
public class LayerManager {
    private final Vector layers = new Vector();
    private int viewX;
    private int viewY;
    private int viewWidth = Integer.MAX_VALUE;
    private int viewHeight = Integer.MAX_VALUE;

    public LayerManager() {}

    public void append(Layer layer) {
        take(layer);
        layers.addElement(layer);
    }

    /** A layer that is here already moves, so the end is one place nearer for it. */
    public void insert(Layer layer, int index) {
        int others = layers.size() - (indexOf(layer) < 0 ? 0 : 1);
        if (index < 0 || index > layers.size()) {
            throw new IndexOutOfBoundsException("there is no place " + index);
        }
        take(layer);
        layers.insertElementAt(layer, Math.min(index, others));
    }

    public Layer getLayerAt(int index) {
        return (Layer) layers.elementAt(index);
    }

    public int getSize() {
        return layers.size();
    }

    public void remove(Layer layer) {
        take(layer);
    }

    public void setViewWindow(int x, int y, int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a view window has no negative side");
        }
        viewX = x;
        viewY = y;
        viewWidth = width;
        viewHeight = height;
    }

    public void paint(Graphics g, int x, int y) {
        int clipX = g.getClipX();
        int clipY = g.getClipY();
        int clipWidth = g.getClipWidth();
        int clipHeight = g.getClipHeight();
        int dx = x - viewX;
        int dy = y - viewY;
        g.clipRect(x, y, viewWidth, viewHeight);
        g.translate(dx, dy);
        // Another thread may be taking layers out.
        synchronized (layers) {
            for (int i = layers.size() - 1; i >= 0; i--) {
                ((Layer) layers.elementAt(i)).paint(g);
            }
        }
        g.translate(-dx, -dy);
        g.setClip(clipX, clipY, clipWidth, clipHeight);
    }

    private void take(Layer layer) {
        synchronized (layers) {
            int index = indexOf(layer);
            if (index >= 0) {
                layers.removeElementAt(index);
            }
        }
    }

    /** It goes by identity, since a guest may override {@code equals}. */
    private int indexOf(Layer layer) {
        if (layer == null) {
            throw new NullPointerException();
        }
        int index = layers.size() - 1;
        while (index >= 0 && layers.elementAt(index) != layer) {
            index--;
        }
        return index;
    }
}
