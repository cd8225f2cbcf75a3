//! The files in a jar.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;

use super::{JarError, limits};

/// A jar's entries, each unpacked when it is asked for. Clones share their data, and the default
/// has no entries.
#[derive(Clone, Default)]
pub struct Archive(Arc<Index>);

#[derive(Default)]
struct Index {
    bytes: Arc<[u8]>,
    zip: Option<ZipArchive<Cursor<Arc<[u8]>>>>,
    /// Each entry's place in the zip file, by its [plain name](plain_name).
    exact: BTreeMap<String, usize>,
    lower_case: BTreeMap<String, usize>,
}

impl Archive {
    /// Reads a jar's list of entries, and holds it to the limits. Nothing is unpacked yet.
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Result<Self, JarError> {
        let bytes = bytes.into();
        if bytes.len() > limits::JAR_BYTES {
            return Err(JarError::TooLarge);
        }
        let unreadable =
            if bytes.starts_with(b"PK") { JarError::Damaged } else { JarError::NotAJar };
        let zip = ZipArchive::new(Cursor::new(bytes.clone())).map_err(|_| unreadable)?;
        if zip.len() > limits::ENTRIES {
            return Err(JarError::TooManyEntries);
        }
        let (mut index, mut unpacked) = (Index::default(), 0);
        for place in 0..zip.len() {
            let entry = zip.by_index_data(place).map_err(|_| JarError::Damaged)?;
            // Java's tools write UTF-8, but the older ones don't set the flag that says so.
            let written = String::from_utf8_lossy(entry.name_raw());
            let name = plain_name(&written);
            // Entries may share their packed bytes, and those may unpack to nothing at great length.
            unpacked += entry.size().max(entry.compressed_size()).min(u32::MAX.into());
            if entry.encrypted() {
                return Err(JarError::Encrypted);
            } else if entry.size() > limits::ENTRY_BYTES as u64 {
                return Err(JarError::EntryTooLarge(name));
            } else if unpacked > limits::UNPACKED_BYTES as u64 {
                return Err(JarError::UnpacksTooLarge);
            }
            // Obfuscators dress files up as folders, so only an empty entry is really one.
            if entry.size() > 0 || !written.ends_with(['/', '\\']) {
                index.lower_case.entry(name.to_lowercase()).or_insert(place);
                index.exact.entry(name).or_insert(place);
            }
        }
        Ok(Self(Arc::new(Index { bytes, zip: Some(zip), ..index })))
    }

    /// The whole jar.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The entries' names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.exact.keys().map(String::as_str)
    }

    /// A file, by its path from the jar's root. `\` counts as `/`, `.` and `..` are folded, and
    /// case is ignored if no name matches exactly. A damaged entry counts as missing.
    pub fn resource(&self, name: &str) -> Option<Vec<u8>> {
        self.read(name)?.ok()
    }

    /// The same as [`resource`](Self::resource), but it tells a damaged entry from a missing one.
    pub fn read(&self, name: &str) -> Option<Result<Vec<u8>, JarError>> {
        let damaged =
            |error: io::Error| JarError::DamagedEntry(plain_name(name), error.to_string());
        Some(self.unpack(self.place_of(name)?).map_err(damaged))
    }

    /// The most bytes that [`read`](Self::read) takes in and gives out for a name.
    pub(crate) fn work_of(&self, name: &str) -> usize {
        let entry = || self.0.zip.as_ref()?.by_index_data(self.place_of(name)?).ok();
        entry().map_or(0, |entry| (entry.size() + entry.compressed_size()) as usize)
    }

    /// At most `len` bytes from the start of the entry with exactly this name. No more is unpacked.
    pub(crate) fn start(&self, name: &str, len: usize) -> Option<Vec<u8>> {
        let (mut zip, mut bytes) = (self.0.zip.clone()?, Vec::with_capacity(len));
        zip.by_index(*self.0.exact.get(name)?)
            .ok()?
            .take(len as u64)
            .read_to_end(&mut bytes)
            .ok()?;
        Some(bytes)
    }

    /// The class file for a name such as `game/Main`. Case counts, as obfuscators use both.
    pub fn class(&self, name: &str) -> Option<Vec<u8>> {
        self.unpack(self.place_of_class(name)?).ok()
    }

    /// Whether there is a class file for a name such as `game/Main`.
    pub fn has_class(&self, name: &str) -> bool {
        self.place_of_class(name).is_some()
    }

    /// The year in the date of a class file.
    pub(crate) fn year_of_class(&self, name: &str) -> Option<u16> {
        let entry = self.0.zip.as_ref()?.by_index_data(self.place_of_class(name)?).ok()?;
        Some(entry.last_modified()?.year())
    }

    /// Unpacks every entry, to find a damaged one.
    pub fn verify(&self) -> Result<(), JarError> {
        self.names().filter_map(|name| self.read(name)).try_for_each(|bytes| bytes.map(drop))
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let (name, Index { exact, lower_case, .. }) = (plain_name(name), &*self.0);
        exact.get(&name).or_else(|| lower_case.get(&name.to_lowercase())).copied()
    }

    fn place_of_class(&self, name: &str) -> Option<usize> {
        self.0.exact.get(&format!("{name}.class")).copied()
    }

    fn unpack(&self, place: usize) -> io::Result<Vec<u8>> {
        let mut zip = self.0.zip.clone().ok_or(io::ErrorKind::NotFound)?;
        let entry = zip.by_index(place)?;
        // The limits were checked against the stated size, so an entry is held to that.
        let size = entry.size();
        let mut bytes = Vec::with_capacity(size as usize);
        if entry.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
            return Err(io::Error::other("it is larger than the jar says"));
        }
        Ok(bytes)
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

/// A path as names with one `/` between them. There is nothing above the root.
fn plain_name(path: &str) -> String {
    let mut names = Vec::new();
    for name in path.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()),
            _ => names.push(name),
        }
    }
    names.join("/")
}
