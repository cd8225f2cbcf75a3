package javax.microedition.media;

import javax.microedition.media.control.MIDIControl;

/**
 * The synthesizer of "device://midi". The speaker plays only whole clips, so each note is a MIDI
 * file of its own, with its channel's instrument and volume as they are when it begins.
 */
final class MidiDevice implements MIDIControl {
    private static final int NOTE_OFF = 0x80;
    private static final int PROGRAM_CHANGE = 0xC0;
    private static final int SYSTEM = 0xF0;
    private static final int END_OF_EXCLUSIVE = 0xF7;

    private static final int VOLUME = 7;
    private static final int ALL_SOUND_OFF = 120;
    private static final int ALL_NOTES_OFF = 123;

    private static final int CHANNELS = 16;
    private static final int DRUMS = 9;
    private static final int VOICES = 16;

    /** In half seconds. A drum rings out, and another note lasts until it is turned off. */
    private static final int DRUM_LENGTH = 3;

    private static final int NOTE_LENGTH = 30;

    /** One track at a tick a beat, up to the track's length. */
    private static final String HEADER = "MThd\0\0\0\6\0\0\0\1\0\1MTrk\0\0\0";

    private final ClipPlayer owner;
    private final int[] programs = new int[CHANNELS];
    private final int[] volumes = new int[CHANNELS];
    private final ClipPlayer[] voices = new ClipPlayer[VOICES];
    private final int[] voiceChannels = new int[VOICES];
    private final int[] voiceKeys = new int[VOICES];
    private int lastStolen;

    MidiDevice(ClipPlayer owner) {
        this.owner = owner;
        for (int i = 0; i < CHANNELS; i++) {
            volumes[i] = 100;
        }
    }

    public void shortMidiEvent(int type, int data1, int data2) {
        check(type >> 7 == 1 && type != SYSTEM && type != END_OF_EXCLUSIVE);
        check((data1 | data2) >> 7 == 0);
        int command = type & 0xF0;
        int channel = type & 0x0F;
        synchronized (PlayerEvents.LOCK) {
            if (command == NOTE_ON && data2 > 0) {
                play(channel, data1, data2);
            } else if ((command == NOTE_ON || command == NOTE_OFF) && channel != DRUMS) {
                silence(channel, data1);
            } else if (command == PROGRAM_CHANGE) {
                programs[channel] = data1;
            } else if (command == CONTROL_CHANGE && data1 == VOLUME) {
                volumes[channel] = data2;
            } else if (command == CONTROL_CHANGE
                    && (data1 == ALL_SOUND_OFF || data1 == ALL_NOTES_OFF)) {
                silence(channel, -1);
            }
        }
    }

    public int longMidiEvent(byte[] data, int offset, int length) {
        check(data != null && offset >= 0 && length >= 0 && length <= data.length - offset);
        int status = SYSTEM;
        int first = -1;
        for (int i = offset; i < offset + length; i++) {
            if (data[i] < 0) {
                status = data[i] & 0xFF;
                first = -1;
            } else if ((status & 0xE0) == PROGRAM_CHANGE) {
                shortMidiEvent(status, data[i], 0);
            } else if (first < 0) {
                first = data[i];
            } else if (status < SYSTEM) {
                shortMidiEvent(status, first, data[i]);
                first = -1;
            }
        }
        return length;
    }

    public void setProgram(int channel, int bank, int program) {
        check(channel >> 4 == 0 && bank >= -1 && bank < 1 << 14);
        shortMidiEvent(PROGRAM_CHANGE | channel, program, 0);
    }

    public void setChannelVolume(int channel, int volume) {
        check(channel >> 4 == 0);
        shortMidiEvent(CONTROL_CHANGE | channel, VOLUME, volume);
    }

    public int getChannelVolume(int channel) {
        check(channel >> 4 == 0);
        return volumes[channel];
    }

    public boolean isBankQuerySupported() {
        return false;
    }

    public int[] getProgram(int channel) throws MediaException {
        throw noQueries();
    }

    public int[] getBankList(boolean custom) throws MediaException {
        throw noQueries();
    }

    public int[] getProgramList(int bank) throws MediaException {
        throw noQueries();
    }

    public String getProgramName(int bank, int program) throws MediaException {
        throw noQueries();
    }

    public String getKeyName(int bank, int program, int key) throws MediaException {
        throw noQueries();
    }

    /** Ends the notes of a channel and a key. Either may be -1, for all. */
    void silence(int channel, int key) {
        for (int i = 0; i < VOICES; i++) {
            if (voices[i] != null
                    && (channel < 0 || voiceChannels[i] == channel)
                    && (key < 0 || voiceKeys[i] == key)) {
                voices[i].close();
                voices[i] = null;
            }
        }
    }

    private void play(int channel, int key, int velocity) {
        // Each message follows the ticks that pass before it.
        int[] track = {
            0, PROGRAM_CHANGE | channel, programs[channel],
            0, CONTROL_CHANGE | channel, VOLUME, volumes[channel],
            0, NOTE_ON | channel, key, velocity,
            channel == DRUMS ? DRUM_LENGTH : NOTE_LENGTH, NOTE_OFF | channel, key, 0
        };
        byte[] file = new byte[HEADER.length() + 1 + track.length];
        for (int i = 0; i < HEADER.length(); i++) {
            file[i] = (byte) HEADER.charAt(i);
        }
        file[HEADER.length()] = (byte) track.length;
        for (int i = 0; i < track.length; i++) {
            file[HEADER.length() + 1 + i] = (byte) track[i];
        }
        int voice = freeVoice();
        try {
            voices[voice] = new ClipPlayer(file);
        } catch (MediaException impossible) {
            throw new Error(impossible.toString());
        }
        voiceChannels[voice] = channel;
        voiceKeys[voice] = key;
        voices[voice].setVolume(owner.getMuted() ? 0 : owner.getVolume());
        voices[voice].start();
    }

    /** A voice that is silent, or else each in turn. */
    private int freeVoice() {
        for (int i = 0; i < VOICES; i++) {
            if (voices[i] == null || !voices[i].isBusy()) {
                return i;
            }
        }
        lastStolen = (lastStolen + 1) % VOICES;
        voices[lastStolen].close();
        return lastStolen;
    }

    private void check(boolean isInRange) {
        if (owner.getState() < Player.PREFETCHED) {
            throw new IllegalStateException("the player is not prefetched");
        }
        if (!isInRange) {
            throw new IllegalArgumentException("a MIDI value is out of range");
        }
    }

    private static MediaException noQueries() {
        return new MediaException("the banks can't be queried");
    }
}
