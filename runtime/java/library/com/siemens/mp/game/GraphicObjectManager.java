package com.siemens.mp.game;

import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Sprites and backgrounds in order, the farthest first. */
public class GraphicObjectManager {
    private final Vector objects = new Vector();

    public GraphicObjectManager() {}

    public static byte[] createTextureBits(int width, int height, byte[] texture) {
        byte[] bits = new byte[(width * height + 7) / 8];
        for (int i = 0; i < width * height; i++) {
            bits[i / 8] |= (byte) (texture[i] == 0 ? 0 : 0x80 >> i % 8);
        }
        return bits;
    }

    public void addObject(GraphicObject object) {
        objects.addElement(object);
    }

    public void insertObject(GraphicObject object, int position) {
        objects.insertElementAt(object, position);
    }

    public int getObjectPosition(GraphicObject object) {
        return objects.indexOf(object);
    }

    public GraphicObject getObjectAt(int position) {
        return (GraphicObject) objects.elementAt(position);
    }

    public void deleteObject(GraphicObject object) {
        objects.removeElement(object);
    }

    public void deleteObject(int position) {
        objects.removeElementAt(position);
    }

    public void paint(ExtendedImage image, int x, int y) {
        paint(image.getImage(), x, y);
    }

    public void paint(Image image, int x, int y) {
        Graphics g = image.getGraphics();
        g.translate(x, y);
        synchronized (objects) {
            for (int i = 0; i < objects.size(); i++) {
                GraphicObject object = (GraphicObject) objects.elementAt(i);
                if (object.getVisible()) {
                    object.paint(g);
                }
            }
        }
    }
}
