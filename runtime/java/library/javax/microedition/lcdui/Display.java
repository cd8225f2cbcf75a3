package javax.microedition.lcdui;

import javax.microedition.midlet.MIDlet;

/** The phone's screen: what it can show, and what it shows now. */
public class Display {
    public static final int LIST_ELEMENT = 1;
    public static final int CHOICE_GROUP_ELEMENT = 2;
    public static final int ALERT = 3;
    public static final int COLOR_BACKGROUND = 0;
    public static final int COLOR_FOREGROUND = 1;
    public static final int COLOR_HIGHLIGHTED_BACKGROUND = 2;
    public static final int COLOR_HIGHLIGHTED_FOREGROUND = 3;
    public static final int COLOR_BORDER = 4;
    public static final int COLOR_HIGHLIGHTED_BORDER = 5;

    private static final Display ONLY = new Display();

    /** The last alert and the last other screen that were set. The current one is among them. */
    private static Displayable alert;
    private static Displayable underneath;

    private Display() {}

    public static Display getDisplay(MIDlet midlet) {
        if (midlet == null) {
            throw new NullPointerException();
        }
        return ONLY;
    }

    public native int getColor(int specifier);

    public int getBorderStyle(boolean highlighted) {
        return Graphics.SOLID;
    }

    public native boolean isColor();

    public native int numColors();

    public int numAlphaLevels() {
        return 256;
    }

    public native int getBestImageWidth(int imageType);

    public int getBestImageHeight(int imageType) {
        return getBestImageWidth(imageType);
    }

    public native Displayable getCurrent();

    /** Null asks for the background, which this phone has no use for. */
    public void setCurrent(Displayable next) {
        if (next == null) {
            return;
        }
        next.refit();
        synchronized (Dispatcher.LOCK) {
            hold(next);
            show(next);
        }
    }

    public void setCurrent(Alert first, Displayable next) {
        if (first == null || next == null) {
            throw new NullPointerException();
        }
        if (next instanceof Alert) {
            throw new IllegalArgumentException("an alert can't follow an alert");
        }
        next.refit();
        synchronized (Dispatcher.LOCK) {
            hold(first);
            hold(next);
            showAlert(first, next);
        }
    }

    public void setCurrentItem(Item item) {
        item.form().refit();
        synchronized (Dispatcher.LOCK) {
            hold(item.form());
            showItem(item);
        }
    }

    public void callSerially(Runnable task) {
        if (task != null) {
            Dispatcher.post(task);
        }
    }

    public native boolean flashBacklight(int millis);

    public native boolean vibrate(int millis);

    /** Catches up with a ticker's new text. Other screens do so as they become current. */
    static void tickerChanged() {
        synchronized (Dispatcher.LOCK) {
            if (alert != null) {
                alert.publishHeading();
            }
            if (underneath != null) {
                underneath.publishHeading();
            }
        }
    }

    /** Whether a screen, which may be null, is current or is under the current alert. */
    static boolean holds(Displayable screen) {
        return screen != null && screen == underneath;
    }

    private static void hold(Displayable screen) {
        if (screen.ticker != null) {
            screen.publishHeading();
        }
        if (screen instanceof Alert) {
            alert = screen;
        } else {
            underneath = screen;
        }
    }

    private static native void show(Displayable screen);

    private static native void showAlert(Alert first, Displayable next);

    private static native void showItem(Item item);
}
