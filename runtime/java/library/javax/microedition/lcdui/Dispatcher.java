package javax.microedition.lcdui;

import candybar.Event;
import candybar.Events;
import candybar.Listener;
import java.util.Vector;

/** Takes events to screens and items, and runs the tasks of {@code callSerially}. */
final class Dispatcher implements Listener {
    static final int COMMAND = 0;
    static final int KEY_PRESSED = 1;
    static final int KEY_REPEATED = 2;
    static final int KEY_RELEASED = 3;
    static final int POINTER_PRESSED = 4;
    static final int POINTER_DRAGGED = 5;
    static final int POINTER_RELEASED = 6;
    static final int SHOWN = 7;
    static final int HIDDEN = 8;
    static final int RESIZED = 9;
    static final int FOCUSED = 10;
    static final int BLURRED = 11;
    static final int TRAVERSED = 12;
    static final int CHANGED = 13;
    static final int PAINT = 14;
    static final int TASK = 15;

    /**
     * Keeps a widget and the phone's copy of it in step. A guest can't reach it and is never called
     * under it, so it can't be part of a deadlock. Whatever leads to an event takes it first, which
     * is what sets this listener up.
     */
    static final Object LOCK = new Object();

    private static final Vector TASKS = new Vector();
    /** What has been told that it shows must live until it has been told that it is hidden. */
    private static final Vector SHOWING = new Vector();

    /** Whether a screen or an item is being told that it is shown, hidden or resized. */
    static boolean isAnnouncing;

    static {
        Events.listen(Events.SCREENS, new Dispatcher());
    }

    static void post(Runnable task) {
        synchronized (LOCK) {
            TASKS.addElement(task);
            announceTask();
        }
    }

    public void handle(Event event) {
        isAnnouncing = event.what >= SHOWN && event.what <= RESIZED;
        try {
            route(event);
        } finally {
            isAnnouncing = false;
        }
    }

    private static void route(Event event) {
        Object target = event.target;
        if (event.what == SHOWN) {
            SHOWING.addElement(target);
        } else if (event.what == HIDDEN) {
            forget(target);
        }
        if (event.what == TASK) {
            Runnable task = (Runnable) TASKS.firstElement();
            TASKS.removeElementAt(0);
            task.run();
        } else if (event.what == PAINT) {
            Painter.paint(target);
        } else if (target instanceof Item) {
            ((Item) target).handle(event.what, event.first, event.second);
        } else {
            ((Displayable) target).handle(event.what, event.first, event.second);
        }
    }

    /** It goes by identity, since a guest may override {@code equals}. */
    private static void forget(Object hidden) {
        for (int i = SHOWING.size() - 1; i >= 0; i--) {
            if (SHOWING.elementAt(i) == hidden) {
                SHOWING.removeElementAt(i);
            }
        }
    }

    private static native void announceTask();
}
