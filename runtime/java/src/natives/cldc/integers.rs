//! Whole numbers as text.

use candybar_jvm::{Ref, Result};

use super::character::digit_value;
use super::{charge_pass, number_format};
use crate::natives::{Cx, natives};

natives! {
    "java/lang/Long" {
        "toString(JI)Ljava/lang/String;" => to_string,
        "parse(Ljava/lang/String;IJ)J" => parse,
    }
}

/// Room for a sign and 64 binary digits.
pub(super) const ROOM: usize = 65;

/// Writes a number at the end of `room`, and gives that part.
#[inline]
pub(super) fn spell(number: i64, radix: u64, room: &mut [u16; ROOM]) -> &[u16] {
    let (mut rest, mut start) = (number.unsigned_abs(), ROOM);
    while rest > 0 || start == ROOM {
        start -= 1;
        room[start] = b"0123456789abcdefghijklmnopqrstuvwxyz"[(rest % radix) as usize].into();
        rest /= radix;
    }
    if number < 0 {
        start -= 1;
        room[start] = b'-'.into();
    }
    &room[start..]
}

fn to_string(cx: &mut Cx, number: i64, radix: i32) -> Result<Ref> {
    let room = &mut [0; ROOM];
    cx.vm.new_string_utf16(match radix {
        2..=9 | 11..=36 => spell(number, radix as u64, room),
        _ => spell(number, 10, room),
    })
}

fn parse(cx: &mut Cx, text: Ref, radix: i32, max: i64) -> Result<i64> {
    if text.is_null() {
        return Err(number_format("null"));
    }
    let units = cx.vm.chars(text)?;
    let number = value(units, radix).filter(|number| (!max..=max).contains(number));
    let result = number.ok_or_else(|| number_format(&String::from_utf16_lossy(units)));
    let len = units.len();
    charge_pass(cx.vm, len);
    result
}

/// CLDC allows a minus sign, but no plus.
fn value(text: &[u16], radix: i32) -> Option<i64> {
    let (sign, digits) = text.strip_prefix(&[b'-'.into()]).map_or((1, text), |rest| (-1, rest));
    digits.first()?;
    digits.iter().try_fold(0i64, |number, &unit| {
        number.checked_mul(radix.into())?.checked_add(sign * i64::from(digit_value(unit, radix)?))
    })
}
