//! General MIDI, through the embedded bank.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use candybar_midp::host::MidiMessage;
use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};

use super::{RATE, frames};

/// Messages take effect between blocks of this many frames.
const BLOCK: usize = 64;
const NOTE_ON: u8 = 0x90;
const CONTROLLER: u8 = 0xB0;
const BANK_SELECT: u8 = 0;
/// The controllers that choose a registered parameter and set it, and two such parameters.
const PARAMETER: u8 = 100;
const DATA: u8 = 6;
const BEND_RANGE: u8 = 0;
const COARSE_TUNING: u8 = 2;
/// The most semitones that either may raise a note by. The synthesizer reads past its bank when one
/// step through a sample is longer than the sample's loop.
const RISE: u8 = 12;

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
    let mut messages: Vec<_> = messages.iter().filter(is_kept).copied().collect();
    confine(&mut messages);
    let mut messages = messages.into_iter().peekable();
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

/// Keeps a piece to the General MIDI instruments, and to the pitches that they can play.
fn confine(messages: &mut [MidiMessage]) {
    let mut parameters = [None; 16];
    for MidiMessage { bytes: [status, controller, value], .. } in messages {
        let parameter = &mut parameters[usize::from(*status & 0x0F)];
        match (*status & 0xF0, *controller, *parameter) {
            (CONTROLLER, BANK_SELECT, _) => *value = 0,
            (CONTROLLER, PARAMETER, _) => *parameter = Some(*value),
            (CONTROLLER, DATA, Some(BEND_RANGE)) => *value = RISE.min(*value),
            (CONTROLLER, DATA, Some(COARSE_TUNING)) => *value = (64 + RISE).min(*value),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rustysynth::LoopMode;

    use super::*;

    #[test]
    fn no_note_of_the_bank_can_be_raised_until_it_outruns_its_loop() {
        let bank = BANK.as_ref().unwrap();
        let general =
            bank.get_presets().iter().filter(|preset| preset.get_bank_number() % 128 == 0);
        for outer in general.flat_map(|preset| preset.get_regions()) {
            let instrument = &bank.get_instruments()[outer.get_instrument_id()];
            for inner in instrument.get_regions() {
                let key = outer.get_key_range_end().min(inner.get_key_range_end());
                let is_heard = key >= outer.get_key_range_start().max(inner.get_key_range_start());
                let length = inner.get_sample_end_loop() - inner.get_sample_start_loop();
                if !is_heard || length <= 0 || inner.get_sample_modes() == LoopMode::NoLoop {
                    continue;
                }
                // The fine part of a bend's range, fine tuning and vibrato add under 3 semitones.
                let above_root = key + 2 * i32::from(RISE) + 3 - inner.get_root_key();
                let cents = above_root * (outer.get_scale_tuning() + inner.get_scale_tuning())
                    + 100 * (outer.get_coarse_tune() + inner.get_coarse_tune());
                let rate = bank.get_sample_headers()[inner.get_sample_id()].get_sample_rate();
                let step =
                    f64::from(rate) / f64::from(RATE.get()) * (f64::from(cents) / 1200.0).exp2();
                assert!(step < f64::from(length), "{} at key {key}", instrument.get_name());
            }
        }
    }
}
