//! Bringing jars to the phone: the installed ones, and those that the user browses for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use candybar_midp::Device;
use candybar_midp::host::{Profile, Suite};
use candybar_phone::Choices;
use candybar_skins::Skin;

use super::Driver;
use crate::cli::Options;
use crate::files;
use crate::folders::Folders;
use crate::games::{self, Browser, Installed, Source, profiles};

/// What the command line and the file of settings say of the phones that games get.
pub(super) fn choices(
    options: &Options,
    skin: &Skin,
    folders: Option<&Folders>,
) -> Result<Choices> {
    let games = folders.map(|folders| profiles::load(&folders.game_settings())).transpose()?;
    let Options { screen, make, frame_rate, .. } = *options;
    Ok(Choices {
        remembered: games.into_iter().flatten().collect(),
        run: Profile { screen, make, frame_rate, encoding: options.encoding.clone() },
        // A skin with the default screen is only a frame, and any other is a particular phone.
        keeps_screen: options.skin.is_some() && skin.device().screen != Device::default().screen,
    })
}

impl Driver {
    /// Has the launcher offer the installed games too.
    pub fn list_installed_games(&mut self) {
        self.unlisted = self.folders.as_ref().map(Installed::new);
    }

    pub(super) fn remember(&self, suite: Suite, profile: Profile) -> Result<()> {
        let Some(folders) = &self.folders else { return Ok(()) };
        profiles::remember(&folders.game_settings(), suite, profile)
            .context("This setting will not be remembered")
    }

    /// Reads the installed games only once the launcher shows, so that they cost a launch nothing.
    /// A replay won't have them, so a run that is being recorded goes without.
    pub(super) fn list_games(&mut self) {
        let is_due = self.phone.running().is_none() && !self.is_recording();
        if let Some(installed) = self.unlisted.take_if(|_| is_due) {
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
        if let Some(browser) = self.try_to_open(&folder, Browser::open) {
            let left = browser.folders.iter().position(|inner| *inner == self.browser.path);
            self.phone.show_folder(browser.listing(), left);
            self.browser = browser;
        }
        Ok(())
    }

    pub(super) fn open_file(&mut self, file: usize, install: bool) -> Result<()> {
        let path = self.browser.files.get(file).cloned().context("There is no such file")?;
        let Some(source) = self.try_to_open(&path, Source::open) else { return Ok(()) };
        if install {
            let folders = self.folders.as_ref().context("This run keeps no files")?;
            Installed::new(folders).install(&source).context("The game was not installed")?;
        }
        if let Some(first) = self.phone.add_suite(games::apps(&source.jar)) {
            self.phone.offer(first);
        }
        Ok(())
    }

    /// Has the phone report a failure without the whole path, which its screen has no room for.
    fn try_to_open<T>(&mut self, path: &Path, open: fn(&Path) -> Result<T>) -> Option<T> {
        let report = |error: anyhow::Error| {
            self.phone.report_unopened(files::name(path), error.root_cause().to_string())
        };
        open(path).map_err(report).ok()
    }
}
