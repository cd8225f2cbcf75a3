//! WAV and MP3 files, decoded as they play.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::time::Duration;

use candybar_midp::Clip;
use candybar_midp::host::Audio;
use rodio::source::UniformSourceIterator;
use rodio::{Decoder, Source};

use super::source::Steady;
use super::{CHANNELS, RATE};

/// A clip's file. It is shared and not copied, since it may be megabytes that loop.
struct File(Clip);

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        if let Audio::Sampled(file) = self.0.audio() { file } else { &[] }
    }
}

/// The samples of a clip's file, from a time on.
pub fn samples(clip: &Clip, from: Duration) -> Option<impl Iterator<Item = f32> + use<>> {
    // rodio panics on an MP3 file in which it finds no frame to decode.
    let decoder = catch_unwind(|| Decoder::new(Cursor::new(File(clip.clone())))).ok()?.ok()?;
    // The decoder calls each packet a span. rodio would start resampling afresh with each, which
    // clicks and loses time, and would take an MP3 file's empty first packet for the end.
    let steady =
        Steady { channels: decoder.channels(), rate: decoder.sample_rate(), samples: decoder };
    Some(UniformSourceIterator::new(steady.skip_duration(from), CHANNELS, RATE))
}
