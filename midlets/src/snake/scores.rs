//! The top three, in the record store.

use candybar_midp::{RecordStores, Result};
use serde::{Deserialize, Serialize};

const STORE: &str = "scores";
const PLACES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u32,
    /// Empty unless the player gave one.
    pub name: String,
}

/// Best first. Of two equal scores, the older stays ahead.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scores(Vec<Entry>);

impl Scores {
    pub fn load(stores: &RecordStores) -> Result<Self> {
        Ok(stores.load(STORE)?.unwrap_or_default())
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn best(&self) -> u32 {
        self.0.first().map_or(0, |entry| entry.score)
    }

    /// Stores a score if it is among the top three, and returns its place, counting from 0.
    pub fn record(&mut self, score: u32, stores: &mut RecordStores) -> Result<Option<usize>> {
        let place = self.0.partition_point(|entry| entry.score >= score);
        if score == 0 || place >= PLACES {
            return Ok(None);
        }
        self.0.insert(place, Entry { score, name: String::new() });
        self.0.truncate(PLACES);
        stores.save(STORE, self).map(|()| Some(place))
    }

    pub fn sign(&mut self, place: usize, name: &str, stores: &mut RecordStores) -> Result<()> {
        self.0[place].name = name.into();
        stores.save(STORE, self)
    }
}
