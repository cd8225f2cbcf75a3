//! `String`'s work on its characters.

use candybar_jvm::{Ref, Result, Vm};

use super::character::{lower, upper};
use super::{charge_pass, string_index};
use crate::natives::{Cx, natives};

natives! {
    "java/lang/String" {
        "charAt(I)C" => char_at,
        "equals(Ljava/lang/Object;)Z" => equals,
        "compareTo(Ljava/lang/String;)I" => compare_to,
        "regionMatches(ZILjava/lang/String;II)Z" => region_matches,
        "hashCode()I" => hash_code,
        "indexOf(II)I" => index_of,
        "lastIndexOf(II)I" => last_index_of,
        "indexOf(Ljava/lang/String;I)I" => index_of_string,
        "substring(II)Ljava/lang/String;" => substring,
        "concat(Ljava/lang/String;)Ljava/lang/String;" => concat,
        "replace(CC)Ljava/lang/String;" => replace,
        "toLowerCase()Ljava/lang/String;" => to_lower_case,
        "toUpperCase()Ljava/lang/String;" => to_upper_case,
        "trim()Ljava/lang/String;" => trim,
        "intern()Ljava/lang/String;" => intern,
        "valueOf(C)Ljava/lang/String;" => value_of,
        "copy([CII)[C" => copy,
    }
}

/// The part from `start` to `end`, or the exception that strings throw for a bad range.
fn part(units: &[u16], start: i32, end: i32) -> Result<&[u16]> {
    let part = units.get(start as usize..end as usize);
    part.ok_or_else(|| string_index(if start < 0 || start > end { start } else { end }))
}

/// A negative length gives an empty region, provided that its end is not past the string's.
fn region(units: &[u16], offset: i32, len: i32) -> Option<&[u16]> {
    let fits = offset >= 0 && i64::from(offset) + i64::from(len) <= units.len() as i64;
    fits.then(|| if len > 0 { &units[offset as usize..][..len as usize] } else { &[] })
}

fn char_at(cx: &mut Cx, this: Ref, index: i32) -> Result<u16> {
    cx.vm.chars(this)?.get(index as usize).copied().ok_or_else(|| string_index(index))
}

fn equals(cx: &mut Cx, this: Ref, other: Ref) -> Result<bool> {
    if this == other || other.is_null() || cx.vm.class_of(other)? != cx.vm.class_of(this)? {
        return Ok(this == other);
    }
    let (a, b) = (cx.vm.chars(this)?, cx.vm.chars(other)?);
    let (equal, len) = (a == b, a.len().min(b.len()));
    charge_pass(cx.vm, len);
    Ok(equal)
}

fn compare_to(cx: &mut Cx, this: Ref, other: Ref) -> Result<i32> {
    let (a, b) = (cx.vm.chars(this)?, cx.vm.chars(other)?);
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let order = match (a.get(shared), b.get(shared)) {
        (Some(&a), Some(&b)) => i32::from(a) - i32::from(b),
        _ => a.len() as i32 - b.len() as i32,
    };
    charge_pass(cx.vm, shared);
    Ok(order)
}

fn region_matches(
    cx: &mut Cx,
    this: Ref,
    ignores_case: bool,
    offset: i32,
    other: Ref,
    other_offset: i32,
    len: i32,
) -> Result<bool> {
    let a = region(cx.vm.chars(this)?, offset, len);
    let b = region(cx.vm.chars(other)?, other_offset, len);
    let Some((a, b)) = a.zip(b) else { return Ok(false) };
    let alike = |(&a, &b): (&u16, &u16)| a == b || lower(upper(a)) == lower(upper(b));
    let (matches, len) = (if ignores_case { a.iter().zip(b).all(alike) } else { a == b }, a.len());
    charge_pass(cx.vm, len);
    Ok(matches)
}

fn hash_code(cx: &mut Cx, this: Ref) -> Result<i32> {
    let units = cx.vm.chars(this)?;
    let hash =
        units.iter().fold(0i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    let len = units.len();
    charge_pass(cx.vm, len);
    Ok(hash)
}

/// Runs `find` on the string's tail, and gives the index in the whole string or -1.
fn search(
    vm: &mut Vm,
    this: Ref,
    from: i32,
    find: impl FnOnce(&Vm, &[u16]) -> Result<Option<usize>>,
) -> Result<i32> {
    let units = vm.chars(this)?;
    let from = (from.max(0) as usize).min(units.len());
    let found = find(vm, &units[from..])?;
    let passed = found.unwrap_or(units.len() - from);
    charge_pass(vm, passed);
    Ok(found.map_or(-1, |index| (from + index) as i32))
}

fn index_of(cx: &mut Cx, this: Ref, wanted: i32, from: i32) -> Result<i32> {
    search(cx.vm, this, from, |_, tail| Ok(tail.iter().position(|&unit| i32::from(unit) == wanted)))
}

fn index_of_string(cx: &mut Cx, this: Ref, wanted: Ref, from: i32) -> Result<i32> {
    let len = cx.vm.chars(wanted)?.len();
    charge_pass(cx.vm, len);
    search(cx.vm, this, from, |vm, tail| Ok(find(tail, vm.chars(wanted)?)))
}

fn find(text: &[u16], wanted: &[u16]) -> Option<usize> {
    let Some(first) = wanted.first() else { return Some(0) };
    if wanted.len() <= 256 {
        return text.windows(wanted.len()).position(|part| part[0] == *first && part == wanted);
    }
    // Trying each place could take minutes. `str::find` takes linear time, so give it each unit as
    // a character of four bytes.
    let widen = |units: &[u16]| -> String {
        units.iter().filter_map(|&unit| char::from_u32(0x10000 + u32::from(unit))).collect()
    };
    widen(text).find(&widen(wanted)).map(|byte| byte / 4)
}

fn last_index_of(cx: &mut Cx, this: Ref, wanted: i32, from: i32) -> Result<i32> {
    let units = cx.vm.chars(this)?;
    let end = (from.saturating_add(1).max(0) as usize).min(units.len());
    let found = units[..end].iter().rposition(|&unit| i32::from(unit) == wanted);
    charge_pass(cx.vm, end - found.unwrap_or(0));
    Ok(found.map_or(-1, |index| index as i32))
}

/// A string made from another's characters. If they come out the same, it is that same object.
fn derive(vm: &mut Vm, this: Ref, make: impl FnOnce(&[u16]) -> Result<Vec<u16>>) -> Result<Ref> {
    let old = vm.chars(this)?;
    let new = make(old)?;
    let is_same = new == old;
    charge_pass(vm, new.len());
    if is_same { Ok(this) } else { vm.new_string_utf16(&new) }
}

fn map(vm: &mut Vm, this: Ref, change: impl Fn(u16) -> u16) -> Result<Ref> {
    derive(vm, this, |units| Ok(units.iter().copied().map(change).collect()))
}

fn substring(cx: &mut Cx, this: Ref, start: i32, end: i32) -> Result<Ref> {
    derive(cx.vm, this, |units| Ok(part(units, start, end)?.to_vec()))
}

fn concat(cx: &mut Cx, this: Ref, tail: Ref) -> Result<Ref> {
    let joined = [cx.vm.chars(this)?, cx.vm.chars(tail)?].concat();
    derive(cx.vm, this, |_| Ok(joined))
}

fn replace(cx: &mut Cx, this: Ref, old: u16, new: u16) -> Result<Ref> {
    map(cx.vm, this, |unit| if unit == old { new } else { unit })
}

fn to_lower_case(cx: &mut Cx, this: Ref) -> Result<Ref> {
    map(cx.vm, this, lower)
}

fn to_upper_case(cx: &mut Cx, this: Ref) -> Result<Ref> {
    map(cx.vm, this, upper)
}

fn trim(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let units = cx.vm.chars(this)?;
    let is_text = |unit: &u16| *unit > u16::from(b' ');
    let end = units.iter().rposition(is_text).map_or(0, |last| last + 1);
    let start = units[..end].iter().position(is_text).unwrap_or(0);
    let blanks = units.len() - (end - start);
    charge_pass(cx.vm, blanks);
    substring(cx, this, start as i32, end as i32)
}

fn intern(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let len = cx.vm.chars(this)?.len();
    charge_pass(cx.vm, len);
    cx.vm.intern(this)
}

fn value_of(cx: &mut Cx, unit: u16) -> Result<Ref> {
    cx.vm.new_string_utf16(&[unit])
}

fn copy(cx: &mut Cx, chars: Ref, offset: i32, len: i32) -> Result<Ref> {
    let copy = part(cx.vm.array(chars)?, offset, offset.saturating_add(len))?.to_vec();
    charge_pass(cx.vm, copy.len());
    cx.vm.new_array(&copy)
}
