//! The speaker, through rodio's own output.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use candybar_midp::host::SoundEvent;
use rodio::mixer::MixerSource;
use rodio::{CpalError, CpalErrorKind, DeviceSinkBuilder, MixerDeviceSink};

use super::mix::Mix;
use super::source::Steady;
use super::{CHANNELS, RATE};

/// How often a stream is checked, and how long the system has to choose a device for the next.
const PAUSE: Duration = Duration::from_millis(200);

/// Plays events until their sender is gone. Windows and macOS spoil a stream when headphones come
/// or go, so the voices outlive it and go on in the next.
pub fn play(events: &Receiver<SoundEvent>) -> Result<()> {
    let (mut mix, source) = Mix::new();
    let source = Arc::new(Mutex::new(source));
    loop {
        let stream = Stream::open(source.clone())?;
        while !stream.is_spoiled.load(Ordering::Relaxed) {
            match events.recv_timeout(PAUSE) {
                Ok(event) => mix.apply(event),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
        drop(stream);
        std::thread::sleep(PAUSE);
    }
}

/// The default device, playing.
struct Stream {
    _sink: MixerDeviceSink,
    is_spoiled: Arc<AtomicBool>,
}

impl Stream {
    fn open(source: Arc<Mutex<MixerSource>>) -> Result<Self> {
        let is_spoiled = Arc::new(AtomicBool::new(false));
        let flag = is_spoiled.clone();
        let on_error = move |error: CpalError| {
            use CpalErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback()?;
        sink.log_on_drop(false);
        // Whole frames, so that the next stream starts on the left. An idle mixer gives nothing.
        let frames = std::iter::from_fn(move || {
            let mut source = source.lock().ok()?;
            let sample = |_| source.next().unwrap_or(0.0).clamp(-1.0, 1.0);
            Some([(); CHANNELS.get() as usize].map(sample))
        });
        sink.mixer().add(Steady { samples: frames.flatten(), channels: CHANNELS, rate: RATE });
        Ok(Self { _sink: sink, is_spoiled })
    }
}
