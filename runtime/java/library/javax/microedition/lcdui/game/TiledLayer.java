package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A layer that is a grid of cells, each of which shows a tile of an image or nothing. */
public class TiledLayer extends Layer {
    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        create(columns, rows, image, tileWidth, tileHeight);
    }

    public native void setStaticTileSet(Image image, int tileWidth, int tileHeight);

    public native int createAnimatedTile(int tile);

    public native void setAnimatedTile(int animated, int tile);

    public native int getAnimatedTile(int animated);

    public native void setCell(int column, int row, int tile);

    public native int getCell(int column, int row);

    public native void fillCells(int column, int row, int columns, int rows, int tile);

    public final native int getCellWidth();

    public final native int getCellHeight();

    public final native int getColumns();

    public final native int getRows();

    public final native void paint(Graphics g);

    private native void create(int columns, int rows, Image image, int tileWidth, int tileHeight);
}
