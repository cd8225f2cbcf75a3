//! The speaker, through rodio's own output.

use std::sync::mpsc::Receiver;

use candybar_midp::host::SoundEvent;

use super::mix::Mix;

/// Plays events until their sender is gone.
pub fn play(events: &Receiver<SoundEvent>) -> anyhow::Result<()> {
    let mut sink = rodio::DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);
    let mut mix = Mix::new(sink.mixer().clone());
    events.iter().for_each(|event| mix.apply(event));
    Ok(())
}
