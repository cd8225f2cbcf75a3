package javax.microedition.media;

import candybar.Failures;
import java.util.Vector;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

/**
 * The states and controls of MIDP around one of the phone's players. The sound is whole in memory
 * from the start, so realising and prefetching are only changes of state.
 */
final class ClipPlayer implements Player {
    static final String TONES = "audio/x-tone-seq";
    static final String MIDI = "audio/midi";

    private static final String CONTROLS = "javax.microedition.media.control.";

    private final String contentType;
    private final Vector listeners = new Vector();
    private final VolumeControl volume = new Volume();
    private final ToneControl tones;
    private final MidiDevice midi;

    /** Never STARTED: a sound ends by itself, so only the phone knows whether it plays. */
    private int state = UNREALIZED;

    /** With no file, it is a tone player that waits for its sequence. */
    ClipPlayer(byte[] file) throws MediaException {
        contentType = open(file);
        tones = contentType.equals(TONES) ? new Tones() : null;
        midi = null;
    }

    /** The player of the MIDI device, which has no sound of its own. */
    ClipPlayer() throws MediaException {
        open(null);
        contentType = MIDI;
        tones = null;
        midi = new MidiDevice(this);
    }

    public int getState() {
        return isPlaying() ? STARTED : state;
    }

    public void realize() {
        advanceTo(REALIZED);
    }

    public void prefetch() {
        advanceTo(PREFETCHED);
    }

    public void start() {
        synchronized (PlayerEvents.LOCK) {
            advanceTo(PREFETCHED);
            play();
            PlayerEvents.hold(this);
        }
    }

    public void stop() {
        checkOpen();
        pause();
    }

    public void deallocate() {
        synchronized (PlayerEvents.LOCK) {
            stop();
            state = Math.min(state, REALIZED);
        }
    }

    public void close() {
        synchronized (PlayerEvents.LOCK) {
            state = CLOSED;
            if (midi != null) {
                midi.silence(-1, -1);
            }
            release();
            PlayerEvents.hold(this);
        }
    }

    public long setMediaTime(long now) {
        checkRealized();
        return seek(now);
    }

    public long getMediaTime() {
        checkOpen();
        return position();
    }

    public long getDuration() {
        checkOpen();
        return duration();
    }

    public String getContentType() {
        checkRealized();
        return contentType;
    }

    public void setLoopCount(int count) {
        checkOpen();
        setLoops(count);
    }

    public Control[] getControls() {
        checkRealized();
        Control other = midi == null ? (Control) tones : midi;
        return other == null ? new Control[] {volume} : new Control[] {volume, other};
    }

    public Control getControl(String controlType) {
        checkRealized();
        if (controlType == null) {
            throw new IllegalArgumentException("the control's type is null");
        }
        int start = controlType.startsWith(CONTROLS) ? CONTROLS.length() : 0;
        String name = controlType.substring(start);
        if (name.equals("VolumeControl")) {
            return volume;
        }
        if (name.equals("MIDIControl")) {
            return midi;
        }
        return name.equals("ToneControl") ? tones : null;
    }

    public void addPlayerListener(PlayerListener listener) {
        checkOpen();
        synchronized (PlayerEvents.LOCK) {
            if (listener != null && !listeners.contains(listener)) {
                PlayerEvents.listen();
                listeners.addElement(listener);
                keepEvents();
            }
        }
    }

    public void removePlayerListener(PlayerListener listener) {
        checkOpen();
        synchronized (PlayerEvents.LOCK) {
            if (listener != null) {
                listeners.removeElement(listener);
            }
        }
    }

    /** Calls the listeners. `time` is where the sound was when the event happened. */
    void tell(String event, long time) {
        Object data = new Long(time);
        if (event == PlayerListener.VOLUME_CHANGED) {
            data = volume;
        } else if (event == PlayerListener.CLOSED) {
            data = null;
        }
        PlayerListener[] all;
        synchronized (PlayerEvents.LOCK) {
            all = new PlayerListener[listeners.size()];
            listeners.copyInto(all);
        }
        for (int i = 0; i < all.length; i++) {
            try {
                all[i].playerUpdate(this, event, data);
            } catch (Throwable failure) {
                Failures.log(failure);
            }
        }
    }

    private void advanceTo(int goal) {
        synchronized (PlayerEvents.LOCK) {
            checkOpen();
            state = Math.max(state, goal);
        }
    }

    private void checkOpen() {
        if (state == CLOSED) {
            throw new IllegalStateException("the player is closed");
        }
    }

    private void checkRealized() {
        checkOpen();
        if (state == UNREALIZED) {
            throw new IllegalStateException("the player is not realised");
        }
    }

    private final class Volume implements VolumeControl {
        public void setMute(boolean mute) {
            setMuted(mute);
            PlayerEvents.hold(ClipPlayer.this);
        }

        public boolean isMuted() {
            return getMuted();
        }

        public int setLevel(int level) {
            setVolume(level);
            PlayerEvents.hold(ClipPlayer.this);
            return getVolume();
        }

        public int getLevel() {
            return getVolume();
        }
    }

    private final class Tones implements ToneControl {
        public void setSequence(byte[] sequence) {
            checkOpen();
            if (state == PREFETCHED) {
                throw new IllegalStateException("the player is prefetched");
            }
            setTones(sequence);
        }
    }

    /** Whether it plays, or has events that its listeners have yet to hear. */
    native boolean isBusy();

    /** Makes the phone's player, and returns the content type. */
    private native String open(byte[] file) throws MediaException;

    private native void release();

    private native void keepEvents();

    private native void play();

    private native void pause();

    private native boolean isPlaying();

    private native long seek(long time);

    private native long position();

    private native long duration();

    private native void setLoops(int count);

    native void setTones(byte[] sequence);

    native void setVolume(int level);

    native int getVolume();

    native void setMuted(boolean muted);

    native boolean getMuted();
}
