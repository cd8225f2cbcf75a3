import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** An animation for a survey to judge. The property Kind says how it behaves. */
public class Subject extends MIDlet {
    private final String kind = getAppProperty("Kind");
    private int keys;

    protected void startApp() {
        if (kind.equals("doomed")) {
            throw new IllegalStateException("no start");
        }
        Display.getDisplay(this).setCurrent(new Screen());
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private class Screen extends Canvas {
        protected void paint(Graphics g) {
            if (!kind.equals("blank")) {
                g.setColor((int) (System.currentTimeMillis() / 1000));
                g.fillRect(0, 0, 20 + keys, getHeight());
                repaint();
            }
        }

        protected void keyPressed(int key) {
            if (kind.equals("clumsy")) {
                throw new ArithmeticException("key " + key);
            } else if (kind.equals("lively")) {
                keys++;
            } else if (kind.equals("shy")) {
                notifyDestroyed();
            }
        }
    }
}
