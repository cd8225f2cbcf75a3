//! The natives of `javax.microedition.lcdui`, and what they share with those of its game package.

pub(super) mod alert;
pub(super) mod choice;
pub(super) mod commands;
pub(super) mod display;
pub(super) mod drawing;
pub(super) mod editor;
pub(super) mod font;
pub(super) mod graphics;
pub(super) mod image;
pub(super) mod item;
pub(super) mod items;
pub(super) mod keys;
pub(super) mod painter;
pub(super) mod screen;

use std::fmt::Display;

use candybar_jvm::{Ref, Result, Throw, Vm};
use candybar_midp::{Error, Transform};

use super::Native;
pub(super) use crate::peers::pictures::charge_pixels;

pub(super) const TABLES: &[&[Native]] = &[
    alert::NATIVES,
    choice::NATIVES,
    commands::NATIVES,
    display::NATIVES,
    drawing::NATIVES,
    editor::NATIVES,
    font::NATIVES,
    graphics::NATIVES,
    image::NATIVES,
    item::NATIVES,
    items::NATIVES,
    keys::NATIVES,
    painter::NATIVES,
    screen::NATIVES,
];

/// What it costs to take in a character that may be laid out or drawn, in pixels.
const PIXELS_A_CHAR: usize = 40;

#[cold]
pub(super) fn illegal(complaint: impl Display) -> Throw {
    Throw::new("java/lang/IllegalArgumentException", complaint)
}

/// The exception for a failed call of the services.
#[cold]
pub(super) fn thrown(error: Error) -> Throw {
    match error {
        Error::IllegalArgument(complaint) => illegal(complaint),
        Error::IndexOutOfBounds { .. } => Throw::new("java/lang/IndexOutOfBoundsException", error),
        Error::Image(complaint) => Throw::new("java/lang/OutOfMemoryError", complaint),
        _ => Throw::new("java/lang/IllegalStateException", error),
    }
}

/// The same for a call whose indices are those of an array.
#[cold]
pub(super) fn thrown_for_array(error: Error) -> Throw {
    match error {
        Error::IndexOutOfBounds { .. } => {
            Throw::new("java/lang/ArrayIndexOutOfBoundsException", error)
        }
        _ => thrown(error),
    }
}

/// An index of the guest's. A negative one is past any end.
pub(super) fn index(index: i32) -> usize {
    index.cast_unsigned() as usize
}

/// The entry of a table that a constant of the API stands for, if the first one's is `first`.
pub(super) fn constant<T: Copy>(table: &[T], first: i32, code: i32, what: &str) -> Result<T> {
    let entry = table.get(index(code.wrapping_sub(first))).copied();
    entry.ok_or_else(|| illegal(format_args!("there is no {what} {code}")))
}

pub(super) fn transform(code: i32) -> Result<Transform> {
    use Transform::*;
    let all = [None, MirrorRot180, Mirror, Rot180, MirrorRot270, Rot90, Rot270, MirrorRot90];
    constant(&all, 0, code, "transform")
}

/// The text of a string, which is empty for null.
fn text(vm: &mut Vm, string: Ref) -> Result<String> {
    let text = if string.is_null() { String::new() } else { vm.string(string)? };
    charge_pixels(vm, text.len() * PIXELS_A_CHAR);
    Ok(text)
}

/// The same for text that is drawn on one line in each frame, so that only its start is kept.
fn line(vm: &mut Vm, string: Ref, longest: usize) -> Result<String> {
    text(vm, string).map(|text| text.chars().take(longest).collect())
}

/// A part of a string's text.
fn substring(vm: &Vm, string: Ref, offset: i32, len: i32) -> Result<String> {
    Ok(String::from_utf16_lossy(part(vm.chars(string)?, offset, len)?))
}

fn part(units: &[u16], offset: i32, len: i32) -> Result<&[u16]> {
    let part = units.get(index(offset)..).and_then(|rest| rest.get(..index(len)));
    let class = "java/lang/StringIndexOutOfBoundsException";
    part.ok_or_else(|| Throw::new(class, format_args!("{len} from {offset} of {}", units.len())))
}
