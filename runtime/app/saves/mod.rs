//! Record stores on disk: a file for each suite.

pub mod command;
mod file;
mod format;

use std::io;
use std::path::PathBuf;

use candybar_midp::host::{Change, Stores, Suite};
use candybar_phone::{OpenError, Opened, Storage};

pub use self::file::SaveFile;

pub struct DiskStorage {
    folder: PathBuf,
    open: Option<SaveFile>,
    /// The stores to back up before any of their records is lost.
    protected: Option<Stores>,
}

impl DiskStorage {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, open: None, protected: None }
    }
}

impl Storage for DiskStorage {
    fn open(&mut self, suite: &Suite) -> Result<Opened, OpenError> {
        let (file, opened) = SaveFile::open(&self.folder, suite)?;
        self.open = Some(file);
        Ok(opened)
    }

    fn commit(&mut self, changes: &[Change], stores: &Stores) -> io::Result<()> {
        let file = self.open.as_mut().ok_or_else(|| io::Error::other("no suite is open"))?;
        if let Some(earlier) = &self.protected
            && changes.iter().any(|change| earlier.would_lose(change))
        {
            file.back_up(earlier)?;
            self.protected = None;
        }
        file.commit(changes, stores)
    }

    fn close(&mut self) {
        (self.open, self.protected) = (None, None);
    }

    fn protect(&mut self, stores: &Stores) {
        self.protected = Some(stores.clone());
    }
}
