package javax.microedition.lcdui;

import candybar.Events;
import candybar.Failures;

/** Has canvases and custom items paint off the screen, and presents each finished frame. */
final class Painter {
    private static final int DONE = 0;
    private static final int WAIT = 1;
    private static final int PAINT = 2;

    private static final Image FRAME = new Image(true);
    /** Always the same object, since games keep it. */
    private static final Graphics GRAPHICS = new NokiaGraphics(FRAME);

    private Painter() {}

    static boolean isDisplay(Image target) {
        return target == FRAME;
    }

    /** Completes a pending paint on the caller's own thread, which may hold locks that it needs. */
    static void service(Canvas canvas) {
        for (int step = claim(canvas); step != DONE; step = claim(canvas)) {
            if (step == PAINT) {
                paint(canvas);
                return;
            } else if (step == WAIT) {
                await(canvas);
            } else if (Dispatcher.isAnnouncing) {
                // The rest of the news must not overtake the part that is being told.
                return;
            } else {
                Events.deliverNews();
            }
        }
    }

    /** Paints what this thread has claimed. */
    static void paint(Object surface) {
        boolean succeeded = false;
        try {
            GRAPHICS.font = null;
            if (begin(GRAPHICS, FRAME)) {
                if (surface instanceof Canvas) {
                    ((Canvas) surface).paint(GRAPHICS);
                } else {
                    ((CustomItem) surface).paintContent(GRAPHICS);
                }
            }
            succeeded = true;
        } catch (Throwable failure) {
            Failures.log(failure);
            Failures.uncaught(failure);
        } finally {
            finish(GRAPHICS, succeeded);
        }
    }

    static native void repaint(Object surface, int x, int y, int width, int height);

    private static native int claim(Canvas canvas);

    private static native void await(Canvas canvas);

    private static native boolean begin(Graphics g, Image frame);

    private static native void finish(Graphics g, boolean succeeded);
}
