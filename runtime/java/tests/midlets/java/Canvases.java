import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Graphics;

/** Canvases that take turns, repaint, and are called serially. */
public class Canvases extends Case {
    final Canvas second = new Talker("b");
    final Canvas first = new Talker("a") {
        protected void sizeChanged(int width, int height) {
            super.sizeChanged(width, height);
            setFullScreenMode(true);
            serviceRepaints();
        }

        protected void paint(Graphics g) {
            super.paint(g);
            serviceRepaints();
        }

        protected void keyPressed(int code) {
            if (code == KEY_NUM1) {
                display.setCurrent(second);
            } else if (code == KEY_NUM2) {
                repaint(1, 2, 3, 4);
                repaint(10, 20, 5, 5);
                repaint(0, 0, 0, 9);
                second.repaint();
            } else if (code == KEY_NUM3) {
                repaint(0, 0, 7, 7);
                serviceRepaints();
                serviceRepaints();
            } else if (code == KEY_NUM4) {
                repaint(0, 0, 8, 8);
                display.callSerially(task("one"));
                display.callSerially(task("two"));
            } else if (code == KEY_NUM6) {
                display.setCurrent(second);
                second.serviceRepaints();
            } else {
                super.keyPressed(code);
                return;
            }
            say("returns");
        }

        protected void keyReleased(int code) {
            if (code < 0) super.keyReleased(code);
        }
    };

    Runnable task(final String name) {
        return new Runnable() {
            public void run() {
                say(name);
                first.repaint(0, 0, 1, 1);
                first.serviceRepaints();
            }
        };
    }

    void begin() {
        if (is("no screen")) {
            display.callSerially(task("task"));
            say("returns");
        } else if (is("menu")) {
            for (String label : new String[] {"One", "Two", "Three"}) first.addCommand(new Command(label, Command.SCREEN, 0));
            first.setCommandListener(this);
        } else if (is("device")) {
            say(first.hasPointerEvents() + " " + first.getKeyCode(Canvas.FIRE) + " " + first.getGameAction(-21));
        }
        if (!is("no screen")) display.setCurrent(first);
        if (is("splash")) {
            first.serviceRepaints();
            say("loading");
        }
    }
}
