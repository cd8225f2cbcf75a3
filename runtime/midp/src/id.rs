//! Typed handles to what the phone holds for a MIDlet, and the table behind them.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A handle to a `T` that the phone holds, such as a screen, an item or a timer.
///
/// Ids are plain data and are never reused. Using the id of something removed is a panic, which
/// ends the MIDlet.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(u64, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(crate) fn cast<U>(self) -> Id<U> {
        Id(self.0, PhantomData)
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// Values by id, in the order of their creation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Table<T> {
    issued: u64,
    values: BTreeMap<Id<T>, T>,
}

impl<T> Table<T> {
    pub fn insert(&mut self, value: T) -> Id<T> {
        self.issued += 1;
        let id = Id(self.issued, PhantomData);
        self.values.insert(id, value);
        id
    }

    pub fn remove(&mut self, id: Id<T>) -> Option<T> {
        self.values.remove(&id)
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.values.get(&id)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { issued: 0, values: BTreeMap::new() }
    }
}

fn removed<T>(id: Id<T>) -> ! {
    let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
    let advice = match kind {
        "Screen" | "Item" => "; to return to a screen, make it with Display::add, not show",
        _ => "",
    };
    panic!("{kind} {id:?} was used after its removal{advice}")
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.values.get(&id).unwrap_or_else(|| removed(id))
    }
}

impl<T> IndexMut<Id<T>> for Table<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        self.values.get_mut(&id).unwrap_or_else(|| removed(id))
    }
}
