//! The bytes of a save state, as `docs/formats.md` describes them.

use std::io::{self, Read, Write};

use candybar_midp::host::{SavedGuest, Suite};
use candybar_midp::{Error, Image, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::session::Session;

const MAGIC: &[u8; 8] = b"CANDYSTA";
const VERSION: u32 = 1;
/// The most that a part unpacks to. A full heap and full stores come to less.
const MAX_UNPACKED: usize = 160 << 20;
/// The most pieces that a part is read in. A value of one byte takes dozens once it is decoded.
const MAX_READS: usize = 8 << 20;

/// What a state is of.
#[derive(Serialize, Deserialize)]
pub struct Label {
    /// The game.
    pub suite: Suite,
    /// Which of its MIDlets was running.
    pub midlet: String,
    /// What was on its screen.
    pub picture: Image,
}

impl Label {
    /// Reads a state's label, and checks the whole file's sum.
    pub fn of(file: &[u8]) -> Result<Self> {
        unpack(parts(file)?[0])
    }
}

pub fn write(label: &Label, session: &Session<SavedGuest>) -> Result<Vec<u8>> {
    let (label, session) = (pack(label, MAX_READS)?, pack(session, MAX_READS)?);
    let numbers = [VERSION, label.len() as u32].map(u32::to_le_bytes);
    let mut file = [MAGIC, numbers.as_flattened(), &label, &session].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    Ok(file)
}

pub fn read(file: &[u8]) -> Result<Session<SavedGuest>> {
    unpack(parts(file)?[1])
}

/// The packed label and the packed session.
fn parts(file: &[u8]) -> Result<[&[u8]; 2]> {
    if !file.starts_with(MAGIC) {
        return Err(Error::other("it is not a save state"));
    }
    let damaged = || Error::other("it is damaged or cut short");
    let (summed, sum) = file.split_last_chunk().ok_or_else(damaged)?;
    let is_sound = crc32fast::hash(summed) == u32::from_le_bytes(*sum);
    let rest = summed.get(MAGIC.len()..).filter(|_| is_sound);
    let (version, rest) = rest.and_then(number).ok_or_else(damaged)?;
    if version > VERSION as usize {
        return Err(Error::other(format!(
            "it has format {version}, from a later release of Candybar"
        )));
    }
    let parts = number(rest).and_then(|(len, rest)| rest.split_at_checked(len));
    parts.map(Into::into).ok_or_else(damaged)
}

fn number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number) as usize, rest))
}

/// It refuses what could not be unpacked in so many `reads`, which would take a good state's place.
fn pack<T: Serialize + DeserializeOwned>(value: &T, reads: usize) -> Result<Vec<u8>> {
    let mut room = Bounded(Vec::new());
    ciborium::into_writer(value, &mut room).map_err(|error| match error {
        ciborium::ser::Error::Io(_) => too_large(),
        error => Error::other(error),
    })?;
    let bytes = room.0;
    // Each read takes a byte at least.
    if bytes.len() > reads && ciborium::from_reader::<T, _>(Rationed(&bytes, reads)).is_err() {
        return Err(Error::other("it has too many objects"));
    }
    Ok([&(bytes.len() as u32).to_le_bytes()[..], &lz4_flex::block::compress(&bytes)].concat())
}

fn unpack<T: DeserializeOwned>(part: &[u8]) -> Result<T> {
    let (len, block) =
        number(part).filter(|&(len, _)| len <= MAX_UNPACKED).ok_or_else(too_large)?;
    let bytes = lz4_flex::block::decompress(block, len).map_err(Error::damaged)?;
    ciborium::from_reader(Rationed(&bytes, MAX_READS)).map_err(Error::damaged)
}

fn too_large() -> Error {
    Error::other(format!("it unpacks to more than {} MiB", MAX_UNPACKED >> 20))
}

/// Bytes up to [`MAX_UNPACKED`]. A picture that many items share is written once for each of them.
struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(MAX_UNPACKED - self.0.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Bytes, and how many more times they may be read from.
struct Rationed<'a>(&'a [u8], usize);

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = self.1.checked_sub(1).ok_or_else(|| io::Error::other("too many values"))?;
        self.0.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn what_could_not_be_loaded_is_not_saved() {
        assert!(pack(&vec![0_u8; 90], 100).is_ok() && pack(&"a".repeat(999), 100).is_ok());
        assert_eq!(pack(&vec![0_u8; 110], 100).unwrap_err().to_string(), "it has too many objects");
        let terabyte = vec![Arc::<str>::from("a".repeat(1 << 24)); 1 << 16];
        assert_eq!(pack(&terabyte, 100).unwrap_err().to_string(), too_large().to_string());
    }
}
