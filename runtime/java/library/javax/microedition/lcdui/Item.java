package javax.microedition.lcdui;

import candybar.Failures;

/** A part of a form, with a label, a layout and commands. */
public abstract class Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_TOP = 0x10;
    public static final int LAYOUT_BOTTOM = 0x20;
    public static final int LAYOUT_VCENTER = 0x30;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;
    public static final int LAYOUT_SHRINK = 0x400;
    public static final int LAYOUT_EXPAND = 0x800;
    public static final int LAYOUT_VSHRINK = 0x1000;
    public static final int LAYOUT_VEXPAND = 0x2000;
    public static final int LAYOUT_2 = 0x4000;
    public static final int PLAIN = 0;
    public static final int HYPERLINK = 1;
    public static final int BUTTON = 2;

    /** The kinds of item. A choice group's is its {@link Choice} type. */
    static final int STRING_ITEM = 5;
    static final int IMAGE_ITEM = 6;
    static final int SPACE_ITEM = 7;
    static final int TEXT_ITEM = 8;
    static final int DATE_ITEM = 9;
    static final int PROGRESS_ITEM = 10;
    static final int SLIDER_ITEM = 11;
    static final int CUSTOM_ITEM = 12;

    private static final int DIRECTIVES = 0x7F33;
    private static final int UNLOCKED = -1;

    /** Its form or its alert, which lives for as long as the item does. */
    Screen owner;
    private final Commands commands = new Commands(this);
    private ItemCommandListener listener;
    private String label;
    private int layout;
    private int lockedWidth = UNLOCKED;
    private int lockedHeight = UNLOCKED;

    Item(int kind, String label) {
        create(kind);
        this.label = label;
        publishFrame();
    }

    public String getLabel() {
        return label;
    }

    public void setLabel(String label) {
        checkNotInAlert();
        this.label = label;
        publishFrame();
    }

    public int getLayout() {
        return layout;
    }

    public void setLayout(int layout) {
        useLayout(layout);
    }

    public void addCommand(Command command) {
        checkNotInAlert();
        commands.add(command);
    }

    public void removeCommand(Command command) {
        commands.remove(command);
    }

    public void setDefaultCommand(Command command) {
        checkNotInAlert();
        commands.setOnFire(command);
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        checkNotInAlert();
        this.listener = listener;
    }

    public int getMinimumWidth() {
        measure();
        return Math.min(leastWidth(), Form.rowWidth());
    }

    public int getMinimumHeight() {
        measure();
        return leastHeight();
    }

    public int getPreferredWidth() {
        measure();
        int wanted = lockedWidth == UNLOCKED ? width(false) : lockedWidth;
        return Math.min(Math.max(leastWidth(), wanted), Form.rowWidth());
    }

    public int getPreferredHeight() {
        measure();
        return Math.max(leastHeight(), lockedHeight == UNLOCKED ? height() : lockedHeight);
    }

    public void setPreferredSize(int width, int height) {
        if (width < UNLOCKED || height < UNLOCKED) {
            throw new IllegalArgumentException("a preferred size is -1 or more");
        }
        checkNotInAlert();
        lockedWidth = width;
        lockedHeight = height;
        publishFrame();
        refit();
    }

    public void notifyStateChanged() {
        synchronized (Dispatcher.LOCK) {
            form();
            announceChange();
        }
    }

    static int checkAppearance(int mode) {
        if (mode < PLAIN || mode > BUTTON) {
            throw new IllegalArgumentException("there is no appearance mode " + mode);
        }
        return mode;
    }

    final Form form() {
        Screen screen = owner;
        if (!(screen instanceof Form)) {
            throw new IllegalStateException("the item is in no form");
        }
        return (Form) screen;
    }

    /** Whether it has nothing that an alert could not show, and no owner. */
    final boolean isBare() {
        boolean isPlain = label == null && layout == LAYOUT_DEFAULT;
        boolean isIdle = listener == null && commands.size() == 0;
        return owner == null && isPlain && isIdle && (lockedWidth & lockedHeight) == UNLOCKED;
    }

    final void useLayout(int layout) {
        if ((layout & ~DIRECTIVES) != 0) {
            throw new IllegalArgumentException("there is no layout " + layout);
        }
        checkNotInAlert();
        this.layout = layout;
        publishFrame();
    }

    final void measure() {
        measure(lockedWidth, lockedHeight);
    }

    /** Measures it if its form is set to show. Until then, a guest may have no size to give. */
    final void refit() {
        if (Display.holds(owner)) {
            tryMeasure();
        }
    }

    /** The guest's size methods are callbacks, so their exceptions are not the caller's. */
    final void tryMeasure() {
        try {
            measure();
        } catch (RuntimeException failure) {
            Failures.log(failure);
        }
    }

    /** Asks the guest how large the item is to be, if that is for the guest to say. */
    void measure(int lockedWidth, int lockedHeight) {}

    int leastWidth() {
        return width(true);
    }

    int leastHeight() {
        return height();
    }

    void handle(int what, int first, int second) {
        Screen screen = owner;
        if (what == Dispatcher.COMMAND) {
            Command command = commands.find(first);
            ItemCommandListener told = listener;
            if (command != null && told != null) {
                told.commandAction(command, this);
            }
        } else if (what == Dispatcher.CHANGED && screen instanceof Form) {
            ItemStateListener told = ((Form) screen).stateListener;
            if (told != null) {
                told.itemStateChanged(this);
            }
        }
    }

    private void checkNotInAlert() {
        if (owner instanceof Alert) {
            throw new IllegalStateException("the item is in an alert");
        }
    }

    final void publishFrame() {
        int width = lockedWidth == UNLOCKED ? UNLOCKED : Math.max(lockedWidth, leastWidth());
        setFrame(label, layout, width, lockedHeight);
    }

    /** Sets the size of a spacer, or of a custom item's content. */
    final native void setSize(int width, int height);

    final native int labelHeight();

    private native void create(int kind);

    private native void setFrame(String label, int layout, int width, int height);

    private native int width(boolean least);

    private native int height();

    private native void announceChange();
}
