package com.siemens.mp.game;

import candybar.Bitmaps;
import candybar.Images;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;

/** A map of square tiles that repeats in both directions. Tiles 0 to 2 are clear, white and black. */
public class TiledBackground extends GraphicObject {
    private static final int SIDE = 8;

    private final TiledLayer layer;
    private int mapX;
    private int mapY;

    public TiledBackground(Image pixels, Image mask, byte[] map, int columns, int rows) {
        if (pixels.getWidth() != SIDE) {
            throw new IllegalArgumentException("a tile is 8 pixels wide");
        }
        Image tiles = Images.filled(SIDE, 2 * SIDE + pixels.getHeight(), 0);
        Graphics g = tiles.getGraphics();
        g.fillRect(0, SIDE, SIDE, SIDE);
        g.setColor(0xFFFFFF);
        g.fillRect(0, 0, SIDE, SIDE);
        g.drawImage(Bitmaps.masked(pixels, mask), 0, 2 * SIDE, 0);
        layer = new TiledLayer(columns, rows, tiles, SIDE, SIDE);
        try {
            for (int i = 0; i < columns * rows; i++) {
                layer.setCell(i % columns, i / columns, map[i] & 0xFF);
            }
        } catch (IndexOutOfBoundsException wrong) {
            throw new IllegalArgumentException("the map is short, or names no tile");
        }
    }

    public TiledBackground(
            ExtendedImage pixels, ExtendedImage mask, byte[] map, int columns, int rows) {
        this(pixels.getImage(), mask == null ? null : mask.getImage(), map, columns, rows);
    }

    public TiledBackground(byte[] pixels, byte[] mask, byte[] map, int columns, int rows) {
        this(Bitmaps.ofBits(pixels, mask, SIDE, pixels.length), null, map, columns, rows);
    }

    public void setPositionInMap(int x, int y) {
        mapX = (x % layer.getWidth() + layer.getWidth()) % layer.getWidth();
        mapY = (y % layer.getHeight() + layer.getHeight()) % layer.getHeight();
    }

    void paint(Graphics g) {
        int right = g.getClipX() + g.getClipWidth();
        int bottom = g.getClipY() + g.getClipHeight();
        for (int y = -mapY; y < bottom; y += layer.getHeight()) {
            for (int x = -mapX; x < right; x += layer.getWidth()) {
                layer.setPosition(x, y);
                layer.paint(g);
            }
        }
    }
}
