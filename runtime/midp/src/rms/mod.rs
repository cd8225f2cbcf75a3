//! Record stores: a suite's data that outlasts a run.

mod store;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem::take;
use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use self::store::{Change, RecordStore, Stores};
use self::store::{STORE_OVERHEAD, cost};
use crate::error::require;
use crate::{Clock, Error, Result, token};

/// What happened to the record with this id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is what happened")]
pub enum RecordEvent {
    Added(u32),
    Changed(u32),
    Deleted(u32),
}

/// A suite's record stores.
///
/// There is nothing to flush or close: every change is on disk before the next frame shows, and
/// the changes of one callback arrive together or not at all.
///
/// ```
/// # use candybar_midp::{host::*, *};
/// # let mut cx = Environment::new(Setup::default(), Stores::default()).services;
/// // A store can hold one value of any type that serde knows...
/// let best: u32 = cx.stores.load("best")?.unwrap_or(0);
/// cx.stores.save("best", &best.max(85))?;
///
/// // ...or records of bytes, as in MIDP.
/// let mut notes = cx.stores.open("notes")?;
/// let id = notes.add_record(b"milk")?;
/// assert_eq!(notes.record(id)?, b"milk");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordStores {
    stores: Stores,
    used: usize,
    clock: Clock,
    listened: BTreeSet<String>,
    events: VecDeque<Queued>,
    uncommitted: BTreeMap<String, Uncommitted>,
    /// Whether anything has changed since the last attempt to commit.
    changed: bool,
}

/// An event that waits for the MIDlet. Save states have it under this variant's name.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Queued {
    Record(String, RecordEvent),
}

/// How a store differs from its committed state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Uncommitted {
    was_deleted: bool,
    records: BTreeSet<u32>,
}

impl RecordStores {
    /// The most bytes that a suite's stores may take.
    pub const QUOTA: usize = 16 << 20;

    pub(crate) fn new(stores: Stores, clock: Clock) -> Self {
        Self {
            used: stores.size(),
            stores,
            clock,
            listened: BTreeSet::new(),
            events: VecDeque::new(),
            uncommitted: BTreeMap::new(),
            changed: false,
        }
    }

    /// The stores' names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.stores.iter().map(|(name, _)| name)
    }

    /// The bytes left of the quota.
    pub fn size_available(&self) -> usize {
        Self::QUOTA.saturating_sub(self.used)
    }

    /// A store, to read.
    pub fn get(&self, name: &str) -> Result<&RecordStore> {
        self.stores.0.get(name).ok_or_else(|| Error::StoreNotFound(name.into()))
    }

    /// A store, to change; it is created if need be. A name is any 1 to 32 characters.
    pub fn open(&mut self, name: &str) -> Result<StoreMut<'_>> {
        if !self.stores.0.contains_key(name) {
            let length = name.encode_utf16().count();
            require((1..=32).contains(&length), "a store's name is 1 to 32 characters")?;
            self.resize(0, STORE_OVERHEAD)?;
            let store = self.stores.0.entry(name.into()).or_default();
            store.header.modified = self.clock.current_time_millis();
            self.touch(name);
        }
        Ok(StoreMut { name: name.into(), stores: self })
    }

    /// Removes a store and its records.
    pub fn delete(&mut self, name: &str) -> Result<()> {
        self.used -= self.get(name)?.size();
        self.stores.0.remove(name);
        self.listened.remove(name);
        *self.touch(name) = Uncommitted { was_deleted: true, records: BTreeSet::new() };
        Ok(())
    }

    /// The value that [`save`](Self::save) put in a store, if it did.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let first = self.get(name).ok().and_then(|store| store.records().next());
        first.map(|(_, bytes)| token::decode(bytes)).transpose()
    }

    /// Keeps a value as a store's first record, in CBOR. Saving the same value again costs nothing.
    pub fn save(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        let (bytes, mut store) = (token::encode(value)?, self.open(name)?);
        let first = store.records().next().map(|(id, old)| (id, old == bytes));
        match first {
            Some((_, true)) => Ok(()),
            Some((id, false)) => store.set_record(id, &bytes),
            None => store.add_record(&bytes).map(drop),
        }
    }

    fn resize(&mut self, from: usize, to: usize) -> Result<()> {
        if to > from + self.size_available() {
            return Err(Error::StoreFull);
        }
        self.used = self.used + to - from;
        Ok(())
    }

    fn touch(&mut self, name: &str) -> &mut Uncommitted {
        self.changed = true;
        self.uncommitted.entry(name.into()).or_default()
    }

    /// All of them, for the phone to compare and to keep.
    #[doc(hidden)]
    pub fn contents(&self) -> &Stores {
        &self.stores
    }

    /// Takes the records of `other`, with those that it has yet to commit. Listeners stay.
    pub(crate) fn adopt(&mut self, other: &Self) {
        let (listened, events) = (take(&mut self.listened), take(&mut self.events));
        *self = Self { listened, events, clock: self.clock, ..other.clone() };
    }

    pub(crate) fn advance(&mut self, clock: Clock) {
        self.clock = clock;
    }

    pub(crate) fn next_event(&mut self) -> Option<(String, RecordEvent)> {
        self.events.pop_front().map(|Queued::Record(store, event)| (store, event))
    }

    pub(crate) fn commit<E>(
        &mut self,
        insists: bool,
        commit: impl FnOnce(&[Change], &Stores) -> Result<(), E>,
    ) -> Option<Result<(), E>> {
        if !(take(&mut self.changed) || insists) || self.uncommitted.is_empty() {
            return None;
        }
        let mut changes = Vec::new();
        for (name, Uncommitted { was_deleted, records }) in &self.uncommitted {
            changes.extend(was_deleted.then(|| Change::Delete(name.clone())));
            let store = self.stores.0.get(name);
            changes.extend(store.map(|store| Change::update(name, store, records.iter().copied())));
        }
        Some(commit(&changes, &self.stores).inspect(|()| self.uncommitted.clear()))
    }
}

/// A [`RecordStore`] that can be changed.
pub struct StoreMut<'a> {
    stores: &'a mut RecordStores,
    name: String,
}

impl StoreMut<'_> {
    /// Adds a record, which may be empty, and returns its id.
    pub fn add_record(&mut self, bytes: &[u8]) -> Result<u32> {
        let id = self.header.last_id.checked_add(1).ok_or(Error::StoreFull)?;
        self.write(id, Some(bytes), RecordEvent::Added(id))?;
        Ok(id)
    }

    /// Replaces a record's bytes.
    pub fn set_record(&mut self, id: u32, bytes: &[u8]) -> Result<()> {
        self.record(id)?;
        self.write(id, Some(bytes), RecordEvent::Changed(id))
    }

    /// Removes a record.
    pub fn delete_record(&mut self, id: u32) -> Result<()> {
        self.record(id)?;
        self.write(id, None, RecordEvent::Deleted(id))
    }

    /// Sets whether changes reach [`Midlet::record_changed`](crate::Midlet::record_changed).
    pub fn set_listening(&mut self, listening: bool) {
        if listening {
            self.stores.listened.insert(self.name.clone());
        } else {
            self.stores.listened.remove(&self.name);
        }
    }

    fn write(&mut self, id: u32, bytes: Option<&[u8]>, event: RecordEvent) -> Result<()> {
        let (old_cost, bytes) = (cost(self.records.get(&id)), bytes.map(ByteBuf::from));
        let Self { stores, name } = self;
        stores.resize(old_cost, cost(bytes.as_ref()))?;
        stores.touch(name).records.insert(id);
        if stores.listened.contains(name) {
            stores.events.push_back(Queued::Record(name.clone(), event));
        }
        let store = stores.stores.0.get_mut(name).expect("an open store cannot be deleted");
        store.put(id, bytes);
        store.header.last_id = store.header.last_id.max(id);
        store.header.version = store.header.version.saturating_add(1);
        store.header.modified = stores.clock.current_time_millis();
        Ok(())
    }
}

impl Deref for StoreMut<'_> {
    type Target = RecordStore;

    fn deref(&self) -> &RecordStore {
        &self.stores.stores.0[&self.name]
    }
}
