//! Java's modified UTF-8, which class files and data streams have their text in.

/// The UTF-16 units that some bytes stand for, unless those are malformed.
pub fn decode_utf(mut bytes: &[u8]) -> Option<Vec<u16>> {
    let mut chars = Vec::with_capacity(bytes.len());
    let bits = |byte: u8, count: u32| u16::from(byte) & ((1 << count) - 1);
    loop {
        let (char, len) = match *bytes {
            [] => return Some(chars),
            [a @ ..0x80, ..] => (a.into(), 1),
            [a @ 0xC0..0xE0, b @ 0x80..0xC0, ..] => (bits(a, 5) << 6 | bits(b, 6), 2),
            [a @ 0xE0..0xF0, b @ 0x80..0xC0, c @ 0x80..0xC0, ..] => {
                (bits(a, 4) << 12 | bits(b, 6) << 6 | bits(c, 6), 3)
            }
            _ => return None,
        };
        chars.push(char);
        bytes = &bytes[len..];
    }
}
