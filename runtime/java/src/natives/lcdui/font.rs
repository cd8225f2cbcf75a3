//! `Font`'s measures.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Font, FontSize};

use super::{charge_pixels, substring};
use crate::natives::{Cx, natives};

natives! {
    "javax/microedition/lcdui/Font" {
        "getHeight()I" => height,
        "getBaselinePosition()I" => baseline_position,
        "charWidth(C)I" => char_width,
        "charsWidth([CII)I" => chars_width,
        "stringWidth(Ljava/lang/String;)I" => string_width,
        "substringWidth(Ljava/lang/String;II)I" => substring_width,
    }
}

/// The phone's font for a `Font`, or for null the default one.
pub(super) fn font(cx: &Cx, object: Ref) -> Result<Font> {
    let traits: i32 = if object.is_null() { 0 } else { cx.vm.field(object, 0)? };
    let size = match traits & (8 | 16) {
        8 => FontSize::Small,
        16 => FontSize::Large,
        _ => FontSize::Medium,
    };
    let with = |font: Font, bit: i32, style: fn(Font) -> Font| {
        if traits & bit == 0 { font } else { style(font) }
    };
    let font = with(cx.services.device().font(size), 32, Font::monospace);
    Ok(with(with(with(font, 1, Font::bold), 2, Font::italic), 4, Font::underlined))
}

pub(super) fn optional(cx: &Cx, object: Ref) -> Result<Option<Font>> {
    Ok(Some(font(cx, object)?).filter(|_| !object.is_null()))
}

pub(super) fn character(unit: u16) -> char {
    char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn height(cx: &mut Cx, this: Ref) -> Result<i32> {
    font(cx, this).map(Font::height)
}

fn baseline_position(cx: &mut Cx, this: Ref) -> Result<i32> {
    font(cx, this).map(Font::baseline)
}

fn char_width(cx: &mut Cx, this: Ref, unit: u16) -> Result<i32> {
    Ok(font(cx, this)?.char_width(character(unit)))
}

fn width(cx: &mut Cx, this: Ref, text: String) -> Result<i32> {
    charge_pixels(cx.vm, text.len() * 10);
    Ok(font(cx, this)?.string_width(&text))
}

fn chars_width(cx: &mut Cx, this: Ref, array: Ref, offset: i32, len: i32) -> Result<i32> {
    width(cx, this, String::from_utf16_lossy(cx.vm.slice(array, offset, len)?))
}

fn string_width(cx: &mut Cx, this: Ref, string: Ref) -> Result<i32> {
    width(cx, this, cx.vm.string(string)?)
}

fn substring_width(cx: &mut Cx, this: Ref, string: Ref, offset: i32, len: i32) -> Result<i32> {
    width(cx, this, substring(cx.vm, string, offset, len)?)
}
