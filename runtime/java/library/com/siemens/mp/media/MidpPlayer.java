package com.siemens.mp.media;

import com.siemens.mp.media.control.ToneControl;
import com.siemens.mp.media.control.VolumeControl;
import java.util.Hashtable;

/** One of MIDP's players, behind Siemens' interfaces. */
final class MidpPlayer implements Player {
    private final javax.microedition.media.Player player;
    private final Control volume = new Volume();
    private final Control tones = new Tones();
    /** For each of the guest's listeners, the one that MIDP's player has. */
    private final Hashtable relays = new Hashtable();

    MidpPlayer(javax.microedition.media.Player player) {
        this.player = player;
    }

    public void realize() throws MediaException {
        try {
            player.realize();
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public void prefetch() throws MediaException {
        try {
            player.prefetch();
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public void start() throws MediaException {
        try {
            player.start();
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public void stop() throws MediaException {
        try {
            player.stop();
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public long setMediaTime(long now) throws MediaException {
        try {
            return player.setMediaTime(now);
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public void deallocate() {
        player.deallocate();
    }

    public void close() {
        player.close();
    }

    public long getMediaTime() {
        return player.getMediaTime();
    }

    public int getState() {
        return player.getState();
    }

    public long getDuration() {
        return player.getDuration();
    }

    public String getContentType() {
        return player.getContentType();
    }

    public void setLoopCount(int count) {
        player.setLoopCount(count);
    }

    public Control[] getControls() {
        boolean hasTones = player.getControl("ToneControl") != null;
        return hasTones ? new Control[] {volume, tones} : new Control[] {volume};
    }

    public Control getControl(String type) {
        String name = type == null ? null : type.substring(type.lastIndexOf('.') + 1);
        if (player.getControl(name) == null) {
            return null;
        }
        return name.equals("ToneControl") ? tones : volume;
    }

    public void addPlayerListener(PlayerListener listener) {
        if (listener != null && !relays.containsKey(listener)) {
            Relay relay = new Relay(listener);
            player.addPlayerListener(relay);
            relays.put(listener, relay);
        }
    }

    public void removePlayerListener(PlayerListener listener) {
        player.removePlayerListener(listener == null ? null : (Relay) relays.remove(listener));
    }

    private final class Relay implements javax.microedition.media.PlayerListener {
        private final PlayerListener listener;

        Relay(PlayerListener listener) {
            this.listener = listener;
        }

        public void playerUpdate(javax.microedition.media.Player source, String event, Object data) {
            listener.playerUpdate(MidpPlayer.this, event, event == VOLUME_CHANGED ? volume : data);
        }
    }

    private final class Volume implements VolumeControl {
        private javax.microedition.media.control.VolumeControl own() {
            return (javax.microedition.media.control.VolumeControl) player.getControl("VolumeControl");
        }

        public void setMute(boolean mute) {
            own().setMute(mute);
        }

        public boolean isMuted() {
            return own().isMuted();
        }

        public int setLevel(int level) {
            return own().setLevel(level);
        }

        public int getLevel() {
            return own().getLevel();
        }
    }

    private final class Tones implements ToneControl {
        public void setSequence(byte[] sequence) {
            Object own = player.getControl("ToneControl");
            ((javax.microedition.media.control.ToneControl) own).setSequence(sequence);
        }
    }
}
