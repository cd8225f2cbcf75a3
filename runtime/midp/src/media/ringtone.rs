//! Nokia's ringing tones, in the packed form that was sent over the air.

use std::time::Duration;

use super::tones::MAX_NOTES;
use crate::Note;

/// After the count of commands: "ringing tone" and then "sound", or "Unicode" before it.
pub(super) const STARTS: [&[u8]; 2] = [&[0x4A, 0x3A], &[0x4A, 0x44, 0x3A]];

/// Quarter notes a minute, by their codes.
const TEMPOS: [u32; 32] = [
    25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225, 250,
    285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900,
];
const BASIC_SONG: u32 = 1;
const TEMPORARY_SONG: u32 = 2;
/// The C of the lowest scale, whose A is 440 Hz.
const LOWEST_C: u32 = 60;
/// The volume's code at and above which a tone is at its loudest. It is also the default.
const LOUD: u32 = 7;

#[derive(Clone, Copy)]
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<u32> {
        let bit = |at: usize| Some(u32::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1));
        let value = (self.at..self.at + count).try_fold(0, |value, at| Some(value << 1 | bit(at)?));
        self.at += count;
        value
    }
}

/// The notes so far, and the settings for the next.
struct Song {
    notes: Vec<Note>,
    /// How many more instructions to follow, since repeats multiply them.
    budget: usize,
    scale: u32,
    /// The eighths of a note's length that are silent.
    gap: u32,
    tempo: u32,
    volume: u32,
}

/// The notes of a ringing tone, as far as it parses.
pub(super) fn parse(bytes: &[u8]) -> Vec<Note> {
    let mut song = Song {
        notes: Vec::new(),
        budget: MAX_NOTES / 2,
        scale: 1,
        gap: 1,
        tempo: 63,
        volume: LOUD,
    };
    song.read(bytes);
    song.notes
}

impl Song {
    fn read(&mut self, bytes: &[u8]) -> Option<()> {
        let is_unicode = bytes.get(1..)?.starts_with(STARTS[1]);
        let mut bits = Bits { bytes, at: if is_unicode { 31 } else { 23 } };
        match bits.take(3)? {
            BASIC_SONG => bits.at += bits.take(4)? as usize * if is_unicode { 16 } else { 8 },
            TEMPORARY_SONG => {}
            _ => return None,
        }
        let mut patterns = [None; 4];
        for _ in 0..bits.take(8)? {
            bits.take(3).filter(|&header| header == 0)?;
            let (id, repeats, length) = (bits.take(2)? as usize, bits.take(4)?, bits.take(8)?);
            // A pattern of no length is the earlier one with its id.
            if length > 0 {
                patterns[id] = Some((bits, length));
            }
            let (start, count) = patterns[id]?;
            for _ in 0..=repeats {
                let mut pass = start;
                (0..count).try_for_each(|_| self.follow(&mut pass))?;
                bits.at = bits.at.max(pass.at);
            }
        }
        Some(())
    }

    fn follow(&mut self, bits: &mut Bits) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        match bits.take(3)? {
            1 => self.add(bits.take(4)?, bits.take(3)?, bits.take(2)?),
            2 => self.scale = bits.take(2)?,
            // Natural, continuous and staccato.
            3 => self.gap = [1, 0, 4, 1][bits.take(2)? as usize],
            4 => self.tempo = TEMPOS[bits.take(5)? as usize],
            5 => self.volume = bits.take(4)?,
            _ => return None,
        }
        Some(())
    }

    fn add(&mut self, value: u32, halvings: u32, modifier: u32) {
        // Plain, dotted, double-dotted and a triplet's.
        let twelfths = [12, 18, 21, 8][modifier as usize];
        let length = Duration::from_secs(4 * 60) * twelfths / ((12 * self.tempo) << halvings);
        let gap = if (1..=12).contains(&value) { length * self.gap / 8 } else { length };
        let pitch = (LOWEST_C + 12 * self.scale + value - 1) as u8;
        let volume = (100 * self.volume.min(LOUD) / LOUD) as u8;
        let parts =
            [Note { pitch, length: length - gap, volume }, Note { length: gap, ..Note::rest(0) }];
        self.notes.extend(parts.into_iter().filter(|part| !part.length.is_zero()));
    }
}
