//! What passes between a phone and its driver about save states, rewind and speed.

use std::fmt;
use std::time::Duration;

use candybar_midp::{DateTime, Image};
use serde::{Deserialize, Serialize};

/// Something that the user wants done with the MIDlet's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Travel {
    /// [Show](crate::Phone::show_album) a page about what is kept of the running game.
    Show(Page),
    /// Save to a slot, or else to the one in use.
    Save(Option<Slot>),
    /// Load a slot, or else the one in use.
    Load(Option<Slot>),
    /// Restart with the stores of one of the [`Album`]'s backups.
    Restore(usize),
    /// Take back so much play.
    Rewind(Duration),
    /// Go on at this speed.
    Speed(Speed),
    /// Pause at the next frame.
    Step,
    /// Launch the app at this index, or offer to continue it.
    Open(usize),
    /// The answer to that offer.
    Answer {
        /// The app's index.
        app: usize,
        /// Whether to continue, rather than start afresh.
        continues: bool,
    },
}

/// A screen about save states, rewind or speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the screen's title")]
pub enum Page {
    Save,
    Load,
    Backups,
    Rewind,
    Speed,
    /// The offer to continue the app at this index from the [`Album`]'s first state.
    Continue(usize),
}

/// One of a game's places for a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    /// One that the player saves to.
    Numbered(u8),
    /// Where the game was before the last load.
    BeforeLoad,
    /// Where it was when its window last closed.
    Closed,
}

/// A state as a list shows it.
#[derive(Clone, Debug)]
pub struct Card {
    /// The screen, unless the state is damaged.
    pub picture: Option<Image>,
    /// When it was saved.
    pub time: DateTime,
}

/// What the driver keeps of one game.
#[derive(Clone, Debug, Default)]
pub struct Album {
    /// Each slot, with what is in it.
    pub slots: Vec<(Slot, Option<Card>)>,
    /// The slot in use.
    pub current: Option<Slot>,
    /// When each backup of its stores was made, newest first.
    pub backups: Vec<DateTime>,
}

/// How fast virtual time passes in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the speed")]
pub enum Speed {
    Paused = 0,
    Quarter = 1,
    Half = 2,
    #[default]
    Normal = 4,
    Double = 8,
    Quadruple = 16,
}

impl Speed {
    /// The virtual time that passes in a length of real time.
    pub fn scale(self, real: Duration) -> Duration {
        real * self as u32 / Self::Normal as u32
    }

    /// The real time that a length of virtual time takes, unless that is for ever.
    pub fn real_time(self, length: Duration) -> Option<Duration> {
        length.saturating_mul(Self::Normal as u32).checked_div(self as u32)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x", self.scale(Duration::from_secs(1)).as_secs_f32())
    }
}
