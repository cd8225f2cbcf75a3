package javax.microedition.media;

import java.util.Vector;

/**
 * The thread that calls player listeners, and the players that must outlive the game's own
 * references. It is not the UI's thread, so a game may wait for a sound's end in a key handler.
 */
final class PlayerEvents implements Runnable {
    /** Guards every player's state. No guest code runs under it. */
    static final Object LOCK = new Object();

    /** By the numbers that {@link #take} gives. Games compare these with ==. */
    private static final String[] NAMES = {
        PlayerListener.STARTED,
        PlayerListener.STOPPED,
        PlayerListener.END_OF_MEDIA,
        PlayerListener.VOLUME_CHANGED,
        PlayerListener.CLOSED,
    };

    private static final Vector HELD = new Vector();

    private static boolean isRunning;

    /** Starts the thread, unless it runs. */
    static void listen() {
        if (!isRunning) {
            new Thread(new PlayerEvents()).start();
            isRunning = true;
        }
    }

    /** Keeps a player from the collector for as long as it is busy. */
    static void hold(ClipPlayer player) {
        synchronized (LOCK) {
            if (player.isBusy() && !HELD.contains(player)) {
                sweep();
                HELD.addElement(player);
            }
        }
    }

    /** Lets go of the players that are no longer busy. */
    static void sweep() {
        synchronized (LOCK) {
            for (int i = HELD.size() - 1; i >= 0; i--) {
                if (!((ClipPlayer) HELD.elementAt(i)).isBusy()) {
                    HELD.removeElementAt(i);
                }
            }
        }
    }

    public void run() {
        int[] event = new int[3];
        while (true) {
            await();
            ClipPlayer player = take(event);
            if (player != null) {
                player.tell(NAMES[event[0]], event[1] * 1000000L + event[2]);
            }
        }
    }

    /** Returns once there is an event. */
    private static native void await();

    /** Gives the oldest event's player, with its number, seconds and microseconds in the array. */
    private static native ClipPlayer take(int[] event);
}
