//! Screens, items and commands: MIDP's `lcdui`.
//!
//! Each kind of screen and item measures, draws and takes gestures by itself, in the look that
//! `theme` sets. `display` holds them all, and none of them knows of it.

mod alert;
mod choice;
mod command;
pub(crate) mod display;
mod editor;
pub(crate) mod event;
mod form;
mod items;
mod kinds;
mod lines;
mod rows;
mod screen;
mod text_box;
mod theme;
mod widget;
mod words;

pub use alert::{Alert, AlertKind};
pub use choice::{Choice, ChoiceKind, Element, List};
pub use command::{Command, CommandKind};
pub use display::{CommandHolder, Display};
pub use editor::{Capitals, Constraints, Content, Editor, InputMode};
pub use form::{Control, Form, Item, ItemId, Layout};
pub use items::{
    Activity, Appearance, ChoiceGroup, CustomItem, DateField, DateMode, Gauge, ImageItem, Spacer,
    StringItem, TextField,
};
pub use screen::{Body, CanvasId, CanvasScreen, Screen, ScreenId};
pub use text_box::TextBox;
pub use theme::Palette;
pub use widget::Align;
