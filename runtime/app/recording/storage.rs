//! Storage in memory, which starts with the stores that a script gives.

use std::collections::VecDeque;
use std::io;

use candybar_midp::host::{Change, Stores, Suite};
use candybar_phone::{MemoryStorage, OpenError, Opened, Storage};

use super::Preamble;

pub struct RecordedStorage {
    /// The suite's name and its stores, for each launch that is still to come.
    launches: VecDeque<(String, Stores)>,
    memory: MemoryStorage,
    saves_stay: bool,
}

impl RecordedStorage {
    pub fn new(Preamble { stores, saves_stay, .. }: &Preamble) -> Self {
        let launches = stores.clone().into();
        Self { launches, memory: MemoryStorage::default(), saves_stay: *saves_stay }
    }
}

impl Storage for RecordedStorage {
    fn open(&mut self, suite: &Suite) -> Result<Opened, OpenError> {
        let left = self.memory.open(suite)?;
        let Some((name, stores)) = self.launches.pop_front() else { return Ok(left) };
        if name != suite.name {
            return Err(OpenError::Unreadable(format!("the script is of {name}")));
        }
        let deletions = left.stores.iter().map(|(name, _)| Change::Delete(name.into()));
        let changes: Vec<_> = deletions.chain(stores.to_changes()).collect();
        let committed = self.memory.commit(&changes, &stores);
        committed.map_err(|error| OpenError::Unreadable(error.to_string()))?;
        Ok(Opened { stores, set_aside: None })
    }

    fn commit(&mut self, changes: &[Change], stores: &Stores) -> io::Result<()> {
        self.memory.commit(changes, stores)
    }

    fn close(&mut self) {
        self.memory.close();
    }

    fn outlasts_the_run(&self) -> bool {
        self.saves_stay
    }
}
