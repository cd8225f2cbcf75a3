//! Turning the phone's sound events into samples, for the speaker or a WAV file.

mod midi;
mod mix;
#[cfg(all(target_os = "linux", not(feature = "playback")))]
#[path = "alsa/mod.rs"]
mod output;
#[cfg(any(not(target_os = "linux"), feature = "playback"))]
#[path = "playback.rs"]
mod output;
mod sampled;
mod source;
#[cfg(test)]
mod tests;
mod tones;
mod wav;

use std::num::NonZero;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use candybar_midp::host::SoundEvent;
use rodio::{ChannelCount, SampleRate};

pub use self::wav::WavFile;
use crate::terminal;

const CHANNELS: ChannelCount = NonZero::new(2).unwrap();
const RATE: SampleRate = NonZero::new(44_100).unwrap();

/// The number of frames in a length of time.
fn frames(length: Duration) -> u64 {
    (length.as_nanos() * u128::from(RATE.get()) / 1_000_000_000) as u64
}

fn to_pcm(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}

/// The host's speaker. Its thread starts with the first sound, and ends if there is no device.
#[derive(Default)]
pub struct Speaker(Option<(Sender<SoundEvent>, JoinHandle<()>)>);

impl Speaker {
    pub fn send(&mut self, event: SoundEvent) {
        if self.0.is_none() && matches!(event, SoundEvent::Play { .. }) {
            let (sender, events) = mpsc::channel();
            let thread = thread::spawn(move || {
                if let Err(error) = output::play(&events) {
                    terminal::say(format!("playing on without sound: {error}"));
                }
            });
            self.0 = Some((sender, thread));
        }
        if let Some((sender, _)) = &self.0 {
            sender.send(event).ok();
        }
    }
}

impl Drop for Speaker {
    /// Gives the device a moment to close in good order. One that hangs must not hold the phone up.
    fn drop(&mut self) {
        let Some((sender, thread)) = self.0.take() else { return };
        drop(sender);
        for _ in (0..50).take_while(|_| !thread.is_finished()) {
            thread::sleep(Duration::from_millis(5));
        }
    }
}
