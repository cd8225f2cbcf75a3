package javax.microedition.lcdui;

/** An item that the MIDlet measures and paints, and whose keys and touches it hears of. */
public abstract class CustomItem extends Item {
    protected static final int NONE = 0;
    protected static final int TRAVERSE_HORIZONTAL = 1;
    protected static final int TRAVERSE_VERTICAL = 2;
    protected static final int KEY_PRESS = 4;
    protected static final int KEY_RELEASE = 8;
    protected static final int KEY_REPEAT = 16;
    protected static final int POINTER_PRESS = 32;
    protected static final int POINTER_RELEASE = 64;
    protected static final int POINTER_DRAG = 128;

    /** The size that {@code sizeChanged} last told of. */
    private int width;
    private int height;

    protected CustomItem(String label) {
        super(CUSTOM_ITEM, label);
    }

    public int getGameAction(int keyCode) {
        return Keys.gameAction(keyCode);
    }

    protected final int getInteractionModes() {
        int keys = TRAVERSE_HORIZONTAL | TRAVERSE_VERTICAL | KEY_PRESS | KEY_RELEASE | KEY_REPEAT;
        return keys | (Keys.hasTouch() ? POINTER_PRESS | POINTER_RELEASE | POINTER_DRAG : NONE);
    }

    protected abstract int getMinContentWidth();

    protected abstract int getMinContentHeight();

    protected abstract int getPrefContentWidth(int height);

    protected abstract int getPrefContentHeight(int width);

    protected abstract void paint(Graphics g, int width, int height);

    protected final void invalidate() {
        Dispatcher.post(new Runnable() {
            public void run() {
                if (owner != null) {
                    measure();
                }
                repaint();
            }
        });
    }

    protected final void repaint() {
        repaint(0, 0, width, height);
    }

    protected final void repaint(int x, int y, int width, int height) {
        Painter.repaint(this, x, y, width, height);
    }

    protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] visible) {
        return false;
    }

    protected void traverseOut() {}

    protected void sizeChanged(int width, int height) {}

    protected void keyPressed(int keyCode) {}

    protected void keyReleased(int keyCode) {}

    protected void keyRepeated(int keyCode) {}

    protected void pointerPressed(int x, int y) {}

    protected void pointerReleased(int x, int y) {}

    protected void pointerDragged(int x, int y) {}

    protected void showNotify() {}

    protected void hideNotify() {}

    final void paintContent(Graphics g) {
        paint(g, width, height);
    }

    final int leastWidth() {
        return getMinContentWidth();
    }

    final int leastHeight() {
        return getMinContentHeight();
    }

    final void measure(int lockedWidth, int lockedHeight) {
        int across = lockedWidth < 0 ? getPrefContentWidth(lockedHeight) : lockedWidth;
        across = Math.max(across, getMinContentWidth());
        int down = lockedHeight < 0 ? getPrefContentHeight(across) : lockedHeight;
        setSize(across, Math.max(down, getMinContentHeight()));
    }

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
            case Dispatcher.RESIZED: resize(first, second); break;
            case Dispatcher.FOCUSED: staysInside(first); break;
            case Dispatcher.BLURRED: traverseOut(); break;
            case Dispatcher.TRAVERSED: follow(first); break;
            default: super.handle(what, first, second);
        }
    }

    private void resize(int width, int height) {
        if (width != this.width || height != this.height) {
            this.width = width;
            this.height = height;
            sizeChanged(width, height);
        }
    }

    private void follow(int direction) {
        if (!staysInside(direction)) {
            leave(direction);
        }
    }

    private boolean staysInside(int direction) {
        Screen form = owner;
        if (form == null) {
            return true;
        }
        int[] visible = visiblePart();
        boolean stays = traverse(direction, form.getWidth(), form.getHeight(), visible);
        if (stays) {
            reveal(visible[0], visible[1], visible[2], visible[3]);
        }
        return stays;
    }

    private native int[] visiblePart();

    private native void reveal(int x, int y, int width, int height);

    private native void leave(int direction);
}
