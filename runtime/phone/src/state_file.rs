//! The bytes of a save state, as `docs/formats.md` describes them.

use std::io::{self, Read};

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
    let (label, session) = (pack(label)?, pack(session)?);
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

fn pack(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).map_err(Error::other)?;
    if bytes.len() > MAX_UNPACKED {
        return Err(too_large());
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

/// Bytes, and how many more times they may be read from.
struct Rationed<'a>(&'a [u8], usize);

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = self.1.checked_sub(1).ok_or_else(|| io::Error::other("too many values"))?;
        self.0.read(buffer)
    }
}
