//! Screens, items and commands: MIDP's `lcdui`.
//!
//! `display` holds them all. `interact` routes input, `softkeys` places commands, `settle` works out
//! what follows from a change, `surfaces` tracks what a guest paints, and `render` draws the result
//! in the look that `theme` sets.

mod alert;
mod bars;
mod choice;
mod command;
mod display;
mod editor;
mod effects;
mod form;
mod interact;
mod item;
mod items;
mod kinds;
mod lines;
mod menu;
mod render;
pub(crate) mod route;
mod rows;
mod screen;
mod settle;
mod softkeys;
mod surfaces;
mod text_box;
mod theme;
mod widget;
mod words;

pub use alert::{Alert, AlertKind};
pub use choice::{Choice, ChoiceKind, Element, List};
pub use command::{Command, CommandHolder, CommandKind};
pub use display::Display;
pub use editor::{Capitals, Constraints, Content, Editor, InputMode};
pub use form::Form;
pub use item::{Align, Control, Item, ItemId, Layout};
pub use items::{
    Activity, Appearance, ChoiceGroup, CustomItem, DateField, DateMode, Gauge, ImageItem, Spacer,
    StringItem, TextField,
};
pub use screen::{Body, CanvasId, CanvasScreen, Screen, ScreenId};
pub use text_box::TextBox;
pub use theme::Palette;
