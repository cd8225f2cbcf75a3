//! Filming the screen: which frames go into a GIF, and for how long each shows.

use std::fs::File;
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use candybar_midp::{Anchor, Color, Image, Size};

use super::gif::Writer;
use crate::files::cannot_write;

/// The format counts in hundredths of a second, and viewers slow down a frame of less than two.
const TICK_MILLIS: u128 = 10;
const SHORTEST: u64 = 2;
/// How many frames may wait for the encoder, before the phone waits for it.
const BACKLOG: usize = 4;

/// A GIF in the making. Another thread encodes it, so that play stays smooth.
pub struct Film {
    pub path: PathBuf,
    /// That of the first frame, since a jar may get another screen as it is launched.
    size: Option<Size>,
    /// How much has been filmed.
    length: Duration,
    /// The newest frame, and the tick when it appeared. It is sent once its end is known.
    pending: Option<(Image, u64)>,
    /// The phone's number for that frame.
    number: Option<u64>,
    frames: SyncSender<(Image, u64)>,
    encoder: JoinHandle<Result<()>>,
}

impl Film {
    pub fn new(path: PathBuf, file: File) -> Self {
        let (frames, backlog) = mpsc::sync_channel::<(Image, u64)>(BACKLOG);
        let encoder = std::thread::spawn(move || {
            let mut backlog = backlog.into_iter().peekable();
            let size = backlog.peek().map_or(Size::new(1, 1), |(first, _)| first.size());
            let mut writer = Writer::new(file, size)?;
            backlog.try_for_each(|(frame, ticks)| writer.add(frame.pixels(), ticks))?;
            writer.finish()
        });
        Self {
            path,
            size: None,
            length: Duration::ZERO,
            pending: None,
            number: None,
            frames,
            encoder,
        }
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
        let (frame, now) = (fitted(frame, *self.size.get_or_insert(frame.size())), self.now());
        match self.pending.take() {
            Some((last, since)) if last.pixels() == frame.pixels() || now - since < SHORTEST => {
                self.pending = Some((frame, since));
                true
            }
            last => {
                self.pending = Some((frame, now));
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
}

/// A GIF has one size, so another screen goes in its middle.
fn fitted(frame: &Image, size: Size) -> Image {
    let other = (frame.size() != size).then(|| Image::filled(size, Color::BLACK));
    let Some(Ok(mut canvas)) = other else { return frame.clone() };
    let Size { width, height } = frame.size();
    let part = |room: i32, side: i32| room * width.max(height) / side;
    let shrunk = frame.shrunk(part(size.width, width).min(part(size.height, height)));
    canvas.graphics().draw_image(&shrunk, (size.width / 2, size.height / 2), Anchor::Center);
    canvas
}
