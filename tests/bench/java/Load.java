package bench;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/**
 * Scrolls the whole screen 30 times a second, and prints "first-paint" once. Its properties add to
 * that: Heap and Store are the KiB that it keeps and changes, and Music is how many tunes it plays.
 */
public final class Load extends MIDlet implements Runnable {
    private static final int TILE = 16;
    /** With its header, an array of this many ints takes 64 bytes. */
    private static final int INTS = 12;
    private static final int RECORD = 256;

    private int frame;
    private Canvas canvas;

    protected void startApp() {
        if (canvas != null) {
            return;
        }
        canvas = new Canvas() {
            protected void paint(Graphics g) {
                for (int y = 0; y < getHeight() + 2 * TILE; y += TILE) {
                    for (int x = 0; x < getWidth(); x += TILE) {
                        g.setColor((x * 7 + y * 13) * 0x010305);
                        g.fillRect(x, y - frame % (2 * TILE), TILE, TILE);
                    }
                }
            }
        };
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        try {
            play();
        } catch (Exception failure) {
            throw new RuntimeException(failure.toString());
        }
    }

    private void play() throws Exception {
        int[][] objects = new int[amount("Heap") * 1024 / 64][INTS];
        int records = amount("Store") * 1024 / RECORD;
        RecordStore store = records == 0 ? null : RecordStore.openRecordStore("load", true);
        byte[] record = new byte[RECORD];
        for (int i = 0; i < records; i++) {
            store.addRecord(record, 0, RECORD);
        }
        for (int i = 0; i < amount("Music"); i++) {
            Player tune = Manager.createPlayer(getClass().getResourceAsStream("/tune.mid"), "audio/midi");
            tune.setLoopCount(-1);
            tune.start();
        }
        for (;; frame++) {
            for (int i = 0; i < 200 && objects.length > 0; i++) {
                objects[(int) ((frame * 200L + i) * 7919 % objects.length)] = new int[INTS];
            }
            if (records > 0 && frame % 30 == 0) {
                record[0] = (byte) frame;
                store.setRecord(1 + frame % records, record, 0, RECORD);
            }
            canvas.repaint();
            canvas.serviceRepaints();
            if (frame == 0) {
                System.out.println("first-paint");
            }
            Thread.sleep(33);
        }
    }

    private int amount(String property) {
        String value = getAppProperty(property);
        return value == null ? 0 : Integer.parseInt(value);
    }
}
