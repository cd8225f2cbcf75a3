//! One MIDlet's save states on disk: a file for each slot.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use candybar_midp::host::Suite;
use candybar_midp::{Clock, DateTime};
use candybar_phone::{Card, Label, Slot};

use crate::files;

const NUMBERED: u8 = 5;

#[derive(PartialEq)]
pub struct Slots(PathBuf);

impl Slots {
    pub fn new(folder: &Path, suite: &Suite, midlet: &str) -> Self {
        Self(folder.join(files::stem(midlet, &[&suite.name, &suite.vendor, &suite.class, midlet])))
    }

    pub fn path(&self, slot: Slot) -> PathBuf {
        self.0.join(match slot {
            Slot::Numbered(number) => format!("{number}.state"),
            Slot::BeforeLoad => "before-load.state".into(),
            Slot::Closed => "closed.state".into(),
        })
    }

    /// The state that the next launch offers. Once it has been offered, it is [`Slot::Closed`].
    pub fn offer(&self) -> PathBuf {
        self.0.join("continue.state")
    }

    pub fn withdraw_offer(&self) -> io::Result<()> {
        fs::rename(self.offer(), self.path(Slot::Closed))
    }

    /// The numbered slot that was saved to last, or else the first.
    pub fn newest(&self) -> Slot {
        numbered().rev().max_by_key(|&slot| modified(&self.path(slot))).unwrap_or(Slot::Numbered(1))
    }

    pub fn cards(&self, clock: Clock) -> Vec<(Slot, Option<Card>)> {
        let all = numbered().chain([Slot::BeforeLoad, Slot::Closed]);
        all.map(|slot| (slot, card(&self.path(slot), clock))).collect()
    }

    /// Writes one of its files. The game's lock on its saves keeps other writers away.
    pub fn write(&self, path: &Path, state: &[u8]) -> io::Result<()> {
        files::create_folder(&self.0)?;
        files::sweep_drafts(path);
        files::replace(path, state)
    }
}

fn numbered() -> impl DoubleEndedIterator<Item = Slot> {
    (1..=NUMBERED).map(Slot::Numbered)
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    files::read(File::open(path)?)
}

/// What a list shows of a state, if there is one.
pub fn card(path: &Path, clock: Clock) -> Option<Card> {
    let time = written(path, clock)?;
    let label = read(path).ok().and_then(|state| Label::of(&state).ok());
    Some(Card { picture: label.map(|label| label.picture), time })
}

/// When a file was written, in the zone of a clock.
pub fn written(path: &Path, clock: Clock) -> Option<DateTime> {
    let since_1970 = modified(path)?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Some(Clock::new(0, clock.utc_offset_seconds()).at(since_1970).local())
}
