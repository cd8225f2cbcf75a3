//! All that a MIDlet sees of a Candybar phone: its lifecycle, screens, graphics, sprites,
//! record stores and sound. The names follow MIDP 2.0.
//!
//! A MIDlet is a type that implements [`Midlet`]. The phone calls it with a [`Context`], which
//! leads to every service:
//!
//! ```
//! use candybar_midp::*;
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Serialize, Deserialize)]
//! struct Hello;
//!
//! #[derive(Serialize, Deserialize)]
//! enum Action {
//!     Exit,
//! }
//!
//! impl Midlet for Hello {
//!     const NAME: &str = "Hello";
//!     type Action = Action;
//!
//!     fn new(cx: &mut Context<Action>) -> Result<Self> {
//!         let form = cx.display.show("Hello", Form::new());
//!         cx.display.append(form, "", StringItem::new("Hello, world"));
//!         cx.set_commands(form, [Command::exit(Action::Exit)]);
//!         Ok(Hello)
//!     }
//!
//!     fn command_action(&mut self, cx: &mut Context<Action>, action: Action) -> Result<()> {
//!         match action {
//!             Action::Exit => cx.notify_destroyed(),
//!         }
//!         Ok(())
//!     }
//! }
//! ```
//!
//! Nothing here touches the host. Time is virtual, randomness is seeded and all state is plain
//! data, so a run depends on its inputs alone and can be saved at any moment.

mod clock;
mod context;
mod device;
mod error;
mod event;
mod game;
mod geometry;
mod graphics;
pub mod host;
mod id;
mod input;
mod key;
mod lcdui;
mod lifecycle;
mod locale;
mod make;
mod media;
mod midlet;
mod random;
mod rms;
mod services;
mod timers;
mod token;
mod wide;

pub use clock::{Clock, DateTime};
pub use context::Context;
pub use device::Device;
pub use error::{Error, Result};
pub use game::{
    GameCanvas, KeyStates, Layer, LayerId, LayerManager, Precision, Sprite, TiledLayer,
};
pub use geometry::{Point, Rect, Size};
pub use graphics::{Anchor, Color, Font, FontSize, Graphics, Image, Pen, Stroke, Transform};
pub use id::Id;
pub use key::{GameAction, Key};
pub use lcdui::*;
pub use lifecycle::State;
pub use locale::{Locale, Phrase};
pub use make::Make;
pub use media::{Clip, Loops, Media, Note, Player, PlayerEvent, PlayerMut, SoundFormat};
pub use midlet::{Canvas, Midlet};
pub use random::Random;
pub use rms::{RecordEvent, RecordStore, RecordStores, StoreMut};
pub use services::Services;
pub use timers::Timer;
