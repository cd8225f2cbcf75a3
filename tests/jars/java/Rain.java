import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** A game whose every frame shows any change in its seed, date, stores, inputs, timing or heap. */
public class Rain extends MIDlet implements Runnable {
    private final Random random = new Random();
    private final RecordStore keys = RecordStore.openRecordStore("keys \"1%\"\n", true);
    private long sum = keys.getNumRecords() + keys.getLastModified() + keys.getVersion();
    private Drop last;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(0x102040);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0xFFFFFF);
            g.drawString(Long.toString(sum, 36) + getAppProperty("Note"), 0, 0, 0);
            g.fillRect((int) (sum >>> 8 & 63), 20, 8, 8);
        }

        protected void keyPressed(int code) {
            stir(code);
            try {
                keys.addRecord(new byte[] {(byte) code}, 0, 1);
                keys.getRecord(9999);
            } catch (RecordStoreException expected) {
                System.out.println(sum);
            }
        }

        protected void pointerPressed(int x, int y) {
            stir(x * y);
        }
    };

    private static class Drop {
        final int[] trail = new int[100];
    }

    public Rain() throws RecordStoreException {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this, "rain").start();
    }

    public void run() {
        while (true) {
            last = new Drop();
            stir(light() + heavy() + random.nextInt() + Runtime.getRuntime().freeMemory());
            canvas.repaint();
            try {
                Thread.sleep(40);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void stir(long value) {
        sum = sum * 31 + value + System.currentTimeMillis();
    }

    private int light() {
        return spin(2000);
    }

    private int heavy() {
        return spin(6000);
    }

    private int spin(int turns) {
        int total = 0;
        for (int i = 0; i < turns; i++) {
            total = total * 7 + i;
        }
        return total;
    }

    protected void startApp() {}

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
