//! `StringBuffer`.

use candybar_jvm::{Ref, Result, Throw, Vm};

use super::integers::{ROOM, spell};
use super::{charge_pass, string_index};
use crate::natives::{Cx, natives};

// The fields of a `StringBuffer`. A `String` has the first too.
const VALUE: usize = 0;
const COUNT: usize = 1;

const NULL: [u16; 4] = [b'n' as u16, b'u' as u16, b'l' as u16, b'l' as u16];

natives! {
    "java/lang/StringBuffer" {
        "ensureCapacity(I)V" => ensure_capacity,
        "setLength(I)V" => set_length,
        "charAt(I)C" => char_at,
        "setCharAt(IC)V" => set_char_at,
        "append(Ljava/lang/String;)Ljava/lang/StringBuffer;" => append_string,
        "append([CII)Ljava/lang/StringBuffer;" => append_chars,
        "append(C)Ljava/lang/StringBuffer;" => append_char,
        "append(I)Ljava/lang/StringBuffer;" => append_int,
        "append(J)Ljava/lang/StringBuffer;" => append_long,
        "delete(II)Ljava/lang/StringBuffer;" => delete,
        "insert(ILjava/lang/String;)Ljava/lang/StringBuffer;" => insert,
        "reverse()Ljava/lang/StringBuffer;" => reverse,
        "toString()Ljava/lang/String;" => to_string,
    }
}

/// The characters that the buffer holds.
fn text(vm: &mut Vm, this: Ref) -> Result<&mut [u16]> {
    let (value, count) = (vm.field(this, VALUE)?, vm.field(this, COUNT)?);
    vm.slice_mut(value, 0, count)
}

/// The buffer's array, once it has room for so many characters.
fn reserve(vm: &mut Vm, this: Ref, capacity: usize) -> Result<Ref> {
    let value = vm.field(this, VALUE)?;
    let old: &[u16] = vm.array(value)?;
    if capacity <= old.len() {
        return Ok(value);
    }
    let capacity = capacity.max(old.len() * 2 + 2);
    if capacity > vm.memory().limit / size_of::<u16>() {
        return Err(Throw::out_of_memory());
    }
    let mut new = vec![0; capacity];
    new[..old.len()].copy_from_slice(old);
    charge_pass(vm, capacity);
    let value = vm.new_array(&new)?;
    vm.set_field(this, VALUE, value)?;
    Ok(value)
}

/// Makes the text longer, and gives the array and where the new part starts in it.
fn extend(vm: &mut Vm, this: Ref, extra: usize) -> Result<(Ref, i32)> {
    let count: i32 = vm.field(this, COUNT)?;
    let longer = (count.max(0) as usize).saturating_add(extra);
    let value = reserve(vm, this, longer)?;
    vm.set_field(this, COUNT, longer as i32)?;
    charge_pass(vm, extra);
    Ok((value, count))
}

fn push(vm: &mut Vm, this: Ref, units: &[u16]) -> Result<Ref> {
    let (value, at) = extend(vm, this, units.len())?;
    vm.slice_mut(value, at, units.len() as i32)?.copy_from_slice(units);
    Ok(this)
}

fn ensure_capacity(cx: &mut Cx, this: Ref, capacity: i32) -> Result<()> {
    reserve(cx.vm, this, capacity.max(0) as usize).map(drop)
}

fn set_length(cx: &mut Cx, this: Ref, length: i32) -> Result<()> {
    let wanted = usize::try_from(length).map_err(|_| string_index(length))?;
    let Some(extra) = wanted.checked_sub(text(cx.vm, this)?.len()) else {
        return cx.vm.set_field(this, COUNT, length);
    };
    let (value, at) = extend(cx.vm, this, extra)?;
    cx.vm.slice_mut(value, at, extra as i32)?.fill(0u16);
    Ok(())
}

fn char_at(cx: &mut Cx, this: Ref, index: i32) -> Result<u16> {
    text(cx.vm, this)?.get(index as usize).copied().ok_or_else(|| string_index(index))
}

fn set_char_at(cx: &mut Cx, this: Ref, index: i32, unit: u16) -> Result<()> {
    *text(cx.vm, this)?.get_mut(index as usize).ok_or_else(|| string_index(index))? = unit;
    Ok(())
}

fn append_string(cx: &mut Cx, this: Ref, string: Ref) -> Result<Ref> {
    if string.is_null() {
        return push(cx.vm, this, &NULL);
    }
    let (chars, len) = (cx.vm.field(string, VALUE)?, cx.vm.chars(string)?.len());
    append_chars(cx, this, chars, 0, len as i32)
}

fn append_chars(cx: &mut Cx, this: Ref, chars: Ref, offset: i32, len: i32) -> Result<Ref> {
    let extra = cx.vm.slice::<u16>(chars, offset, len)?.len();
    let (value, at) = extend(cx.vm, this, extra)?;
    cx.vm.copy_array(chars, offset, value, at, len)?;
    Ok(this)
}

fn append_char(cx: &mut Cx, this: Ref, unit: u16) -> Result<Ref> {
    push(cx.vm, this, &[unit])
}

fn append_int(cx: &mut Cx, this: Ref, number: i32) -> Result<Ref> {
    append_long(cx, this, number.into())
}

fn append_long(cx: &mut Cx, this: Ref, number: i64) -> Result<Ref> {
    push(cx.vm, this, spell(number, 10, &mut [0; ROOM]))
}

fn delete(cx: &mut Cx, this: Ref, start: i32, end: i32) -> Result<Ref> {
    let text = text(cx.vm, this)?;
    let count = text.len() as i32;
    let end = end.min(count);
    if start < 0 || start > end {
        return Err(string_index(start));
    }
    text.copy_within(end as usize.., start as usize);
    charge_pass(cx.vm, (count - end) as usize);
    cx.vm.set_field(this, COUNT, count - (end - start))?;
    Ok(this)
}

fn insert(cx: &mut Cx, this: Ref, index: i32, string: Ref) -> Result<Ref> {
    let moved = text(cx.vm, this)?.get(index as usize..).ok_or_else(|| string_index(index))?.len();
    append_string(cx, this, string)?;
    text(cx.vm, this)?[index as usize..].rotate_left(moved);
    charge_pass(cx.vm, moved);
    Ok(this)
}

fn reverse(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let text = text(cx.vm, this)?;
    text.reverse();
    let len = text.len();
    charge_pass(cx.vm, len);
    Ok(this)
}

fn to_string(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let text = text(cx.vm, this)?.to_vec();
    charge_pass(cx.vm, text.len());
    cx.vm.new_string_utf16(&text)
}
