//! Big-endian numbers from bytes that may end early.

use std::ops::Range;

use crate::{Result, Throw};

pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.bytes.len()
    }

    /// Passes over `len` bytes, and says where they are.
    pub fn skip(&mut self, len: usize) -> Result<Range<usize>> {
        if len > self.bytes.len() - self.at {
            return Err(Throw::bad_format("it is cut short"));
        }
        self.at += len;
        Ok(self.at - len..self.at)
    }

    /// Passes over `len` bytes, and gives a reader of them alone, with the same positions.
    pub fn part(&mut self, len: usize) -> Result<Self> {
        let range = self.skip(len)?;
        Ok(Self { bytes: &self.bytes[..range.end], at: range.start })
    }

    pub fn bytes(&self, range: Range<usize>) -> &'a [u8] {
        &self.bytes[range]
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.bytes[self.skip(1)?.start])
    }

    pub fn u16(&mut self) -> Result<u16> {
        Ok(u16::from(self.u8()?) << 8 | u16::from(self.u8()?))
    }

    pub fn u32(&mut self) -> Result<u32> {
        Ok(u32::from(self.u16()?) << 16 | u32::from(self.u16()?))
    }

    pub fn i32(&mut self) -> Result<i32> {
        self.u32().map(u32::cast_signed)
    }

    /// A count of 16 bits, and as many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.u16()?).map(|_| item(self)).collect()
    }
}
