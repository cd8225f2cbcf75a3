//! Java's values as 32-bit words. A `long` or a `double` takes two, the low half first.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Ref;

/// All that the machine tells apart in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// An `int`, a `float` or anything narrower.
    Word,
    /// A `long` or a `double`.
    Wide,
    /// A reference.
    Ref,
}

impl Type {
    /// How many words it takes.
    pub const fn words(self) -> usize {
        if matches!(self, Self::Wide) { 2 } else { 1 }
    }

    /// The type whose descriptor starts with this letter.
    pub(crate) fn of_letter(letter: u8) -> Option<Self> {
        match letter {
            b'Z' | b'B' | b'C' | b'S' | b'I' | b'F' => Some(Self::Word),
            b'J' | b'D' => Some(Self::Wide),
            b'L' | b'[' => Some(Self::Ref),
            _ => None,
        }
    }
}

/// A Rust type for an argument, a result or a field.
pub trait Value: Copy {
    /// What the machine takes it for.
    const TYPE: Type;

    /// The value at a place in `words`.
    fn read(words: &[u32], at: usize) -> Self;

    /// Puts the value at a place in `words`.
    fn write(self, words: &mut [u32], at: usize);
}

macro_rules! words {
    ($($rust:ty: $java:ident, $from_word:expr, $to_word:expr;)*) => {$(
        impl Value for $rust {
            const TYPE: Type = Type::$java;

            #[inline(always)]
            fn read(words: &[u32], at: usize) -> Self {
                $from_word(words[at])
            }

            #[inline(always)]
            fn write(self, words: &mut [u32], at: usize) {
                words[at] = $to_word(self);
            }
        }
    )*};
}

words! {
    bool: Word, |word| word != 0, u32::from;
    i8: Word, |word| word as i8, |value| value as u32;
    u8: Word, |word| word as u8, u32::from;
    i16: Word, |word| word as i16, |value| value as u32;
    u16: Word, |word| word as u16, u32::from;
    i32: Word, u32::cast_signed, i32::cast_unsigned;
    u32: Word, u32::from, u32::from;
    f32: Word, f32::from_bits, f32::to_bits;
    Ref: Ref, Ref, |object: Ref| object.0;
}

impl Value for i64 {
    const TYPE: Type = Type::Wide;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        i64::from(words[at]) | i64::from(words[at + 1]) << 32
    }

    #[inline(always)]
    fn write(self, words: &mut [u32], at: usize) {
        (words[at], words[at + 1]) = (self as u32, (self >> 32) as u32);
    }
}

impl Value for f64 {
    const TYPE: Type = Type::Wide;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        f64::from_bits(i64::read(words, at) as u64)
    }

    #[inline(always)]
    fn write(self, words: &mut [u32], at: usize) {
        (self.to_bits() as i64).write(words, at);
    }
}

/// A Rust type for the elements of some Java arrays.
pub trait Element: Pod {
    /// The descriptor letters of those arrays' elements. A new array has the first.
    const LETTERS: &[u8];
}

macro_rules! elements {
    ($($rust:ty: $letters:literal),*) => {$(
        impl Element for $rust {
            const LETTERS: &[u8] = $letters;
        }
    )*};
}

elements!(u8: b"BZ", i8: b"BZ", u16: b"CS", i16: b"SC", i32: b"I", u32: b"I", f32: b"F", Ref: b"L[");

/// Words that are serialised as one string of little-endian bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words(pub Vec<u32>);

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<[u8; 4]> = self.0.iter().map(|word| word.to_le_bytes()).collect();
        serializer.serialize_bytes(bytes.as_flattened())
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
        Ok(Self(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()))
    }
}
