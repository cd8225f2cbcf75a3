package candybar;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.control.VolumeControl;

/** Makes realised players for the makers' sound APIs. Data of no known format gives silence. */
public final class Sounds {
    private Sounds() {}

    public static Player ofBytes(byte[] data, int offset, int length) {
        Bounds.check(data.length, offset, length);
        return ofStream(new ByteArrayInputStream(data, offset, length));
    }

    public static Player ofResource(String name) throws IOException {
        InputStream stream = new Sounds().getClass().getResourceAsStream("/".concat(name));
        if (stream == null) {
            throw new IOException("the jar has no " + name);
        }
        return ofStream(stream);
    }

    /** The note that is nearest to a frequency, or a rest for 0. */
    public static Player ofTone(int hertz, long millis) {
        Player player = silence();
        setTone(player, hertz, millis);
        return player;
    }

    /** Siemens' pairs of a tone and a length. */
    public static Player ofMelody(int[] pairs, int beatsAMinute) {
        Player player = silence();
        setMelody(player, pairs, beatsAMinute);
        return player;
    }

    /** Sets the volume to {@code level} parts of {@code most}. Only 0 is silent. */
    public static void setVolume(Player player, int level, int most) {
        ((VolumeControl) player.getControl("VolumeControl")).setLevel((level * 100 + most - 1) / most);
    }

    private static Player ofStream(InputStream stream) {
        try {
            Player player = Manager.createPlayer(stream, null);
            player.realize();
            return player;
        } catch (IOException unreadable) {
            return silence();
        } catch (MediaException unknown) {
            return silence();
        }
    }

    private static Player silence() {
        try {
            Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
            player.realize();
            return player;
        } catch (IOException never) {
            throw new IllegalStateException(never.getMessage());
        } catch (MediaException never) {
            throw new IllegalStateException(never.getMessage());
        }
    }

    private static native void setTone(Player player, int hertz, long millis);

    private static native void setMelody(Player player, int[] pairs, int beatsAMinute);
}
