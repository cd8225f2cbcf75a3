//! General MIDI, through the embedded bank.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use candybar_midp::host::MidiMessage;
use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};

use super::{RATE, frames};

/// Messages take effect between blocks of this many frames.
const BLOCK: usize = 64;
const NOTE_ON: u8 = 0x90;

static BANK: LazyLock<Option<Arc<SoundFont>>> = LazyLock::new(|| {
    SoundFont::new(&mut &include_bytes!("bank/sf_GMbank.sf2")[..]).ok().map(Arc::new)
});

/// The samples of a piece, from a time on. They go on for ever.
pub fn samples(
    messages: &[MidiMessage],
    from: Duration,
) -> Option<impl Iterator<Item = f32> + use<>> {
    let mut settings = SynthesizerSettings::new(RATE.get() as i32);
    // Phones had neither, and they cost most of the time.
    settings.enable_reverb_and_chorus = false;
    let mut synthesizer = Synthesizer::new(BANK.as_ref()?, &settings).ok()?;
    // A full arrangement peaks well above one note, so leave it room.
    synthesizer.set_master_volume(0.4);

    // What was skipped still sets instruments and controllers, but sounds no note.
    let is_kept = |message: &&MidiMessage| message.at >= from || message.bytes[0] & 0xF0 != NOTE_ON;
    let mut messages =
        messages.iter().filter(is_kept).copied().collect::<Vec<_>>().into_iter().peekable();
    Some((frames(from)..).step_by(BLOCK).flat_map(move |frame| {
        while let Some(message) = messages.next_if(|message| frames(message.at) <= frame) {
            let [status, first, second] = message.bytes.map(i32::from);
            synthesizer.process_midi_message(status & 0x0F, status & 0xF0, first, second);
        }
        let (mut left, mut right) = ([0.0; BLOCK], [0.0; BLOCK]);
        synthesizer.render(&mut left, &mut right);
        left.into_iter().zip(right).flat_map(<[f32; 2]>::from)
    }))
}
