import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Layer;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

/** Checks Sprite, TiledLayer and LayerManager. */
public class Layers extends Case {
    void begin() {
        sprites();
        collisions();
        tiles();
        manager();
        say("checked");
    }

    static String painted(Layer layer) {
        Image image = Image.createImage(layer.getWidth(), layer.getHeight());
        Graphics g = image.getGraphics();
        g.translate(-layer.getX(), -layer.getY());
        layer.paint(g);
        return art(image);
    }

    void sprites() {
        Sprite sprite = new Sprite(digits());
        sprite.defineReferencePixel(2, 0);
        sprite.setRefPixelPosition(10, 10);
        sprite.setTransform(Sprite.TRANS_MIRROR);
        sprite.setTransform(Sprite.TRANS_ROT90);
        same("9 8 10 10", sprite.getX() + " " + sprite.getY() + " " + sprite.getRefPixelX() + " " + sprite.getRefPixelY());
        same("41/52/63", painted(new Sprite(sprite)));
        sprite.setImage(digits(), 1, 1);
        sprite.setFrameSequence(new int[] {5, 2});
        sprite.prevFrame();
        same("3 1 2 6", painted(sprite) + " " + sprite.getFrame() + " " + sprite.getFrameSequenceLength() + " "
                + sprite.getRawFrameCount());
        try { sprite.setFrameSequence(new int[] {6}); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        try { sprite.setFrameSequence(new int[0]); missed(); } catch (IllegalArgumentException e) {}
        try { sprite.setFrame(-1); missed(); } catch (IndexOutOfBoundsException e) {}
        try { sprite.setTransform(8); missed(); } catch (IllegalArgumentException e) {}
        try { new Sprite(digits(), 2, 2); missed(); } catch (IllegalArgumentException e) {}
        try { new Sprite((Sprite) null); missed(); } catch (NullPointerException e) {}
        try { sprite.paint(null); missed(); } catch (NullPointerException e) {}
        sprite.setFrameSequence(null);
        sprite.nextFrame();
        same("2", painted(sprite));

        Image changing = Image.createImage(1, 1);
        sprite = new Sprite(changing);
        changing.getGraphics().fillRect(0, 0, 1, 1);
        same("0", painted(sprite));
        sprite.setVisible(false);
        same(".", painted(sprite));
    }

    void collisions() {
        Image slope = Image.createRGBImage(new int[] {-1, 0, 0, -1}, 2, 2, true);
        Sprite a = new Sprite(slope);
        Sprite b = new Sprite(slope);
        TiledLayer wall = new TiledLayer(1, 1, slope, 2, 2);
        check(a.collidesWith(b, true) && a.collidesWith(a, true) && !a.collidesWith(wall, false));
        wall.setCell(0, 0, 1);
        check(a.collidesWith(wall, true) && a.collidesWith(slope, 1, 1, true));
        a.move(1, 0);
        check(a.collidesWith(b, false) && a.collidesWith(wall, false) && a.collidesWith(slope, 0, 0, false));
        check(!a.collidesWith(b, true) && !a.collidesWith(wall, true) && !a.collidesWith(slope, 0, 0, true));
        a.defineCollisionRectangle(1, 0, 1, 1);
        check(!a.collidesWith(b, false));
        try { a.collidesWith((Sprite) null, false); missed(); } catch (NullPointerException e) {}
        try { a.defineCollisionRectangle(0, 0, -1, 1); missed(); } catch (IllegalArgumentException e) {}
    }

    void tiles() {
        TiledLayer layer = new TiledLayer(3, 2, digits(), 1, 1);
        int water = layer.createAnimatedTile(4);
        layer.fillCells(1, 0, 2, 2, water);
        layer.setCell(0, 1, 6);
        layer.setAnimatedTile(water, 2);
        same(".22/622", painted(layer));
        same("-1 2", layer.getCell(2, 1) + " " + layer.getAnimatedTile(water));
        try { layer.setCell(3, 0, 1); missed(); } catch (IndexOutOfBoundsException e) {}
        try { layer.setCell(0, 0, 7); missed(); } catch (IndexOutOfBoundsException e) {}
        try { layer.fillCells(-1, 0, 2, 1, 1); missed(); } catch (IndexOutOfBoundsException e) {}
        try { layer.fillCells(0, 0, -1, 1, 1); missed(); } catch (IllegalArgumentException e) {}
        try { layer.getAnimatedTile(-2); missed(); } catch (IndexOutOfBoundsException e) {}
        try { new TiledLayer(-1, 1, digits(), 1, 1); missed(); } catch (IllegalArgumentException e) {}
        layer.setStaticTileSet(digits(), 3, 1);
        same("9 0", layer.getWidth() + " " + layer.getCell(0, 1));
    }

    void manager() {
        LayerManager manager = new LayerManager();
        Sprite front = new Sprite(digits(), 1, 1);
        Sprite back = new Sprite(digits());
        front.setPosition(2, 1);
        manager.append(front);
        manager.append(back);
        manager.insert(front, 0);
        manager.setViewWindow(1, 0, 2, 9);
        Image image = Image.createImage(4, 3);
        Graphics g = image.getGraphics();
        manager.paint(g, 1, 1);
        same("..../.23./.51.", art(image));
        same("0 4", g.getTranslateX() + " " + g.getClipWidth());
        manager.remove(front);
        check(manager.getSize() == 1 && manager.getLayerAt(0) == back);
        try { manager.insert(front, 2); missed(); } catch (IndexOutOfBoundsException e) {}
        try { manager.getLayerAt(1); missed(); } catch (IndexOutOfBoundsException e) {}
        try { manager.append(null); missed(); } catch (NullPointerException e) {}
        try { manager.setViewWindow(0, 0, -1, 0); missed(); } catch (IllegalArgumentException e) {}
    }
}
