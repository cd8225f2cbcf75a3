//! The kinds of item that a form holds.

mod choice_group;
mod date_field;
mod gauge;
mod plain;
mod text_field;

pub use choice_group::ChoiceGroup;
pub use date_field::{DateField, DateMode};
pub use gauge::{Activity, Gauge};
pub use plain::{Appearance, CustomItem, ImageItem, Spacer, StringItem};
pub use text_field::TextField;
