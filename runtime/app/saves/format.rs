//! The bytes of a save file, as `docs/formats.md` describes them.

use candybar_midp::host::{Change, Stores, Suite};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 8] = b"CANDYRMS";
const VERSION: u32 = 1;
pub const HEADER_LEN: usize = 24;

/// What could be read from a file.
#[derive(Default)]
pub struct Contents {
    pub suite: Option<Suite>,
    pub stores: Stores,
    /// The length of its commits, header included; none if the file is damaged.
    pub len: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
#[error("it has format {0}, from a later release of Candybar")]
pub struct TooNew(u32);

/// The header of a file whose commits end at `len`.
pub fn header(len: u64) -> Vec<u8> {
    let fields = [&MAGIC[..], &VERSION.to_le_bytes(), &len.to_le_bytes()].concat();
    [&fields[..], &crc32fast::hash(&fields).to_le_bytes()].concat()
}

/// A value with its length and checksum.
pub fn frame(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    let mut body = Vec::new();
    ciborium::into_writer(value, &mut body).expect("suites and changes can be serialised");
    [&(body.len() as u32).to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// A file with these stores in one commit.
pub fn whole(suite: &Suite, stores: &Stores) -> Vec<u8> {
    let frames = [frame(suite), frame(&stores.to_changes())].concat();
    [header((HEADER_LEN + frames.len()) as u64), frames].concat()
}

/// Reads a file's commits, up to the first that is damaged.
pub fn read(file: &[u8]) -> Result<Contents, TooNew> {
    let stated = read_header(file)?;
    // What lies past the stated length is a commit that was cut short, and never counted.
    let end =
        stated.and_then(|len| usize::try_from(len).ok()).unwrap_or(usize::MAX).min(file.len());
    let mut rest = file.get(HEADER_LEN..end).unwrap_or_default();
    let mut contents = Contents { suite: read_frame(&mut rest), ..Contents::default() };
    while let Some(changes) = read_frame::<Vec<Change>>(&mut rest) {
        changes.into_iter().for_each(|change| contents.stores.apply(change));
    }
    contents.len =
        stated.filter(|&len| len == end as u64 && rest.is_empty() && contents.suite.is_some());
    Ok(contents)
}

fn read_header(file: &[u8]) -> Result<Option<u64>, TooNew> {
    let fields = || {
        let (fields, sum) = file.get(..HEADER_LEN)?.split_last_chunk()?;
        let (version, len) = fields.strip_prefix(MAGIC)?.split_first_chunk()?;
        let is_sound = crc32fast::hash(fields) == u32::from_le_bytes(*sum);
        is_sound.then_some((u32::from_le_bytes(*version), u64::from_le_bytes(len.try_into().ok()?)))
    };
    match fields() {
        Some((version, _)) if version > VERSION => Err(TooNew(version)),
        fields => Ok(fields.map(|(_, len)| len)),
    }
}

/// Takes the next frame off `rest`, unless it is damaged.
fn read_frame<T: DeserializeOwned>(rest: &mut &[u8]) -> Option<T> {
    let (len, after) = rest.split_first_chunk()?;
    let (sum, after) = after.split_first_chunk()?;
    let (body, after) = after.split_at_checked(u32::from_le_bytes(*len) as usize)?;
    let body = Some(body).filter(|body| crc32fast::hash(body) == u32::from_le_bytes(*sum))?;
    ciborium::from_reader(body).ok().inspect(|_| *rest = after)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn set(value: u8) -> Vec<Change> {
        let records = BTreeMap::from([(1, Some(vec![value].into()))]);
        vec![Change::Update {
            store: "s".into(),
            last_id: 1,
            version: value.into(),
            modified: 0,
            records,
        }]
    }

    /// A file whose record is set to 1 and then to 2, and where the second commit starts.
    fn two_commits() -> (Vec<u8>, usize) {
        let suite = Suite { name: "A".into(), vendor: "B".into(), class: "C".into() };
        let frames = [frame(&suite), frame(&set(1)), frame(&set(2))];
        let file = [header((HEADER_LEN + frames.concat().len()) as u64), frames.concat()].concat();
        let last = file.len() - frames[2].len();
        (file, last)
    }

    fn value(contents: &Contents) -> Option<u8> {
        contents.stores.iter().next().map(|(_, store)| store.record(1).unwrap()[0])
    }

    #[test]
    fn any_changed_byte_and_any_cut_is_noticed() {
        let (file, last) = two_commits();
        assert_eq!(read(&file).unwrap().len, Some(file.len() as u64));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 0x10;
            for damaged in [&changed[..], &file[..at]] {
                let contents = read(damaged).unwrap();
                assert_eq!(contents.len, None, "at {at}");
                assert!(
                    at < last || value(&contents) == Some(1),
                    "the earlier commit is lost at {at}"
                );
            }
        }
    }

    #[test]
    fn a_commit_counts_only_once_the_header_covers_it() {
        let (file, last) = two_commits();
        for cut in last..=file.len() {
            let contents = read(&[&header(last as u64), &file[HEADER_LEN..cut]].concat()).unwrap();
            assert_eq!((contents.len, value(&contents)), (Some(last as u64), Some(1)));
        }
    }

    #[test]
    fn a_later_format_is_refused_rather_than_taken_for_damage() {
        let fields = [&MAGIC[..], &2_u32.to_le_bytes(), &[0; 8]].concat();
        assert!(read(&[&fields[..], &crc32fast::hash(&fields).to_le_bytes()].concat()).is_err());
    }
}
