import com.samsung.util.AudioClip;
import com.siemens.mp.color_game.LayerManager;
import com.siemens.mp.color_game.TiledLayer;
import com.siemens.mp.game.*;
import com.siemens.mp.media.*;
import com.siemens.mp.media.control.VolumeControl;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Checks the classes of Siemens, Samsung and LG. */
public class Makers extends Checks implements PlayerListener {
    private String heard = "";

    void check(String mode) throws Exception {
        if (is("bitmaps")) bitmaps();
        else if (is("objects")) objects();
        else if (is("player")) player();
        else if (is("tunes")) tunes();
        else blits();
    }

    private void bitmaps() throws Exception {
        same(".0./0.0", art(com.siemens.mp.ui.Image.createImageFromBitmap(new byte[] {0x40, -96}, 3, 2)));
        Image pairs = com.siemens.mp.ui.Image.createTransparentImageFromBitmap(new byte[] {0x1B, 0}, 8, 1);
        same(" .00    ", art(pairs));
        same(" 5", art(com.siemens.mp.ui.Image.createRGBImage(new byte[] {-64, 1}, 2, 1, 5)));
        Image digits = digits();
        com.siemens.mp.ui.Image.mirrorImageHorizontally(digits);
        same("321/654", art(digits));

        ExtendedImage deep = new ExtendedImage(pairs), plain = new ExtendedImage(Image.createImage(8, 2));
        deep.setPixel(2, 0, (byte) 0);
        deep.setPixel(7, 0, (byte) 1);
        same(" . 0   .", art(deep.getImage()));
        same(2, deep.getPixel(3, 0));
        plain.clear((byte) 1);
        plain.setPixels(new byte[] {0x0F}, 0, 1, 8, 1);
        byte[] bits = new byte[2];
        plain.getPixelBytes(bits, 0, 0, 8, 2);
        same("-1 15", bits[0] + " " + bits[1]);
    }

    private void objects() {
        Sprite sprite = new Sprite(new byte[] {0, 0x40}, 0, 8, 1, new byte[] {0, -64}, 0, 2);
        TiledBackground tiles = new TiledBackground(new byte[] {0, 0x55, 0, 0, 0, 0, 0, 0}, null, new byte[] {2, 3}, 2, 1);
        GraphicObjectManager objects = new GraphicObjectManager();
        objects.addObject(sprite);
        objects.insertObject(tiles, 0);
        sprite.setFrame(1);
        sprite.setPosition(6, 0);
        tiles.setPositionInMap(12, 1);
        Image image = Image.createImage(10, 1);
        objects.paint(image, 0, 0);
        same(".0.000.000", art(image));
        check(sprite.isCollidingWithPos(13, 0) && !sprite.isCollidingWithPos(14, 0));

        TiledLayer layer = new TiledLayer(2, 1, digits(), 1, 1);
        LayerManager layers = new LayerManager();
        layer.setCell(1, 0, 5);
        layer.move(1, 0);
        layers.append(layer);
        layers.append(new com.siemens.mp.color_game.Sprite(digits()));
        layers.paint(image.getGraphics(), 0, 0);
        same("125000.000", art(image));
        same(layer, layers.getLayerAt(0));
    }

    public void playerUpdate(Player player, String event, Object data) { heard += event + " "; }

    private void player() throws Exception {
        Player player = Manager.createPlayer("tune.jts");
        player.addPlayerListener(this);
        player.start();
        same(40, ((VolumeControl) player.getControl("VolumeControl")).setLevel(40));
        sleep(600);
        same("started volumeChanged endOfMedia ", heard);
        try { Manager.createPlayer("capture://audio"); missed(); } catch (MediaException e) {}
    }

    private void tunes() throws Exception {
        MelodyComposer composer = new MelodyComposer(new int[] {MelodyComposer.TONE_A1, MelodyComposer.TONELENGTH_1_4}, 120);
        composer.appendNote(MelodyComposer.TONE_MARK, 0);
        composer.appendNote(MelodyComposer.TONE_PAUSE, MelodyComposer.TONELENGTH_DOTTED_1_8);
        composer.appendNote(MelodyComposer.TONE_REPON_MARK, 1);
        composer.appendNote(MelodyComposer.TONE_C1, MelodyComposer.TONELENGTH_1_16);
        composer.getMelody().play();
        Melody.stop();
        Sound.playTone(880, 30);
        new AudioClip(AudioClip.TYPE_MMF, "/tune.jts").play(1, 5);
        new AudioClip(AudioClip.TYPE_MMF, new byte[] {0, -2, 1, 62, 8}, 1, 4).play(1, 5);
        mmpp.media.MediaPlayer lg = new mmpp.media.MediaPlayer();
        lg.setMediaLocation("/tune.jts");
        lg.start();
    }

    /** Blits one black square in a paint, and then another outside it. */
    private void blits() {
        final ExtendedImage square = new ExtendedImage(Image.createImage(8, 8));
        square.clear((byte) 1);
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) { square.blitToScreen(0, 100); }
        };
        canvas.setFullScreenMode(true);
        display.setCurrent(canvas);
        sleep(50);
        square.blitToScreen(16, 100);
    }
}
