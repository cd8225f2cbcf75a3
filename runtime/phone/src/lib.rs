//! One running Candybar phone: its application manager, its own screens, its clock and its scripts.
//!
//! A [`Phone`] takes timed inputs, and gives frames, sounds, printed lines and changed stores. It
//! touches nothing outside itself; a window, a script and a test are three drivers of it.
//!
//! ```
//! use std::time::Duration;
//! use candybar_midp::{Key, host::Setup};
//! use candybar_phone::{Input, MemoryStorage, Phone};
//!
//! let mut phone = Phone::new(Setup::default(), Vec::new(), Box::new(MemoryStorage::default()));
//! phone.input(Input::KeyDown(Key::Green));
//! phone.advance_to(Duration::from_millis(50));
//! phone.input(Input::KeyUp(Key::Green));
//! assert!(phone.frame().text().any(|text| text == "Incoming call"));
//! ```

mod fitting;
mod history;
mod interface;
mod keypad;
mod phone;
mod picture;
pub mod script;
mod session;
mod shelf;
mod shell;
mod state_file;
mod storage;
mod test_phone;
mod thumbnail;
mod travel;

pub use fitting::Choices;
pub use interface::{Button, Folder, Input, Output, Preferences, Request, Trouble};
pub use phone::{Entry, Phone};
pub use picture::annotate;
pub use state_file::Label;
pub use storage::{MemoryStorage, OpenError, Opened, Storage};
pub use test_phone::TestPhone;
pub use thumbnail::reduced;
pub use travel::{Album, Card, Page, Slot, Speed, Travel};
