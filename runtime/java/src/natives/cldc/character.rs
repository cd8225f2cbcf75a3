//! Letter case and digits, one UTF-16 unit at a time.

use candybar_jvm::Result;

use crate::natives::{Cx, natives};

natives! {
    "java/lang/Character" {
        "isLowerCase(C)Z" => is_lower_case,
        "isUpperCase(C)Z" => is_upper_case,
        "toLowerCase(C)C" => to_lower_case,
        "toUpperCase(C)C" => to_upper_case,
        "digit(CI)I" => digit,
    }
}

pub(super) fn lower(unit: u16) -> u16 {
    // Only a dotted capital I gives two characters, and Java keeps the first.
    let mapped = scalar(unit).and_then(|letter| letter.to_lowercase().next());
    mapped.map_or(unit, |letter| letter as u16)
}

/// A letter whose capital is several letters, such as ß, stays as it is.
pub(super) fn upper(unit: u16) -> u16 {
    let mapped = scalar(unit).map(char::to_uppercase).filter(|letters| letters.len() == 1);
    mapped.and_then(|mut letters| letters.next()).map_or(unit, |letter| letter as u16)
}

pub(super) fn digit_value(unit: u16, radix: i32) -> Option<u32> {
    scalar(unit).filter(|_| (2..=36).contains(&radix))?.to_digit(radix as u32)
}

fn scalar(unit: u16) -> Option<char> {
    char::from_u32(unit.into())
}

fn is_lower_case(_: &mut Cx, unit: u16) -> Result<bool> {
    Ok(scalar(unit).is_some_and(char::is_lowercase))
}

fn is_upper_case(_: &mut Cx, unit: u16) -> Result<bool> {
    Ok(scalar(unit).is_some_and(char::is_uppercase))
}

fn to_lower_case(_: &mut Cx, unit: u16) -> Result<u16> {
    Ok(lower(unit))
}

fn to_upper_case(_: &mut Cx, unit: u16) -> Result<u16> {
    Ok(upper(unit))
}

fn digit(_: &mut Cx, unit: u16, radix: i32) -> Result<i32> {
    Ok(digit_value(unit, radix).map_or(-1, |value| value as i32))
}
