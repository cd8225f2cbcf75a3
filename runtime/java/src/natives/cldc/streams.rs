//! The hot parts of reading and writing data: numbers from an array, and modified UTF-8.

use candybar_jvm::{Ref, Result, Throw, Vm};

use super::charge_pass;
use crate::natives::{Cx, natives};

// The fields of a `ByteArrayInputStream`, which a subclass may set to anything.
const BUF: usize = 0;
const POS: usize = 1;
const COUNT: usize = 2;

const BAD_UTF: &str = "java/io/UTFDataFormatException";

natives! {
    "java/io/ByteArrayInputStream" {
        "read()I" => read,
        "readNumber(I)I" => read_number,
    }
    "java/io/DataInputStream" {
        "decodeUTF([B)Ljava/lang/String;" => decode_utf,
    }
    "java/io/DataOutputStream" {
        "encodeUTF(Ljava/lang/String;)[B" => encode_utf,
    }
}

/// Takes a big-endian number. If too few bytes are left, it takes those and gives nothing.
fn take(vm: &mut Vm, this: Ref, size: i32) -> Result<Option<i32>> {
    let (pos, count): (i32, i32) = (vm.field(this, POS)?, vm.field(this, COUNT)?);
    if count.saturating_sub(pos) < size {
        return vm.set_field(this, POS, pos.max(count)).map(|()| None);
    }
    let bytes: &[u8] = vm.slice(vm.field(this, BUF)?, pos, size)?;
    let number = bytes.iter().fold(0, |number, &byte| number << 8 | i32::from(byte));
    vm.set_field(this, POS, pos + size)?;
    Ok(Some(number))
}

fn read(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(take(cx.vm, this, 1)?.unwrap_or(-1))
}

fn read_number(cx: &mut Cx, this: Ref, size: i32) -> Result<i32> {
    take(cx.vm, this, size)?.ok_or_else(|| Throw::bare("java/io/EOFException"))
}

fn decode_utf(cx: &mut Cx, bytes: Ref) -> Result<Ref> {
    let units = candybar_jvm::decode_utf(cx.vm.array(bytes)?);
    let units = units.ok_or_else(|| Throw::new(BAD_UTF, "malformed input"))?;
    charge_pass(cx.vm, units.len());
    cx.vm.new_string_utf16(&units)
}

fn encode_utf(cx: &mut Cx, text: Ref) -> Result<Ref> {
    const MAX_BYTES: usize = u16::MAX as usize;
    let mut bytes = Vec::new();
    for &unit in cx.vm.chars(text)?.iter().take(MAX_BYTES + 1) {
        let tail = |shift: u32| 0x80 | (unit >> shift) as u8 & 0x3F;
        match unit {
            1..0x80 => bytes.push(unit as u8),
            0 | 0x80..0x800 => bytes.extend([0xC0 | (unit >> 6) as u8, tail(0)]),
            _ => bytes.extend([0xE0 | (unit >> 12) as u8, tail(6), tail(0)]),
        }
    }
    charge_pass(cx.vm, bytes.len());
    if bytes.len() > MAX_BYTES {
        return Err(Throw::new(BAD_UTF, "encoded string too long"));
    }
    cx.vm.new_array(&bytes)
}
