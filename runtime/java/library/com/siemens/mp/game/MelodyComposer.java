package com.siemens.mp.game;

import candybar.Bounds;
import candybar.Sounds;

/** Gathers the notes of a {@link Melody}. */
public class MelodyComposer {
    public static final int
            TONE_C0 = 0, TONE_CIS0 = 1, TONE_D0 = 2, TONE_DIS0 = 3,
            TONE_E0 = 4, TONE_F0 = 5, TONE_FIS0 = 6, TONE_G0 = 7,
            TONE_GIS0 = 8, TONE_A0 = 9, TONE_AIS0 = 10, TONE_H0 = 11,
            TONE_C1 = 12, TONE_CIS1 = 13, TONE_D1 = 14, TONE_DIS1 = 15,
            TONE_E1 = 16, TONE_F1 = 17, TONE_FIS1 = 18, TONE_G1 = 19,
            TONE_GIS1 = 20, TONE_A1 = 21, TONE_AIS1 = 22, TONE_H1 = 23,
            TONE_C2 = 24, TONE_CIS2 = 25, TONE_D2 = 26, TONE_DIS2 = 27,
            TONE_E2 = 28, TONE_F2 = 29, TONE_FIS2 = 30, TONE_G2 = 31,
            TONE_GIS2 = 32, TONE_A2 = 33, TONE_AIS2 = 34, TONE_H2 = 35,
            TONE_C3 = 36, TONE_CIS3 = 37, TONE_D3 = 38, TONE_DIS3 = 39,
            TONE_E3 = 40, TONE_F3 = 41, TONE_FIS3 = 42, TONE_G3 = 43,
            TONE_GIS3 = 44, TONE_A3 = 45, TONE_AIS3 = 46, TONE_H3 = 47,
            TONE_C4 = 48, TONE_CIS4 = 49, TONE_D4 = 50, TONE_DIS4 = 51,
            TONE_E4 = 52, TONE_F4 = 53, TONE_FIS4 = 54, TONE_G4 = 55,
            TONE_GIS4 = 56, TONE_A4 = 57;
    public static final int
            TONE_PAUSE = 58, NO_TONE = 59, TONE_STOP = 60,
            TONE_REPEAT = 61, TONE_REPEV = 62, TONE_REPON = 63,
            TONE_MARK = 64, TONE_REPEAT_MARK = 65, TONE_REPEV_MARK = 66,
            TONE_REPON_MARK = 67;
    public static final int
            TONELENGTH_1_1 = 0, TONELENGTH_1_2 = 1, TONELENGTH_1_4 = 2,
            TONELENGTH_1_8 = 3, TONELENGTH_1_16 = 4, TONELENGTH_1_32 = 5,
            TONELENGTH_1_64 = 6, TONELENGTH_DOTTED_1_1 = 7, TONELENGTH_DOTTED_1_2 = 8,
            TONELENGTH_DOTTED_1_4 = 9, TONELENGTH_DOTTED_1_8 = 10, TONELENGTH_DOTTED_1_16 = 11,
            TONELENGTH_DOTTED_1_32 = 12, TONELENGTH_DOTTED_1_64 = 13;
    public static final int BPM = 60;

    private static final int MOST_NOTES = 1024;

    /** A tone and its length, for each note. */
    private final int[] pairs = new int[2 * MOST_NOTES];
    private int used;
    private int beatsAMinute = BPM;

    public MelodyComposer() {}

    public MelodyComposer(int[] notes, int beatsAMinute) {
        used = Math.min(notes.length & ~1, pairs.length);
        System.arraycopy(notes, 0, pairs, 0, used);
        this.beatsAMinute = beatsAMinute;
    }

    public static int maxLength() {
        return MOST_NOTES;
    }

    public void setBPM(int beatsAMinute) {
        this.beatsAMinute = beatsAMinute;
    }

    public void appendNote(int tone, int length) throws Exception {
        Bounds.require("tone", tone, TONE_C0, TONE_REPON_MARK);
        Bounds.require("number of notes", used / 2 + 1, 1, MOST_NOTES);
        pairs[used++] = tone;
        pairs[used++] = length;
    }

    public int length() {
        return used / 2;
    }

    public void resetMelody() {
        used = 0;
    }

    public Melody getMelody() {
        int[] notes = new int[used];
        System.arraycopy(pairs, 0, notes, 0, used);
        return new Melody(Sounds.ofMelody(notes, beatsAMinute));
    }
}
