//! The phone's side of the services. A MIDlet needs nothing here.
//!
//! The phone keeps an [`Environment`] and a [`Guest`] for the running MIDlet. It gives the
//! environment [`Input`] and time, hands each [`Event`] that results to the guest, and takes out
//! frames, [`Sound`]s, printed lines and store [`Change`]s.

mod environment;
mod guest;
mod inspect;
mod native;
mod profile;
mod threaded;

pub use environment::{Environment, Setup};
pub use guest::{App, Frozen, Guest, SavedGuest, Suite};
pub use inspect::{Doing, HeapUse, Machine, Tally, ThreadState, Topic, Trace};
pub use native::app;
pub use profile::Profile;
pub use threaded::Threaded;

pub use crate::event::Event;
pub use crate::game::{Borrower, GameKeys};
pub use crate::input::{Input, KeyPhase, PointerPhase};
pub use crate::lcdui::display::Route;
pub use crate::lcdui::event::{CanvasEvent, Surface};
pub use crate::lifecycle::Lifecycle;
pub use crate::media::{Audio, MidiMessage, Sound, SoundEvent};
pub use crate::rms::{Change, Stores};
pub use crate::token::Token;
