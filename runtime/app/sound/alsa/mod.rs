//! The speaker on Linux. rodio's own output can't be built without ALSA's development package, so
//! this feeds rodio's mixer to ALSA itself.

mod device;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;
use candybar_midp::host::SoundEvent;

use self::device::{Device, LATENCY};
use super::mix::Mix;
use super::{CHANNELS, frames, to_pcm};

const CHUNK: Duration = Duration::from_millis(10);
/// A device that takes all that it is given, as a file does, is kept this near to the clock.
const MOST_AHEAD: Duration = Duration::from_millis(250);

/// Plays events until their sender is gone. While nothing sounds, the device is stopped.
pub fn play(events: &Receiver<SoundEvent>) -> Result<()> {
    let mut device = Device::open()?;
    let (mut mix, mut source) = Mix::new();
    let mut chunk = vec![0; frames(CHUNK) as usize * usize::from(CHANNELS.get())];
    for first in events {
        mix.apply(first);
        let (mut played_until, mut quiet_for) = (Instant::now(), Duration::ZERO);
        // A little silence after the last voice pushes its end out of the device's buffer.
        while quiet_for <= LATENCY {
            let too_early_by = played_until.saturating_duration_since(Instant::now() + MOST_AHEAD);
            match events.recv_timeout(too_early_by) {
                Ok(event) => {
                    mix.apply(event);
                    quiet_for = Duration::ZERO;
                }
                Err(RecvTimeoutError::Timeout) => {
                    quiet_for += CHUNK;
                    chunk.fill_with(|| {
                        source.next().inspect(|_| quiet_for = Duration::ZERO).map_or(0, to_pcm)
                    });
                    device = write(device, &chunk)?;
                    played_until = (played_until + CHUNK).min(Instant::now() + MOST_AHEAD + CHUNK);
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
        device.rest();
    }
    Ok(())
}

/// Gives the device that took the samples. One that was unplugged, or whose sound server has
/// restarted, never recovers, and the default device may be another by then.
fn write(device: Device, samples: &[i16]) -> Result<Device> {
    if device.write(samples).is_ok() {
        return Ok(device);
    }
    drop(device);
    let device = Device::open()?;
    device.write(samples).map(|()| device)
}
