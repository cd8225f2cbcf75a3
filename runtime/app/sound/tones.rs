//! The phone's beep.

use std::f64::consts::TAU;
use std::time::Duration;

use candybar_midp::Note;

use super::{CHANNELS, RATE, frames};

const LOUDNESS: f64 = 0.22;
/// Each note fades in and out over this many frames, so that it doesn't click.
const FADE: u64 = 88;

/// The samples of some notes, from a time on.
pub fn samples(notes: Vec<Note>, from: Duration) -> impl Iterator<Item = f32> {
    let (mut elapsed, skipped) = (Duration::ZERO, frames(from));
    let mono = notes.into_iter().flat_map(move |note| {
        let start = frames(elapsed);
        elapsed = elapsed.saturating_add(note.length);
        let (len, step) = (frames(elapsed) - start, TAU * note.frequency() / f64::from(RATE.get()));
        let level = LOUDNESS * f64::from(note.volume.min(100)) / 100.0;
        (skipped.saturating_sub(start)..len).map(move |frame| {
            // A third harmonic makes it reedy, like a buzzer, unless that is too high to carry.
            let phase = step * frame as f64;
            let wave =
                phase.sin() + if 3.0 * step < TAU / 2.0 { (3.0 * phase).sin() / 4.0 } else { 0.0 };
            (wave * level * frame.min(len - frame).min(FADE) as f64 / FADE as f64) as f32
        })
    });
    mono.flat_map(|sample| [sample; CHANNELS.get() as usize])
}
