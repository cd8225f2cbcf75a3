package javax.microedition.midlet;

import javax.microedition.io.ConnectionNotFoundException;

/** An application, whose state the phone moves among Paused, Active and Destroyed. */
public abstract class MIDlet {
    private static final int DENIED = 0;

    protected MIDlet() {
        if (!Lifecycle.isLaunching(this)) {
            throw new SecurityException("only the phone makes a MIDlet");
        }
    }

    protected abstract void startApp() throws MIDletStateChangeException;

    protected abstract void pauseApp();

    protected abstract void destroyApp(boolean unconditional) throws MIDletStateChangeException;

    public final native void notifyDestroyed();

    public final native void notifyPaused();

    public final native void resumeRequest();

    public final native String getAppProperty(String key);

    /** The phone has no browser and no signal. An empty URL only cancels earlier requests. */
    public final boolean platformRequest(String url) throws ConnectionNotFoundException {
        if (url.length() > 0) {
            throw new ConnectionNotFoundException("the phone can't open " + url);
        }
        return false;
    }

    /** Each permission that MIDP defines is for a connection, and there are none. */
    public final int checkPermission(String permission) {
        return DENIED;
    }
}
