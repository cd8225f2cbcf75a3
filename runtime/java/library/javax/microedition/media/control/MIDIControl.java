package javax.microedition.media.control;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

/** Plays a synthesizer message by message. It is from JSR 135. */
public interface MIDIControl extends Control {
    int NOTE_ON = 0x90;
    int CONTROL_CHANGE = 0xB0;

    void shortMidiEvent(int type, int data1, int data2);

    int longMidiEvent(byte[] data, int offset, int length);

    void setProgram(int channel, int bank, int program);

    void setChannelVolume(int channel, int volume);

    int getChannelVolume(int channel);

    boolean isBankQuerySupported();

    int[] getProgram(int channel) throws MediaException;

    int[] getBankList(boolean custom) throws MediaException;

    int[] getProgramList(int bank) throws MediaException;

    String getProgramName(int bank, int program) throws MediaException;

    String getKeyName(int bank, int program, int key) throws MediaException;
}
