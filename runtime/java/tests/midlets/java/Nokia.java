import com.nokia.mid.sound.Sound;
import com.nokia.mid.sound.SoundListener;
import com.nokia.mid.ui.DeviceControl;
import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.FullCanvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Checks Nokia's UI and sound APIs. */
public class Nokia extends Checks implements SoundListener {
    private static final int H = DirectGraphics.FLIP_HORIZONTAL, V = DirectGraphics.FLIP_VERTICAL;

    private Image image;
    private Graphics g;
    private DirectGraphics dg;
    private String heard = "";

    void check(String mode) throws Exception {
        if (is("turns")) turns();
        else if (is("shapes")) shapes();
        else if (is("words")) words();
        else if (is("bits")) bits();
        else if (is("sounds")) sounds();
        else canvas();
    }

    private void blank(int width, int height, int argb) {
        image = DirectUtils.createImage(width, height, argb);
        g = image.getGraphics();
        dg = DirectUtils.getDirectGraphics(g);
    }

    private int pixel(int x, int y) {
        int[] rgb = new int[1];
        image.getRGB(rgb, 0, 1, x, y, 1, 1);
        return rgb[0];
    }

    private void turns() {
        int[] manipulations = {0, 90, 180, 270, H, V, H | V, 90 | H, 90 | V, 270 | H, 90 | H | V};
        String[] results = {"123/456", "36/25/14", "654/321", "41/52/63", "321/654", "456/123",
            "654/321", "63/52/41", "14/25/36", "14/25/36", "41/52/63"};
        for (int i = 0; i < results.length; i++) {
            int width = results[i].indexOf('/'), height = 5 - width;
            blank(width, height, 0);
            dg.drawImage(digits(), width, height, Graphics.BOTTOM | Graphics.RIGHT, manipulations[i]);
            same(results[i], art(image));
            blank(width, height, 0);
            dg.drawPixels(new int[] {1, 2, 3, 4, 5, 6}, true, 0, 3, 0, 0, 3, 2, manipulations[i], 888);
            same(results[i], art(image));
        }
        try { dg.drawImage(digits(), 0, 0, 0, 45); missed(); } catch (IllegalArgumentException e) {}
        try { dg.drawImage(null, 0, 0, 0, 0); missed(); } catch (NullPointerException e) {}
    }

    private void shapes() {
        blank(5, 5, 0);
        g.setColor(7);
        // A square inside a square, in one outline.
        dg.fillPolygon(new int[] {9, 0, 5, 5, 0, 0, 1, 1, 4, 4, 1}, 1, new int[] {0, 0, 5, 5, 0, 1, 4, 4, 1, 1}, 0, 10, 0x80000001);
        same("11111/1   1/1   1/1   1/11111", art(image));
        same(0x80000001, pixel(0, 0));
        blank(3, 3, -1);
        g.setColor(7);
        dg.drawTriangle(0, 0, 2, 0, 0, 2, 0xFF000002);
        same("222/22./2..", art(image));
        dg.fillTriangle(2, 2, 2, 2, 2, 2, 0x80000000);
        same(0xFF7F7F7F, pixel(2, 2));
        same(7, g.getColor());
        same(255, dg.getAlphaComponent());
        dg.setARGBColor(0x00000003);
        g.fillRect(0, 0, 1, 1);
        same(0xFF000002, pixel(0, 0));
        same(0, dg.getAlphaComponent());
        g.setGrayScale(1);
        same(255, dg.getAlphaComponent());
        int[] far = {Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
        dg.fillPolygon(far, 0, far, 1, 4, 0xFF000004);
        dg.fillPolygon(far, 0, far, 0, 0, 0xFF000005);
        same("444/444/444", art(image));
        try { dg.fillPolygon(far, 2, far, 0, 4, 0); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
    }

    private void words() {
        int[][] cases = {{4444, 0x8F30, 0x88FF3300}, {444, 0x0F30, 0xFFFF3300}, {565, 0x87E1, 0xFF84FF08},
            {555, 0x7C01, 0xFFFF0008}, {1555, 0x83E0, 0xFF00FF00}, {1555, 0, 0}};
        for (int i = 0; i < cases.length; i++) {
            blank(1, 1, 0);
            short[] words = {0, (short) cases[i][1]};
            dg.drawPixels(words, true, 1, 1, 0, 0, 1, 1, 0, cases[i][0]);
            same(cases[i][2], pixel(0, 0));
            dg.getPixels(words, 0, 1, 0, 0, 1, 1, cases[i][0]);
            same(words[1], words[0]);
        }
        dg.drawPixels(new short[] {0x0001}, false, 0, 1, 0, 0, 1, 1, 0, dg.getNativePixelFormat());
        same(0xFF000011, pixel(0, 0));
        blank(3, 2, 0);
        dg.drawPixels(new int[] {1, 2, 3, 4, 5, 6}, false, 3, -3, 0, 0, 3, 2, 0, 8888);
        dg.drawPixels(new int[0], false, 0, 0, 0, 0, 0, 5, 0, 8888);
        same("456/123", art(image));
        int[] out = {9, 9, 9, 9};
        g.translate(1, 1);
        g.setClip(0, 0, 0, 0);
        dg.getPixels(out, 0, 2, 1, 0, 2, 2, 888);
        same("3 9 9 9", out[0] + " " + out[1] + " " + out[2] + " " + out[3]);
        try { dg.getPixels(out, 0, 2, -1, 0, 1, 1, 888); missed(); } catch (IllegalArgumentException e) {}
        try { dg.getPixels(out, 3, 2, 0, 0, 2, 1, 888); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
        same(9, out[3]);
        try { dg.drawPixels(out, true, 0, 1, 0, 0, 1, 1, 0, 565); missed(); } catch (IllegalArgumentException e) {}
        try { dg.drawPixels(out, true, 0, 1, 0, 0, -1, 1, 0, 888); missed(); } catch (IllegalArgumentException e) {}
        try { dg.drawPixels(out, true, 0, -1, 0, 0, 1, 2, 0, 888); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
    }

    private void bits() {
        blank(3, 2, 0);
        dg.drawPixels(new byte[] {0x01, 0x50}, new byte[] {0x01, (byte) 0xD8}, 7, 3, 0, 0, 3, 2, 0, 1);
        same("0.0/ 0.", art(image));
        byte[] pixels = {-1, -1, -1, -1}, mask = new byte[4];
        dg.getPixels(pixels, mask, 4 * 3 + 1, 4, 0, 0, 3, 2, DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL);
        same("-1 -9 -17", pixels[0] + " " + pixels[2] + " " + pixels[3]);
        same("0 8 24 24", mask[0] + " " + mask[1] + " " + mask[2] + " " + mask[3]);
        blank(3, 2, 0);
        dg.drawPixels(pixels, mask, 4 * 3 + 1, 4, 0, 0, 3, 2, 0, DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL);
        same("0.0/ 0.", art(image));
        dg.drawPixels(new byte[] {0x1B}, null, 1, 3, 0, 0, 3, 1, 0, 2);
        dg.drawPixels(new byte[] {(byte) 0xE1}, null, 0, 1, 0, 1, 1, 1, 0, 332);
        same("5a./50.", art(image));
        same(0xFFFF0055, pixel(0, 1));
        try { dg.drawPixels(pixels, new byte[1], 0, 8, 0, 0, 8, 2, 0, 1); missed(); } catch (ArrayIndexOutOfBoundsException e) {}
    }

    public void soundStateChanged(Sound sound, int state) { heard += state; }

    private void sounds() {
        Sound beep = new Sound(440, 100), rest = new Sound(0, 50);
        beep.setSoundListener(this);
        beep.resume();
        same(Sound.SOUND_STOPPED, beep.getState());
        beep.play(2);
        sleep(150);
        beep.play(2);
        sleep(190);
        same(Sound.SOUND_PLAYING, beep.getState());
        sleep(20);
        same("0101", heard);
        beep.play(0);
        sleep(1050);
        same(Sound.SOUND_PLAYING, beep.getState());
        rest.play(1);
        same(Sound.SOUND_STOPPED, beep.getState());
        beep.setGain(300);
        same(255, beep.getGain());
        beep.release();
        beep.play(1);
        sleep(10);
        same("0101013", heard);
        try { beep.play(-1); missed(); } catch (IllegalArgumentException e) {}
        try { rest.init(440, 0); missed(); } catch (IllegalArgumentException e) {}
        same(Sound.SOUND_UNINITIALIZED, rest.getState());
        try { new Sound(new byte[1], 2); missed(); } catch (IllegalArgumentException e) {}
        new Sound(new byte[] {2, 0x4A}, Sound.FORMAT_TONE).play(1);
        // Half a second of a tone sequence, whatever it is labelled.
        beep.init(new byte[] {-2, 1, 60, 16}, Sound.FORMAT_WAV);
        beep.play(1);
        sleep(300);
        beep.stop();
        beep.resume();
        sleep(250);
        same(Sound.SOUND_STOPPED, beep.getState());
    }

    private void canvas() {
        FullCanvas canvas = new FullCanvas() {
            protected void paint(Graphics g) { ((DirectGraphics) g).setARGBColor(0); }
            protected void keyPressed(int code) { say("" + code); }
        };
        same(320, canvas.getHeight());
        try { canvas.setCommandListener(this); missed(); } catch (IllegalStateException e) {}
        try { DeviceControl.setLights(0, 101); missed(); } catch (IllegalArgumentException e) {}
        try { DeviceControl.startVibra(0, -1); missed(); } catch (IllegalArgumentException e) {}
        display.setCurrent(canvas);
    }
}
