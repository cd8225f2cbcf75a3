//! `float` and `double` as text and as bits.

use std::fmt::LowerExp;
use std::str::FromStr;
use std::time::Duration;

use candybar_jvm::{Ref, Result};

use super::{charge_pass, number_format};
use crate::natives::{Cx, natives};

const TEXT_COST: Duration = Duration::from_micros(1);

natives! {
    "java/lang/Float" {
        "toString(F)Ljava/lang/String;" => float_to_string,
        "parseFloat(Ljava/lang/String;)F" => parse::<f32>,
        "floatToIntBits(F)I" => float_to_bits,
        "intBitsToFloat(I)F" => float_from_bits,
    }
    "java/lang/Double" {
        "toString(D)Ljava/lang/String;" => double_to_string,
        "parseDouble(Ljava/lang/String;)D" => parse::<f64>,
        "doubleToLongBits(D)J" => double_to_bits,
        "longBitsToDouble(J)D" => double_from_bits,
    }
}

// Hosts differ in the NaN that arithmetic gives, so a guest only ever sees the bits of one.
fn float_to_bits(_: &mut Cx, value: f32) -> Result<i32> {
    Ok(if value.is_nan() { 0x7FC0_0000 } else { value.to_bits() as i32 })
}

fn double_to_bits(_: &mut Cx, value: f64) -> Result<i64> {
    Ok(if value.is_nan() { 0x7FF8 << 48 } else { value.to_bits() as i64 })
}

fn float_from_bits(_: &mut Cx, bits: i32) -> Result<f32> {
    Ok(f32::from_bits(bits as u32))
}

fn double_from_bits(_: &mut Cx, bits: i64) -> Result<f64> {
    Ok(f64::from_bits(bits as u64))
}

fn float_to_string(cx: &mut Cx, value: f32) -> Result<Ref> {
    cx.vm.charge(TEXT_COST);
    cx.vm.new_string(&spell(value, f32::MANTISSA_DIGITS))
}

fn double_to_string(cx: &mut Cx, value: f64) -> Result<Ref> {
    cx.vm.charge(TEXT_COST);
    cx.vm.new_string(&spell(value, f64::MANTISSA_DIGITS))
}

fn parse<F: FromStr>(cx: &mut Cx, text: Ref) -> Result<F> {
    let text = cx.vm.string(text)?;
    cx.vm.charge(TEXT_COST);
    charge_pass(cx.vm, text.len());
    let text = text.trim_matches(|character| character <= ' ');
    let number = match text.strip_prefix(['+', '-']).unwrap_or(text) {
        "NaN" | "Infinity" => text,
        // Rust would take those words in any case, and "inf".
        unsigned if unsigned.starts_with(char::is_alphabetic) => "",
        _ => text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text),
    };
    number.parse().map_err(|_| number_format(text))
}

/// Java's text for a number whose type has so many bits of precision.
fn spell<F>(number: F, precision: u32) -> String
where
    F: LowerExp + FromStr + PartialEq + Into<f64> + Copy,
{
    let wide: f64 = number.into();
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    if wide.is_nan() {
        return "NaN".into();
    } else if wide.is_infinite() {
        return format!("{sign}Infinity");
    }
    let scientific =
        whole(wide.abs(), precision).map_or_else(|| shortest(number), |n| format!("{n:e}"));
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent: i32 = exponent.parse().unwrap_or_default();
    let digits = digits.replace(['-', '.'], "");
    let digits = digits.trim_end_matches('0');
    let with_point = |place: usize| {
        let padded = format!("{digits:0<0$}", place + 1);
        format!("{sign}{}.{}", &padded[..place], &padded[place..])
    };
    match exponent {
        -3..0 => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..7 => with_point(exponent as usize + 1),
        _ => format!("{}E{exponent}", with_point(1)),
    }
}

/// The fewest digits that tell a number from its neighbours. Unlike Rust, Java takes the even last
/// digit in a tie, and never gives fewer than two: the smallest double is 4.9E-324.
fn shortest<F: LowerExp + FromStr + PartialEq>(number: F) -> String {
    let fewest = format!("{number:e}");
    let digits = fewest.bytes().take_while(|&byte| byte != b'e').filter(u8::is_ascii_digit).count();
    let nearest = format!("{number:.0$e}", digits.max(2) - 1);
    if nearest.parse().is_ok_and(|read: F| read == number) { nearest } else { fewest }
}

/// Java before version 19 shows more digits than it needs of a whole number that fits a `long`:
/// it rounds away only those that lie within a quarter of the gap to the next number.
fn whole(number: f64, precision: u32) -> Option<u64> {
    let whole = number as u64;
    let spare_bits = whole.checked_ilog2().filter(|&bits| bits < 63)?.checked_sub(precision)?;
    let unit = 10u64.pow((1u64 << spare_bits.saturating_sub(1)).ilog10());
    Some((whole + unit / 2) / unit * unit)
}
