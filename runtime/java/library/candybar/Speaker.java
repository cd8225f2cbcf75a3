package candybar;

import javax.microedition.media.MediaException;
import javax.microedition.media.Player;

/** Plays one sound at a time, as early phones did. Games count on a new tune to end the last. */
public final class Speaker {
    public static final int FOREVER = -1;

    private Player current;

    /** Plays from the start. */
    public synchronized void play(Player player, int loops) {
        stop(player);
        player.setLoopCount(loops);
        try {
            player.setMediaTime(0);
        } catch (MediaException never) {
            Failures.log(never);
        }
        resume(player);
    }

    /** Plays from where the player stopped. */
    public synchronized void resume(Player player) {
        if (current != player) {
            stop(current);
        }
        current = player;
        try {
            player.start();
        } catch (MediaException never) {
            Failures.log(never);
        }
    }

    public synchronized void stop() {
        stop(current);
    }

    /** Stops a player, which may be null or closed. */
    public static void stop(Player player) {
        try {
            if (isPlaying(player)) {
                player.stop();
            }
        } catch (MediaException never) {
            Failures.log(never);
        }
    }

    public static boolean isPlaying(Player player) {
        return player != null && player.getState() == Player.STARTED;
    }
}
