package javax.microedition.midlet;

import candybar.Event;
import candybar.Events;
import candybar.Failures;
import candybar.Listener;

/** Constructs the MIDlet, and makes the phone's calls of it. */
final class Lifecycle implements Listener {
    private static final int START = 0;
    private static final int PAUSE = 1;
    private static final int DESTROY = 2;

    private static Object launching;
    /** Null unless its constructor has returned. */
    private static MIDlet midlet;

    /** Where a guest's first thread begins. */
    static void launch() {
        Events.listen(Events.LIFECYCLE, new Lifecycle());
        try {
            MIDlet made = (MIDlet) allocate();
            launching = made;
            construct(made);
            midlet = made;
        } catch (Throwable failure) {
            Failures.fatal(failure);
        }
        Events.loop();
    }

    static boolean isLaunching(MIDlet made) {
        return made == launching;
    }

    public void handle(Event event) {
        if (event.what == DESTROY) {
            destroy();
            return;
        }
        try {
            if (event.what == START) {
                midlet.startApp();
                // A phone takes a while to show a screen, and games count on their threads being first.
                Thread.yield();
            } else if (event.what == PAUSE) {
                midlet.pauseApp();
            }
        } catch (MIDletStateChangeException refusal) {
            midlet.notifyPaused();
        } catch (Throwable failure) {
            Failures.fatal(failure);
        }
    }

    /** The phone calls this on a thread of its own if the event thread is stuck. */
    static void destroy() {
        boolean refused = false;
        try {
            if (midlet != null) {
                midlet.destroyApp(isUnconditional());
            }
        } catch (MIDletStateChangeException refusal) {
            refused = true;
        } catch (Throwable failure) {
            Failures.log(failure);
        } finally {
            answer(refused);
        }
    }

    private static native Object allocate() throws ClassNotFoundException;

    private static native void construct(Object made);

    private static native boolean isUnconditional();

    private static native void answer(boolean refused);
}
