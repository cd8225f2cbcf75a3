package javax.microedition.lcdui;

/** A screen that the MIDlet paints, and whose keys and touches it hears of. */
public abstract class Canvas extends Displayable {
    public static final int UP = 1;
    public static final int DOWN = 6;
    public static final int LEFT = 2;
    public static final int RIGHT = 5;
    public static final int FIRE = 8;
    public static final int GAME_A = 9;
    public static final int GAME_B = 10;
    public static final int GAME_C = 11;
    public static final int GAME_D = 12;
    public static final int KEY_NUM0 = 48;
    public static final int KEY_NUM1 = 49;
    public static final int KEY_NUM2 = 50;
    public static final int KEY_NUM3 = 51;
    public static final int KEY_NUM4 = 52;
    public static final int KEY_NUM5 = 53;
    public static final int KEY_NUM6 = 54;
    public static final int KEY_NUM7 = 55;
    public static final int KEY_NUM8 = 56;
    public static final int KEY_NUM9 = 57;
    public static final int KEY_STAR = 42;
    public static final int KEY_POUND = 35;

    protected Canvas() {
        super(CANVAS_SCREEN, null);
    }

    public boolean isDoubleBuffered() {
        return true;
    }

    public boolean hasPointerEvents() {
        return Keys.hasTouch();
    }

    public boolean hasPointerMotionEvents() {
        return Keys.hasTouch();
    }

    public boolean hasRepeatEvents() {
        return true;
    }

    public int getKeyCode(int gameAction) {
        return Keys.code(gameAction);
    }

    public String getKeyName(int keyCode) {
        return Keys.name(keyCode);
    }

    public int getGameAction(int keyCode) {
        return Keys.gameAction(keyCode);
    }

    public native void setFullScreenMode(boolean full);

    public final void repaint(int x, int y, int width, int height) {
        Painter.repaint(this, x, y, width, height);
    }

    public final void repaint() {
        Painter.repaint(this, 0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    public final void serviceRepaints() {
        Painter.service(this);
    }

    protected abstract void paint(Graphics g);

    protected void keyPressed(int keyCode) {}

    protected void keyRepeated(int keyCode) {}

    protected void keyReleased(int keyCode) {}

    protected void pointerPressed(int x, int y) {}

    protected void pointerReleased(int x, int y) {}

    protected void pointerDragged(int x, int y) {}

    protected void showNotify() {}

    protected void hideNotify() {}

    protected void sizeChanged(int width, int height) {}

    final void handle(int what, int first, int second) {
        switch (what) {
            case Dispatcher.KEY_PRESSED: keyPressed(first); break;
            case Dispatcher.KEY_REPEATED: keyRepeated(first); break;
            case Dispatcher.KEY_RELEASED: keyReleased(first); break;
            case Dispatcher.POINTER_PRESSED: pointerPressed(first, second); break;
            case Dispatcher.POINTER_DRAGGED: pointerDragged(first, second); break;
            case Dispatcher.POINTER_RELEASED: pointerReleased(first, second); break;
            case Dispatcher.SHOWN: showNotify(); break;
            case Dispatcher.HIDDEN: hideNotify(); break;
            default: super.handle(what, first, second);
        }
    }
}
