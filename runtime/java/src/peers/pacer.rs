//! Holding a game that never sleeps to a phone's frame rate.

use std::ops::Range;
use std::time::Duration;

use candybar_midp::Device;
use serde::{Deserialize, Serialize};

/// A schedule of frames. One frame may come early, so an answer to a key never waits, and a game
/// that has rested since its last frame keeps its own time.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Pacer {
    /// The next frame's place in the schedule.
    next: Duration,
    last_frame: Duration,
    /// How long all threads have slept since the last frame.
    rested: Duration,
    /// Whether the next frame has been asked for. The wait for it is no rest of the game's own.
    asked: bool,
}

fn period(device: &Device) -> Duration {
    Duration::from_secs(1) / u32::from(device.frame_rate.get())
}

impl Pacer {
    pub fn note_idle(&mut self, span: Range<Duration>) {
        self.rested += span.end.saturating_sub(span.start.max(self.last_frame));
    }

    /// Asks for a frame, and gives the earliest time for it.
    pub fn ask(&mut self, device: &Device) -> Duration {
        // A shorter sleep is meant to let other threads run, and not to set the pace.
        if !std::mem::replace(&mut self.asked, true) && self.rested >= period(device) * 2 / 5 {
            self.next = Duration::ZERO;
        }
        self.next.saturating_sub(period(device))
    }

    pub fn note_frame(&mut self, device: &Device, at: Duration) {
        *self =
            Self { next: self.next.max(at) + period(device), last_frame: at, ..Self::default() };
    }
}
