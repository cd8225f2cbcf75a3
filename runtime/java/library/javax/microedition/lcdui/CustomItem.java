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
    /** The least size of the content, as the guest last gave it. */
    private int minWidth;
    private int minHeight;
    /** Whether it has been told that the focus is in it. */
    private boolean isEntered;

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
                refit();
                if (isEntered && hasFocus()) {
                    staysInside(NONE);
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
        return minWidth + border();
    }

    final int leastHeight() {
        return minHeight + border() + labelHeight();
    }

    final void measure(int lockedWidth, int lockedHeight) {
        minWidth = getMinContentWidth();
        minHeight = getMinContentHeight();
        // A locked size is that of the whole item.
        int down = lockedHeight;
        if (down >= 0) {
            down = Math.max(down - border() - labelHeight(), Math.max(minHeight, 0));
        }
        int across = lockedWidth < 0 ? getPrefContentWidth(down) : lockedWidth - border();
        across = Math.min(Math.max(across, minWidth), Form.rowWidth() - border());
        setSize(across, down < 0 ? Math.max(getPrefContentHeight(across), minHeight) : down);
        publishFrame();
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
            case Dispatcher.FOCUSED: isEntered = true; staysInside(first); break;
            case Dispatcher.BLURRED: isEntered = false; traverseOut(); break;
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

    private static native int border();

    private native boolean hasFocus();

    private native int[] visiblePart();

    private native void reveal(int x, int y, int width, int height);

    private native void leave(int direction);
}
