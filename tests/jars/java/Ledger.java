import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Counts keys in a record so large that its file is often rewritten, and prints the count. */
public class Ledger extends MIDlet {
    private final RecordStore store = RecordStore.openRecordStore("../\033[2J\0/\u5b58\u6863", true);

    public Ledger() throws RecordStoreException {
        if (store.getNumRecords() == 0) {
            store.addRecord(new byte[40000], 0, 40000);
        }
        add(0);
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {}

            protected void keyPressed(int key) {
                try {
                    add(1);
                } catch (RecordStoreException error) {
                    System.out.println(error);
                }
            }
        });
    }

    private void add(int more) throws RecordStoreException {
        byte[] record = store.getRecord(1);
        int count = (record[0] << 8 | record[record.length - 1] & 255) + more;
        if (more > 0) {
            record[0] = (byte) (count >> 8);
            record[record.length - 1] = (byte) count;
            store.setRecord(1, record, 0, record.length);
        }
        System.out.println(count);
    }

    protected void startApp() {}

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
