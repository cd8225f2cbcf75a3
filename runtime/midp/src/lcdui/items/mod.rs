//! The kinds of item that a form holds.

mod choice_group;
mod custom;
mod date_field;
mod gauge;
mod plain;
mod text_field;

pub use choice_group::ChoiceGroup;
pub use custom::CustomItem;
pub use date_field::{DateField, DateMode};
pub use gauge::{Activity, Gauge};
pub use plain::{Appearance, ImageItem, Spacer, StringItem};
pub use text_field::TextField;
