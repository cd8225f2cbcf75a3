//! Where record stores are kept between runs.

use std::collections::BTreeMap;

use candybar_midp::host::{Change, Stores, Suite};

/// A suite's stores, as the storage found them.
#[derive(Debug, Default)]
pub struct Opened {
    /// All that could be read.
    pub stores: Stores,
    /// Where the save was moved to, if it was damaged.
    pub set_aside: Option<String>,
}

/// Why a suite's stores can't be used.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Another phone has them.
    #[error("it is already running")]
    AlreadyRunning,
    /// They can't be read, for this reason.
    #[error("{0}")]
    Unreadable(String),
}

/// The phone's memory card. It serves one suite at a time.
pub trait Storage {
    /// Takes a suite's stores for this phone alone, until [`close`](Self::close).
    fn open(&mut self, suite: &Suite) -> Result<Opened, OpenError>;

    /// Keeps all of `changes` or none, durably. `stores` is their result.
    fn commit(&mut self, changes: &[Change], stores: &Stores) -> std::io::Result<()>;

    /// Gives the open suite up.
    fn close(&mut self);

    /// Whether the stores are the player's to keep. A load or a rewind then leaves them as they are.
    fn outlasts_the_run(&self) -> bool {
        true
    }

    /// The open suite's MIDlet doesn't know that these are its `stores`, so a backup of them is due
    /// before a commit overwrites any of their records.
    fn protect(&mut self, _stores: &Stores) {}
}

/// Storage that starts empty and ends with the run.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    suites: BTreeMap<Suite, Stores>,
    open: Option<Suite>,
}

impl Storage for MemoryStorage {
    fn open(&mut self, suite: &Suite) -> Result<Opened, OpenError> {
        self.open = Some(suite.clone());
        Ok(Opened { stores: self.suites.get(suite).cloned().unwrap_or_default(), set_aside: None })
    }

    fn commit(&mut self, changes: &[Change], _: &Stores) -> std::io::Result<()> {
        let suite = self.open.clone().ok_or_else(|| std::io::Error::other("no suite is open"))?;
        let stores = self.suites.entry(suite).or_default();
        changes.iter().for_each(|change| stores.apply(change.clone()));
        Ok(())
    }

    fn close(&mut self) {
        self.open = None;
    }

    fn outlasts_the_run(&self) -> bool {
        false
    }
}
