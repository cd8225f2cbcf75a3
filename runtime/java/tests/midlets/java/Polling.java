import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** A game canvas that prints the state of its keys when 0 is pressed, and keeps what it has drawn. */
public class Polling extends Case {
    void begin() {
        display.setCurrent(new GameCanvas(true) {
            final Graphics g = getGraphics();

            protected void keyPressed(int code) {
                say(code == KEY_NUM0 ? "states " + getKeyStates() : "press " + code);
                if (code == KEY_STAR) {
                    setFullScreenMode(true);
                    g.setColor(0xFF0000);
                    g.fillRect(0, 0, 240, 320);
                } else if (code == KEY_POUND) {
                    flushGraphics(10, 300, 5, 5);
                }
            }

            protected void hideNotify() { say("hidden " + getKeyStates()); }
        });
    }
}
