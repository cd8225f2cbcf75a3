package com.siemens.mp.color_game;

import java.util.Hashtable;
import javax.microedition.lcdui.Graphics;

/** One of MIDP's layer managers, behind the class that came before it. */
public class LayerManager {
    private final javax.microedition.lcdui.game.LayerManager manager =
            new javax.microedition.lcdui.game.LayerManager();
    /** For each of the manager's layers, the guest's. */
    private final Hashtable owners = new Hashtable();

    public LayerManager() {}

    public void append(Layer layer) {
        manager.append(layer.layer);
        owners.put(layer.layer, layer);
    }

    public void insert(Layer layer, int index) {
        manager.insert(layer.layer, index);
        owners.put(layer.layer, layer);
    }

    public void remove(Layer layer) {
        manager.remove(layer.layer);
        owners.remove(layer.layer);
    }

    public Layer getLayerAt(int index) {
        return (Layer) owners.get(manager.getLayerAt(index));
    }

    public int getSize() {
        return manager.getSize();
    }

    public void setViewWindow(int x, int y, int width, int height) {
        manager.setViewWindow(x, y, width, height);
    }

    public void paint(Graphics g, int x, int y) {
        manager.paint(g, x, y);
    }
}
