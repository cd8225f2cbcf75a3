import java.io.ByteArrayInputStream;
import java.util.Timer;
import java.util.TimerTask;
import java.util.Vector;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;
import javax.microedition.media.Manager;
import javax.microedition.rms.RecordStore;

/** Does one thing for ever. It says how often when it is stopped or destroyed. */
public class Glutton extends Case {
    static final byte[] REPEATS = {
        -2, 1, -5, 0, -9, 127, 60, 1, -9, 127, 60, 1, -9, 127, 60, 1, -9, 127, 60, 1, -6, 0,
        -5, 1, -7, 0, -7, 0, -7, 0, -7, 0, -7, 0, -7, 0, -7, 0, -7, 0, -6, 1, -7, 1, -7, 1, -7, 1, -7, 1
    };

    final byte[] megabyte = new byte[1 << 20];
    Vector kept = new Vector();
    int n;

    void begin() { new Thread(this).start(); }
    protected void destroyApp(boolean unconditional) { say("" + n); }

    void work() {
        try {
            eat(RecordStore.openRecordStore("s", true));
        } catch (Throwable stop) {
            kept = null;
            say(stop.getClass().getName() + " after " + n);
        }
    }

    void eat(RecordStore store) throws Exception {
        if (is("timers")) for (; ; n++) new Timer().schedule(new TimerTask() { public void run() {} }, 99999);
        if (is("images")) for (; ; n++) kept.addElement(Image.createImage(2048, 2048));
        if (is("records")) for (; ; n++) store.addRecord(megabyte, 0, megabyte.length);
        if (is("kept-strings")) for (; ; n++) kept.addElement((new String(megabyte) + n).intern());
        if (is("dropped-strings")) internAndDrop();

        store.addRecord(megabyte, 0, megabyte.length);
        if (is("writing")) for (; ; n++) store.setRecord(1, megabyte, 0, megabyte.length);
        if (is("reading")) for (; ; n++) store.getRecord(1, megabyte, 0);
        if (is("tunes")) for (; ; n++) Manager.createPlayer(new ByteArrayInputStream(REPEATS), null).close();
        if (is("pictures")) for (; ; n++) try { Image.createImage(megabyte, 0, 9); } catch (RuntimeException e) {}
        if (is("listing")) {
            for (int i = 0; i < 1000; i++) RecordStore.openRecordStore("" + i, true).closeRecordStore();
            for (; ; n++) RecordStore.listRecordStores();
        }
        if (is("colliding")) {
            Sprite clear = new Sprite(Image.createRGBImage(new int[1 << 14], 128, 128, true));
            TiledLayer dots = new TiledLayer(128, 128, Image.createImage(1, 1), 1, 1);
            for (dots.fillCells(0, 0, 128, 128, 1); ; n++) clear.collidesWith(dots, true);
        }
        if (is("notifying")) {
            Gauge gauge = new Gauge("", true, 9, 0);
            Form form = new Form("", new Gauge[] {gauge});
            for (display.setCurrent(form); ; n++) gauge.notifyStateChanged();
        }
    }

    void internAndDrop() {
        String held = new String(new char[] {'h'}).intern();
        int early = System.identityHashCode(new String(new char[] {'l', 'a', 't', 'e'}).intern());
        same(early, System.identityHashCode("late"));
        for (; n < 40; n++) (new String(megabyte) + n).intern();
        check(held == new String(new char[] {'h'}).intern());
        same(early, System.identityHashCode(new String(new char[] {'l', 'a', 't', 'e'}).intern()));
        throw new IllegalStateException();
    }
}
