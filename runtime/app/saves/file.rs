//! One suite's save file: locking it, reading it and committing to it.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use candybar_midp::host::{Change, Stores, Suite};
use candybar_phone::{OpenError, Opened};

use super::format;
use crate::{files, terminal};

pub const EXTENSION: &str = "save";
const BACKUP: &str = "backup";
/// A file is rewritten once it is this much longer than twice its stores. A rewrite then costs no
/// more than the commits since the last one did.
const SLACK: u64 = 64 << 10;

pub struct SaveFile {
    suite: Suite,
    path: PathBuf,
    /// None while the disk won't take a lock file.
    lock: Option<File>,
    /// The length of the file's commits, as this process last saw it; none if there was no file.
    len: Option<u64>,
}

impl SaveFile {
    pub fn path_of(folder: &Path, suite: &Suite) -> PathBuf {
        let stem = files::stem(&suite.name, &[&suite.name, &suite.vendor, &suite.class]);
        folder.join(format!("{stem}.{EXTENSION}"))
    }

    /// Locks and reads a suite's file. A damaged one is set aside, and what it still holds is kept.
    pub fn open(folder: &Path, suite: &Suite) -> Result<(Self, Opened), OpenError> {
        let mut save = Self {
            suite: suite.clone(),
            path: Self::path_of(folder, suite),
            lock: None,
            len: None,
        };
        // On a read-only disk the game still runs, and its first commit reports the trouble.
        if save.lock().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return Err(OpenError::AlreadyRunning);
        }
        match save.read() {
            Ok(opened) => Ok((save, opened)),
            Err(error) => Err(OpenError::Unreadable(format!("{}: {error}", save.path.display()))),
        }
    }

    /// A suite's backups, oldest first.
    pub fn backups(folder: &Path, suite: &Suite) -> Vec<PathBuf> {
        let numbered = files::numbered(&Self::path_of(folder, suite), BACKUP);
        numbered.into_iter().map(|(_, path)| path).collect()
    }

    /// Keeps stores that are about to be lost as the newest backup.
    pub fn back_up(&mut self, stores: &Stores) -> io::Result<()> {
        self.lock()?;
        let backup = files::keep_numbered(&self.path, BACKUP, &format::whole(&self.suite, stores))?;
        terminal::say(format!(
            "the earlier saves are kept as {}; `candybar saves restore APP` brings them back",
            backup.display()
        ));
        Ok(())
    }

    fn lock(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            let file = files::lock_file(&self.path.with_extension("lock"))?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => {
                    io::Error::new(io::ErrorKind::WouldBlock, OpenError::AlreadyRunning)
                }
                TryLockError::Error(error) => error,
            })?;
            files::sweep_drafts(&self.path);
            self.lock = Some(file);
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<Opened> {
        let bytes = match File::open(&self.path).and_then(files::read) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(Opened::default());
            }
            bytes => bytes?,
        };
        let contents = format::read(&bytes).map_err(io::Error::other)?;
        if let Some(other) = contents.suite.filter(|suite| *suite != self.suite) {
            return Err(io::Error::other(format!("it belongs to {}", other.name)));
        }
        self.len = contents.len;
        let set_aside =
            contents.len.is_none().then(|| self.set_aside(&bytes, &contents.stores)).transpose();
        let set_aside = set_aside.map_err(|error| {
            io::Error::other(format!("it is damaged, and can't be set aside: {error}"))
        })?;
        Ok(Opened {
            stores: contents.stores,
            set_aside: set_aside.map(|path| path.display().to_string()),
        })
    }

    /// Keeps the file's present `bytes` under another name, then gives it `stores`.
    fn set_aside(&mut self, bytes: &[u8], stores: &Stores) -> io::Result<PathBuf> {
        self.lock()?;
        let copy = files::keep_numbered(&self.path, "damaged", bytes)?;
        self.rewrite(stores).map(|()| copy)
    }

    /// Replaces the whole file.
    pub fn rewrite(&mut self, stores: &Stores) -> io::Result<()> {
        self.lock()?;
        let bytes = format::whole(&self.suite, stores);
        files::replace(&self.path, &bytes)?;
        self.len = Some(bytes.len() as u64);
        Ok(())
    }

    /// Adds `changes`, whose result is `stores`.
    pub fn commit(&mut self, changes: &[Change], stores: &Stores) -> io::Result<()> {
        self.lock()?;
        let mut file = match OpenOptions::new().read(true).write(true).open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                files::create_folder(self.path.parent().unwrap_or(&self.path))?;
                return self.rewrite(stores);
            }
            file => file?,
        };
        let (mut header, size) = (Vec::new(), file.metadata()?.len());
        Read::take(&file, format::HEADER_LEN as u64).read_to_end(&mut header)?;
        let Some(len) = self.len.filter(|&len| header == format::header(len) && size >= len) else {
            let copy = self.set_aside(&fs::read(&self.path)?, stores)?;
            terminal::say(format!(
                "something else changed {}; that is set aside as {}",
                self.path.display(),
                copy.display()
            ));
            return Ok(());
        };
        if len > 2 * stores.size() as u64 + SLACK {
            drop(file);
            return self.rewrite(stores);
        }
        // The commit counts from the moment that the header covers it, so it is on disk first.
        let frame = format::frame(changes);
        let new_len = len + frame.len() as u64;
        for (offset, bytes) in [(len, frame), (0, format::header(new_len))] {
            file.seek(SeekFrom::Start(offset))?;
            file.write_all(&bytes)?;
            file.sync_data()?;
        }
        self.len = Some(new_len);
        Ok(())
    }
}
