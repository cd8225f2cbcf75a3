package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A canvas with a buffer that a game draws on when it likes, and with keys that it polls. */
public abstract class GameCanvas extends Canvas {
    public static final int UP_PRESSED = 1 << UP;
    public static final int DOWN_PRESSED = 1 << DOWN;
    public static final int LEFT_PRESSED = 1 << LEFT;
    public static final int RIGHT_PRESSED = 1 << RIGHT;
    public static final int FIRE_PRESSED = 1 << FIRE;
    public static final int GAME_A_PRESSED = 1 << GAME_A;
    public static final int GAME_B_PRESSED = 1 << GAME_B;
    public static final int GAME_C_PRESSED = 1 << GAME_C;
    public static final int GAME_D_PRESSED = 1 << GAME_D;

    /** It has the whole screen's size, so that a Graphics of it outlasts a change of mode. */
    private final Image buffer = Image.createImage(1, 1);

    protected GameCanvas(boolean suppressKeyEvents) {
        open(buffer, suppressKeyEvents);
    }

    protected Graphics getGraphics() {
        return buffer.getGraphics();
    }

    public native int getKeyStates();

    public void paint(Graphics g) {
        g.drawImage(buffer, 0, 0, Graphics.TOP | Graphics.LEFT);
    }

    public void flushGraphics(int x, int y, int width, int height) {
        flush(x, y, width, height);
    }

    public void flushGraphics() {
        flush(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    private native void open(Image buffer, boolean suppressKeyEvents);

    private native void flush(int x, int y, int width, int height);
}
