//! One record store's contents, and the changes that carry them to disk.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{Error, Result};

/// What a store and a record count against the quota, besides their bytes.
pub(super) const STORE_OVERHEAD: usize = 128;
pub(super) const RECORD_OVERHEAD: usize = 16;

/// Byte strings by id. Ids start at 1 and are never reused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordStore {
    pub(super) header: Header,
    pub(super) records: BTreeMap<u32, ByteBuf>,
    /// What the records count against the quota.
    bytes: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Header {
    pub last_id: u32,
    pub version: u32,
    pub modified: i64,
}

impl RecordStore {
    /// A record's bytes.
    pub fn record(&self, id: u32) -> Result<&[u8]> {
        self.records.get(&id).map(|bytes| bytes.as_slice()).ok_or(Error::InvalidRecordId(id))
    }

    /// Every record with its id, oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = (u32, &[u8])> + ExactSizeIterator {
        self.records.iter().map(|(&id, bytes)| (id, bytes.as_slice()))
    }

    /// The ids of the records that `matches` accepts, in the order that `compare` gives.
    pub fn enumerate(
        &self,
        mut matches: impl FnMut(&[u8]) -> bool,
        mut compare: impl FnMut(&[u8], &[u8]) -> Ordering,
    ) -> Vec<u32> {
        let mut records: Vec<_> = self.records().filter(|(_, bytes)| matches(bytes)).collect();
        records.sort_by(|(_, a), (_, b)| compare(a, b));
        records.into_iter().map(|(id, _)| id).collect()
    }

    /// The id that the next record will get.
    pub fn next_record_id(&self) -> u32 {
        self.header.last_id.saturating_add(1)
    }

    /// A number that grows with each change.
    pub fn version(&self) -> u32 {
        self.header.version
    }

    /// The time of the last change, in milliseconds since 1970.
    pub fn last_modified(&self) -> i64 {
        self.header.modified
    }

    /// The bytes that the store counts against the quota.
    pub fn size(&self) -> usize {
        STORE_OVERHEAD + self.bytes
    }

    /// Sets or removes a record.
    pub(super) fn put(&mut self, id: u32, bytes: Option<ByteBuf>) {
        self.bytes += cost(bytes.as_ref());
        let old = match bytes {
            Some(bytes) => self.records.insert(id, bytes),
            None => self.records.remove(&id),
        };
        self.bytes -= cost(old.as_ref());
    }
}

pub(super) fn cost(record: Option<&ByteBuf>) -> usize {
    record.map_or(0, |bytes| RECORD_OVERHEAD + bytes.len())
}

/// A step from one state of a suite's stores to the next. Saves on disk are lists of these, so the
/// serialised form must stay readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Removes the named store, if there is one.
    Delete(String),
    /// Creates a store if need be, and sets or removes some of its records.
    Update {
        /// The store's name.
        store: String,
        /// The last record id that it gave out.
        last_id: u32,
        /// Its version afterwards.
        version: u32,
        /// When it changed, in milliseconds since 1970.
        modified: i64,
        /// New bytes by record id, or nothing for a removed record.
        records: BTreeMap<u32, Option<ByteBuf>>,
    },
}

impl Change {
    /// The update that gives the records with these `ids` the values that they have in `store`.
    pub(super) fn update(name: &str, store: &RecordStore, ids: impl Iterator<Item = u32>) -> Self {
        let Header { last_id, version, modified } = store.header;
        let records = ids.map(|id| (id, store.records.get(&id).cloned())).collect();
        Self::Update { store: name.into(), last_id, version, modified, records }
    }
}

/// A suite's stores by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stores(pub(super) BTreeMap<String, RecordStore>);

impl Stores {
    /// Each store with its name, in the order of the names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &RecordStore)> {
        self.0.iter().map(|(name, store)| (name.as_str(), store))
    }

    /// The bytes that they count against the quota.
    pub fn size(&self) -> usize {
        self.0.values().map(RecordStore::size).sum()
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Delete(name) => drop(self.0.remove(&name)),
            Change::Update { store, last_id, version, modified, records } => {
                let store = self.0.entry(store).or_default();
                store.header = Header { last_id, version, modified };
                records.into_iter().for_each(|(id, bytes)| store.put(id, bytes));
            }
        }
    }

    /// Whether a change would replace or remove any of their records.
    pub fn would_lose(&self, change: &Change) -> bool {
        match change {
            Change::Delete(name) => self.0.get(name).is_some_and(|store| !store.records.is_empty()),
            Change::Update { store, records, .. } => records.iter().any(|(id, new)| {
                let old = self.0.get(store).and_then(|store| store.records.get(id));
                old.is_some() && old != new.as_ref()
            }),
        }
    }

    /// The changes that make these stores from none.
    pub fn to_changes(&self) -> Vec<Change> {
        let whole = |(name, store): (&str, &RecordStore)| {
            Change::update(name, store, store.records.keys().copied())
        };
        self.iter().map(whole).collect()
    }
}
