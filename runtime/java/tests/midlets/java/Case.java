import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;

/** A MIDlet that does what its property "Mode" says, with ways to report and to check. */
public abstract class Case extends MIDlet implements Runnable, CommandListener {
    final Display display = Display.getDisplay(this);
    private boolean begun;

    /** What the first startApp does. */
    abstract void begin() throws Exception;

    /** What a thread that is started on this does. */
    void work() throws Exception {}

    protected final void startApp() throws MIDletStateChangeException {
        starting();
        if (!begun) {
            begun = true;
            try { begin(); } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new Error("" + e); }
        }
    }

    void starting() throws MIDletStateChangeException {}
    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {}

    public void run() {
        try { work(); } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new Error("" + e); }
    }

    public void commandAction(Command command, Displayable screen) {
        say("command " + command.getLabel());
    }

    boolean is(String mode) { return mode.equals(getAppProperty("Mode")); }
    static void say(Object line) { System.out.println(line); }
    static void missed() { throw new Error("nothing was thrown"); }
    static void check(boolean holds) { if (!holds) throw new Error("it does not hold"); }
    static void same(long expected, long actual) { same("" + expected, "" + actual); }

    static void same(String expected, String actual) {
        if (!expected.equals(actual)) throw new Error(actual + " is not " + expected);
    }

    static void spin() { while (true) {} }

    static void sleep(int millis) {
        try { Thread.sleep(millis); } catch (InterruptedException e) { throw new Error(); }
    }

    /** An image's pixels, row by row: '.' for white, ' ' for clear, or else the last hex digit. */
    static String art(Image image) {
        int width = image.getWidth();
        int[] rgb = new int[width * image.getHeight()];
        image.getRGB(rgb, 0, width, 0, 0, width, image.getHeight());
        StringBuffer art = new StringBuffer();
        for (int i = 0; i < rgb.length; i++) {
            if (i > 0 && i % width == 0) art.append('/');
            art.append(rgb[i] == -1 ? "." : rgb[i] >>> 24 == 0 ? " " : Integer.toHexString(rgb[i] & 15));
        }
        return art.toString();
    }

    /** The image 123/456. */
    static Image digits() { return Image.createRGBImage(new int[] {1, 2, 3, 4, 5, 6}, 3, 2, false); }
}
