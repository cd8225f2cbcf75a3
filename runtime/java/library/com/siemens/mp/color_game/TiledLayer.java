package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** One of MIDP's tiled layers, behind the class that came before it. */
public class TiledLayer extends Layer {
    private final javax.microedition.lcdui.game.TiledLayer tiles =
            (javax.microedition.lcdui.game.TiledLayer) layer;

    public TiledLayer(int columns, int rows, Image image, int width, int height) {
        super(new javax.microedition.lcdui.game.TiledLayer(columns, rows, image, width, height));
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        tiles.setStaticTileSet(image, tileWidth, tileHeight);
    }

    public int createAnimatedTile(int tile) {
        return tiles.createAnimatedTile(tile);
    }

    public void setAnimatedTile(int animated, int tile) {
        tiles.setAnimatedTile(animated, tile);
    }

    public int getAnimatedTile(int animated) {
        return tiles.getAnimatedTile(animated);
    }

    public void setCell(int column, int row, int tile) {
        tiles.setCell(column, row, tile);
    }

    public int getCell(int column, int row) {
        return tiles.getCell(column, row);
    }

    public void fillCells(int column, int row, int columns, int rows, int tile) {
        tiles.fillCells(column, row, columns, rows, tile);
    }

    public final int getCellWidth() {
        return tiles.getCellWidth();
    }

    public final int getCellHeight() {
        return tiles.getCellHeight();
    }

    public final int getColumns() {
        return tiles.getColumns();
    }

    public final int getRows() {
        return tiles.getRows();
    }

    public final void paint(Graphics g) {
        tiles.paint(g);
    }
}
