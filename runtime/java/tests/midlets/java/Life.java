import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDletStateChangeException;

/** Prints its lifecycle, and fails or loops for ever at the step that the mode names. */
public class Life extends Case {
    private int starts;

    Life() { step("new"); }

    void step(String name) {
        say(name);
        if (is("spin " + name)) spin();
        if (is("throw " + name)) throw new IllegalStateException("boom");
    }

    void starting() throws MIDletStateChangeException {
        step("start");
        if (is("refuse") && starts++ == 0) {
            new Thread(this).start();
            throw new MIDletStateChangeException();
        }
    }

    void work() {
        sleep(1000);
        resumeRequest();
    }

    void begin() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) { step("paint"); }
            protected void showNotify() { step("show"); }
            protected void hideNotify() { step("hide"); }

            protected void keyPressed(int code) {
                step("key");
                if (code == KEY_NUM0) notifyDestroyed();
            }
        };
        display.setCurrent(canvas);
        if (is("thread")) new Thread() { public void run() { step("run"); } }.start();
        while (is("loop in start")) {
            canvas.repaint();
            canvas.serviceRepaints();
            sleep(500);
        }
    }

    protected void pauseApp() {
        step("pause");
        if (is("buzz")) say("" + (display.vibrate(9000) || display.flashBacklight(9000)));
    }

    protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
        step("destroy");
        if (is("stay")) throw new MIDletStateChangeException();
    }
}
