//! Filming the screen: which frames go into a GIF, and for how long each shows.

use std::fs::File;
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use candybar_midp::{Anchor, Color, Image, Size};

use super::cannot_write;
use super::gif::Writer;

/// The format counts in hundredths of a second, and viewers slow down a frame of less than two.
const TICK_MILLIS: u128 = 10;
const SHORTEST: u64 = 2;
/// How many frames may wait for the encoder, before the phone waits for it.
const BACKLOG: usize = 4;

/// A GIF in the making. Another thread encodes it, so that play stays smooth.
pub struct Film {
    pub path: PathBuf,
    size: Size,
    /// How much has been filmed.
    length: Duration,
    /// The newest frame's pixels, and the tick when it appeared. It is sent once its end is known.
    pending: Option<(Vec<u32>, u64)>,
    /// The phone's number for that frame.
    number: Option<u64>,
    frames: SyncSender<(Vec<u32>, u64)>,
    encoder: JoinHandle<Result<()>>,
}

impl Film {
    pub fn new(path: PathBuf, file: File, size: Size) -> Self {
        let (frames, backlog) = mpsc::sync_channel(BACKLOG);
        let encoder = std::thread::spawn(move || {
            let mut writer = Writer::new(file, size)?;
            backlog.into_iter().try_for_each(|(pixels, ticks)| writer.add(pixels, ticks))?;
            writer.finish()
        });
        Self { path, size, length: Duration::ZERO, pending: None, number: None, frames, encoder }
    }

    /// Lets the last frame show for longer.
    pub fn roll(&mut self, time: Duration) {
        self.length += time;
    }

    /// Takes what the screen shows now, and says whether the file can still be written.
    pub fn add(&mut self, number: u64, frame: &Image) -> bool {
        if self.number.replace(number) == Some(number) {
            return true;
        }
        let (pixels, now) = (self.fitted(frame), self.now());
        match self.pending.take() {
            Some((last, since)) if last == pixels || now - since < SHORTEST => {
                self.pending = Some((pixels, since));
                true
            }
            last => {
                self.pending = Some((pixels, now));
                last.is_none_or(|(last, since)| self.frames.send((last, now - since)).is_ok())
            }
        }
    }

    pub fn finish(mut self) -> Result<()> {
        if let Some((last, since)) = self.pending.take() {
            // An encoder that has stopped gives its reason below.
            self.frames.send((last, (self.now() - since).max(SHORTEST))).ok();
        }
        drop(self.frames);
        let result = self.encoder.join().unwrap_or_else(|_| Err(anyhow!("the encoder failed")));
        result.with_context(|| cannot_write(&self.path))
    }

    fn now(&self) -> u64 {
        (self.length.as_millis() / TICK_MILLIS) as u64
    }

    /// A GIF has one size, so the screen of another skin goes in its middle.
    fn fitted(&self, frame: &Image) -> Vec<u32> {
        let Size { width, height } = self.size;
        let other = (frame.size() != self.size).then(|| Image::filled(self.size, Color::BLACK));
        let Some(Ok(mut canvas)) = other else { return frame.pixels().into() };
        let shrunk = frame.shrunk(width.min(height));
        let fits = frame.width() <= width && frame.height() <= height;
        let (frame, middle) = (if fits { frame } else { &shrunk }, (width / 2, height / 2));
        canvas.graphics().draw_image(frame, middle, Anchor::Center);
        canvas.pixels().into()
    }
}
