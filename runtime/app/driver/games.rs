//! Bringing jars to the phone: the installed ones, and those that the user browses for.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};

use super::Driver;
use crate::files;
use crate::games::{self, Browser, Installed, Source};

impl Driver {
    /// Has the launcher offer the installed games too.
    pub fn list_installed_games(&mut self) {
        self.unlisted = self.folders.as_ref().map(Installed::new);
    }

    /// Reads the installed games only once the launcher shows, so that they cost a launch nothing.
    pub(super) fn list_games(&mut self) {
        if let Some(installed) = self.unlisted.take_if(|_| self.phone.running().is_none()) {
            self.phone.add_missing_suites(installed.games().flatten().map(|game| game.into_apps()));
        }
    }

    /// Shows the folder that the browser was last in, or else the working folder.
    pub(super) fn start_browsing(&mut self) -> Result<()> {
        let last = Some(self.browser.path.clone()).filter(|path| path.is_dir());
        self.browse(last.or_else(|| std::env::current_dir().ok()).or_else(std::env::home_dir))
    }

    pub(super) fn browse(&mut self, folder: Option<PathBuf>) -> Result<()> {
        let folder = folder.context("There is no such folder")?;
        let browser = Browser::open(&folder).map_err(|error| cannot_open(&folder, error))?;
        let left = browser.folders.iter().position(|inner| *inner == self.browser.path);
        self.phone.show_folder(browser.listing(), left);
        self.browser = browser;
        Ok(())
    }

    pub(super) fn open_file(&mut self, file: usize, install: bool) -> Result<()> {
        let path = self.browser.files.get(file).context("There is no such file")?;
        let source = Source::open(path).map_err(|error| cannot_open(path, error.root_cause()))?;
        if install {
            let folders = self.folders.as_ref().context("This run keeps no files")?;
            Installed::new(folders).install(&source).context("The game was not installed")?;
        }
        if let Some(first) = self.phone.add_suite(games::apps(&source.jar)) {
            self.phone.offer(first);
        }
        Ok(())
    }
}

/// The phone's screen has no room for a whole path.
fn cannot_open(path: &Path, cause: impl Display) -> Error {
    anyhow!("Can't open {}: {cause}", files::name(path))
}
