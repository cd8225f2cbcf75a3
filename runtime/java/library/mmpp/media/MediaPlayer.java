package mmpp.media;

import candybar.Sounds;
import candybar.Speaker;
import java.io.IOException;
import javax.microedition.media.Player;

/** LG's player of sounds, of which one plays at a time. */
public class MediaPlayer {
    private static final int FULL_VOLUME = 5;
    private static final Speaker SPEAKER = new Speaker();

    private Player player;
    private boolean repeats;
    private int volume = FULL_VOLUME;

    public MediaPlayer() {}

    public void setMediaLocation(String name) throws IOException {
        replace(Sounds.ofResource(name));
    }

    public void setMediaSource(byte[] data) {
        replace(Sounds.ofBytes(data, 0, data.length));
    }

    public void setMediaSource(byte[] data, int offset, int length) {
        replace(Sounds.ofBytes(data, offset, length));
    }

    public void setPlayBackLoop(boolean repeats) {
        this.repeats = repeats;
    }

    public String getVolumeLevel() {
        return String.valueOf(volume);
    }

    public void setVolumeLevel(String level) {
        volume = Math.max(0, Math.min(Integer.parseInt(level), FULL_VOLUME));
        if (player != null) {
            Sounds.setVolume(player, volume, FULL_VOLUME);
        }
    }

    public void start() {
        if (player != null) {
            SPEAKER.play(player, repeats ? Speaker.FOREVER : 1);
        }
    }

    public void stop() {
        Speaker.stop(player);
    }

    public void pause() {
        Speaker.stop(player);
    }

    public void resume() {
        if (player != null) {
            SPEAKER.resume(player);
        }
    }

    private void replace(Player next) {
        Speaker.stop(player);
        Sounds.setVolume(next, volume, FULL_VOLUME);
        player = next;
    }
}
