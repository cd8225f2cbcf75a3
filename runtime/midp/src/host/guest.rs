//! All that the phone knows of a MIDlet, whatever it is written in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::host::{Event, Machine, Profile};
use crate::{Image, Locale, Result, Services};

/// A guest's own state, in a form that describes itself.
pub type SavedGuest = ciborium::Value;

/// Whose record stores these are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Suite {
    /// The suite's name.
    pub name: String,
    /// Who made it.
    pub vendor: String,
    /// Its first MIDlet's class. A Rust MIDlet has none, so renaming its type loses no saves.
    pub class: String,
}

impl Suite {
    /// Whether its MIDlets are in a jar, and not written in Rust.
    pub fn is_of_a_jar(&self) -> bool {
        !self.class.is_empty()
    }
}

/// A MIDlet that can be launched.
pub trait App {
    /// The suite that it belongs to.
    fn suite(&self) -> Suite;

    /// The name on the command line, which is the same in every locale.
    fn name(&self) -> &str;

    /// The name in the launcher and in the phone's messages.
    fn title(&self, _locale: &Locale) -> &str {
        self.name()
    }

    /// The picture in the launcher.
    fn icon(&self) -> Option<Image>;

    /// The phone that it seems to be made for. A MIDlet that suits any phone has no profile, and no
    /// settings of its own in the phone's menu.
    fn profile(&self) -> Option<Profile> {
        None
    }

    /// Constructs the MIDlet.
    fn launch(&self, services: &mut Services) -> Result<Box<dyn Guest>>;

    /// Brings back what [`Guest::save`] gave.
    fn restore(&self, saved: &SavedGuest) -> Result<Box<dyn Guest>>;
}

/// A running MIDlet. [`Midlet`](crate::Midlet) describes the lifecycle calls.
pub trait Guest {
    /// It has become Active.
    fn start_app(&mut self, services: &mut Services) -> Result<()>;

    /// It has become Paused.
    fn pause_app(&mut self, services: &mut Services) -> Result<()>;

    /// It is to be destroyed.
    fn destroy_app(&mut self, services: &mut Services, unconditional: bool) -> Result<()>;

    /// Handles an event.
    fn handle(&mut self, services: &mut Services, event: Event) -> Result<()>;

    /// Has its turn once the events of this instant are handled: it paints, and its threads run.
    /// It says whether that may have led to more events.
    fn run(&mut self, services: &mut Services) -> Result<bool>;

    /// When its threads next need a turn.
    fn next_deadline(&self) -> Option<Duration> {
        None
    }

    /// It has gone back to an earlier moment, and its stores have not. It says whether it has read
    /// them again.
    fn reread_stores(&mut self, _services: &mut Services) -> Result<bool> {
        Ok(false)
    }

    /// Its virtual machine, if it runs on one.
    fn machine(&mut self) -> Option<&mut dyn Machine> {
        None
    }

    /// All of its own state.
    fn save(&self) -> Result<SavedGuest>;

    /// The same for this process alone, and as cheaply as can be.
    fn freeze(&self) -> Result<Box<dyn Frozen>>;
}

/// A copy of a guest as it once was.
pub trait Frozen {
    /// A guest that goes on from there.
    fn thaw(&self) -> Result<Box<dyn Guest>>;

    /// Roughly how many bytes of memory it takes.
    fn weight(&self) -> usize;
}
