import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Counts its suite's runs. It prints and shows its class, the count and the property Note. */
public class Counter extends MIDlet {
    private final Form form = new Form(getAppProperty("MIDlet-Name"));

    public Counter() throws RecordStoreException {
        int run = RecordStore.openRecordStore("runs", true).addRecord(null, 0, 0);
        String note = getAppProperty("Note");
        String line = getClass().getName() + " run " + run + (note == null ? "" : ": " + note);
        System.out.println(line);
        form.append(line);
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(form);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
