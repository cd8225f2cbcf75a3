//! A table from Java objects to their peers, for the natives that run most often.

use candybar_jvm::{Ref, Result, Throw};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Values by object. A look-up is two array accesses.
#[derive(Clone)]
pub(crate) struct Slots<T> {
    /// By an object's index, its place in `entries`, or a place past their end.
    places: Vec<u32>,
    entries: Vec<(Ref, T)>,
}

const NOWHERE: u32 = u32::MAX;

/// What a native throws for an object that is null, or whose constructor has not given it a peer.
#[cold]
pub(crate) fn no_peer(object: Ref) -> Throw {
    if object.is_null() {
        return Throw::null_pointer();
    }
    Throw::new("java/lang/IllegalStateException", "the object is not of the kind that was expected")
}

impl<T> Slots<T> {
    #[inline]
    fn place(&self, object: Ref) -> usize {
        self.places.get(object.index()).map_or(NOWHERE, |&place| place) as usize
    }

    #[inline]
    pub fn get(&self, object: Ref) -> Result<&T> {
        self.entries.get(self.place(object)).map(|(_, value)| value).ok_or_else(|| no_peer(object))
    }

    #[inline]
    pub fn get_mut(&mut self, object: Ref) -> Result<&mut T> {
        let place = self.place(object);
        self.entries.get_mut(place).map(|(_, value)| value).ok_or_else(|| no_peer(object))
    }

    /// The values of two objects, unless either has none or they are the same.
    #[inline]
    pub fn pair(&mut self, a: Ref, b: Ref) -> Option<(&mut T, &mut T)> {
        let places = [self.place(a), self.place(b)];
        self.entries.get_disjoint_mut(places).ok().map(|[(_, a), (_, b)]| (a, b))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().map(|(_, value)| value)
    }

    pub fn insert(&mut self, object: Ref, value: T) {
        let place = self.place(object);
        if let Some(entry) = self.entries.get_mut(place) {
            entry.1 = value;
            return;
        }
        self.places.resize(self.places.len().max(object.index() + 1), NOWHERE);
        self.places[object.index()] = self.entries.len() as u32;
        self.entries.push((object, value));
    }

    pub fn remove(&mut self, object: Ref) {
        let place = self.place(object);
        if let Some(&(last, _)) = self.entries.last().filter(|_| place < self.entries.len()) {
            self.entries.swap_remove(place);
            self.places[last.index()] = place as u32;
            self.places[object.index()] = NOWHERE;
        }
    }
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { places: Vec::new(), entries: Vec::new() }
    }
}

impl<T: Serialize> Serialize for Slots<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Slots<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let mut slots = Self::default();
        for (object, value) in Vec::<(Ref, T)>::deserialize(deserializer)? {
            slots.insert(object, value);
        }
        Ok(slots)
    }
}
