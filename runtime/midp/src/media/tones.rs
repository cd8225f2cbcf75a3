//! Notes, and the tone sequences of MIDP's `ToneControl`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Blocks that play blocks multiply, so a short sequence could otherwise fill the memory.
pub(super) const MAX_NOTES: usize = 100_000;

const SILENCE: i8 = -1;
pub(super) const VERSION: i8 = -2;
const TEMPO: i8 = -3;
const RESOLUTION: i8 = -4;
const BLOCK_START: i8 = -5;
const BLOCK_END: i8 = -6;
const PLAY_BLOCK: i8 = -7;
const SET_VOLUME: i8 = -8;
const REPEAT: i8 = -9;

/// A tone or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The MIDI note number, where 60 is middle C and 69 is 440 Hz.
    pub pitch: u8,
    /// How long it lasts.
    pub length: Duration,
    /// From 0, a rest, to 100.
    pub volume: u8,
}

impl Note {
    /// A tone at full volume.
    pub const fn new(pitch: u8, millis: u64) -> Self {
        Self { pitch, length: Duration::from_millis(millis), volume: 100 }
    }

    /// A silence.
    pub const fn rest(millis: u64) -> Self {
        Self { volume: 0, ..Self::new(0, millis) }
    }

    /// The pitch in hertz.
    pub fn frequency(self) -> f64 {
        440.0 * ((f64::from(self.pitch) - 69.0) / 12.0).exp2()
    }
}

#[derive(Clone, Copy)]
enum Step {
    Tone { pitch: i8, units: i8 },
    Volume(i8),
}

/// The notes of a tone sequence.
pub(super) fn parse(bytes: &[u8]) -> Result<Vec<Note>, String> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut pairs = pairs.iter().map(|pair| pair.map(|byte| byte as i8)).peekable();
    if pairs.next() != Some([VERSION, 1]) || !odd.is_empty() {
        return Err("a tone sequence is pairs of bytes, and starts with version 1".into());
    }
    let tempo =
        pairs.next_if(|pair| matches!(pair, [TEMPO, 5..=127])).map_or(30, |[_, tempo]| tempo);
    let resolution =
        pairs.next_if(|pair| matches!(pair, [RESOLUTION, 1..=127])).map_or(64, |[_, parts]| parts);

    let mut blocks: BTreeMap<i8, Vec<Step>> = BTreeMap::new();
    let (mut steps, mut open_block, mut total) = (Vec::new(), None, 0);
    while let Some(pair) = pairs.next() {
        let before = steps.len();
        match pair {
            [pitch @ SILENCE..=127, units @ 1..=127] => steps.push(Step::Tone { pitch, units }),
            [SET_VOLUME, volume @ 0..=100] => steps.push(Step::Volume(volume)),
            [REPEAT, times @ 2..=127] => match pairs.next() {
                Some([pitch @ SILENCE..=127, units @ 1..=127]) => {
                    steps.extend([Step::Tone { pitch, units }].repeat(times as usize))
                }
                _ => return Err("a repeat in the tone sequence has no tone".into()),
            },
            [BLOCK_START, block @ 0..=127] if open_block.is_none() && steps.is_empty() => {
                open_block = Some(block)
            }
            [BLOCK_END, block] if open_block.take() == Some(block) => {
                drop(blocks.insert(block, std::mem::take(&mut steps)))
            }
            [PLAY_BLOCK, block] if blocks.contains_key(&block) => steps.extend(&blocks[&block]),
            [first, second] => {
                return Err(format!("{first}, {second} is out of place in a tone sequence"));
            }
        }
        total += steps.len().saturating_sub(before);
        if total > MAX_NOTES {
            return Err(format!("the tone sequence has more than {MAX_NOTES} notes"));
        }
    }
    if open_block.is_some() || steps.is_empty() {
        return Err("the tone sequence ends too soon".into());
    }

    // The tempo is in whole notes a minute.
    let length =
        |units: i8| Duration::from_secs(60) * units as u32 / (tempo as u32 * resolution as u32);
    let (mut notes, mut volume) = (Vec::new(), 100);
    for step in steps {
        match step {
            Step::Volume(new) => volume = new as u8,
            Step::Tone { pitch: SILENCE, units } => {
                notes.push(Note { length: length(units), ..Note::rest(0) })
            }
            Step::Tone { pitch, units } => {
                notes.push(Note { pitch: pitch as u8, length: length(units), volume })
            }
        }
    }
    Ok(notes)
}
