//! The constant pool. An entry is checked when it is used, so an unused bad one does no harm.

use std::ops::Range;

use super::reader::Reader;
use super::utf::decode_utf;
use crate::{Result, Throw, Type};

#[derive(Clone, Debug)]
pub enum Constant {
    /// Its place in the file, and its place in the pool's text.
    Utf8(Range<usize>, Range<usize>),
    Number(Type, u64),
    Class(u16),
    String(u16),
    /// A field or a method: its class, and its name and type.
    Member(u16, u16),
    NameAndType(u16, u16),
    /// Entry 0, the one after a wide number, or one that only `invokedynamic` uses.
    Unusable,
}

/// A class, or a member of one, that a class file names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference<'a> {
    /// The class, with slashes. An array's name is its descriptor.
    pub class: &'a str,
    /// The name and descriptor of a field or a method.
    pub member: Option<(&'a str, &'a str)>,
}

#[derive(Debug, Default)]
pub struct Pool {
    constants: Vec<Constant>,
    text: String,
}

impl Pool {
    pub fn parse(reader: &mut Reader) -> Result<Self> {
        let count = usize::from(reader.u16()?);
        let mut pool = Self { constants: vec![Constant::Unusable], text: String::new() };
        while pool.constants.len() < count {
            let constant = match reader.u8()? {
                1 => pool.parse_utf8(reader)?,
                3 | 4 => Constant::Number(Type::Word, reader.u32()?.into()),
                5 | 6 => {
                    let bits = u64::from(reader.u32()?) << 32 | u64::from(reader.u32()?);
                    pool.constants.push(Constant::Number(Type::Wide, bits));
                    Constant::Unusable
                }
                7 => Constant::Class(reader.u16()?),
                8 => Constant::String(reader.u16()?),
                9..=11 => Constant::Member(reader.u16()?, reader.u16()?),
                12 => Constant::NameAndType(reader.u16()?, reader.u16()?),
                15 => reader.skip(3).map(|_| Constant::Unusable)?,
                16 => reader.skip(2).map(|_| Constant::Unusable)?,
                18 => reader.skip(4).map(|_| Constant::Unusable)?,
                tag => {
                    return Err(Throw::bad_format(format_args!("no constant has the tag {tag}")));
                }
            };
            pool.constants.push(constant);
        }
        Ok(pool)
    }

    fn parse_utf8(&mut self, reader: &mut Reader) -> Result<Constant> {
        let len = reader.u16()?;
        let (in_file, start) = (reader.skip(len.into())?, self.text.len());
        let bytes = reader.bytes(in_file.clone());
        match str::from_utf8(bytes) {
            Ok(text) => self.text.push_str(text),
            Err(_) => self.text.push_str(&String::from_utf16_lossy(&utf16(bytes)?)),
        }
        Ok(Constant::Utf8(in_file, start..self.text.len()))
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&*self.constants) + self.text.len()
    }

    pub fn get(&self, index: u16) -> &Constant {
        self.constants.get(usize::from(index)).unwrap_or(&Constant::Unusable)
    }

    pub fn text(&self, index: u16) -> Result<&str> {
        match self.get(index) {
            Constant::Utf8(_, range) => Ok(&self.text[range.clone()]),
            _ => Err(wrong_kind(index, "a name")),
        }
    }

    pub fn class(&self, index: u16) -> Result<&str> {
        match *self.get(index) {
            Constant::Class(name) => self.text(name),
            _ => Err(wrong_kind(index, "a class")),
        }
    }

    /// The class, name and descriptor of a field or a method.
    pub fn member(&self, index: u16) -> Result<(&str, &str, &str)> {
        if let Constant::Member(class, name_and_type) = *self.get(index)
            && let Constant::NameAndType(name, descriptor) = *self.get(name_and_type)
        {
            return Ok((self.class(class)?, self.text(name)?, self.text(descriptor)?));
        }
        Err(wrong_kind(index, "a field or a method"))
    }

    /// The characters of a string. Games pack data in strings, so lone surrogates must survive.
    pub fn string(&self, index: u16, file: &[u8]) -> Result<Vec<u16>> {
        if let Constant::String(text) = *self.get(index)
            && let Constant::Utf8(in_file, _) = self.get(text)
        {
            return utf16(&file[in_file.clone()]);
        }
        Err(wrong_kind(index, "a string"))
    }

    pub fn references(&self) -> impl Iterator<Item = Reference<'_>> {
        self.constants.iter().zip(0..=u16::MAX).filter_map(|(constant, index)| match constant {
            Constant::Class(_) => Some(Reference { class: self.class(index).ok()?, member: None }),
            Constant::Member(..) => {
                let (class, name, descriptor) = self.member(index).ok()?;
                Some(Reference { class, member: Some((name, descriptor)) })
            }
            _ => None,
        })
    }
}

fn wrong_kind(index: u16, wanted: &str) -> Throw {
    Throw::bad_format(format_args!("constant {index} is not {wanted}"))
}

fn utf16(bytes: &[u8]) -> Result<Vec<u16>> {
    decode_utf(bytes).ok_or_else(|| Throw::bad_format("a constant is not in Java's UTF-8"))
}
