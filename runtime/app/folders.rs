//! Where the user's files are.

use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;

#[derive(Clone)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// Everything under `data_dir`, or else in the platform's usual places.
    pub fn new(data_dir: Option<&Path>) -> anyhow::Result<Self> {
        if let Some(folder) = data_dir {
            anyhow::ensure!(
                folder.is_dir() || !folder.exists(),
                "{} is not a folder",
                folder.display()
            );
            return Ok(Self { config: folder.into(), data: folder.into() });
        }
        let base = etcetera::base_strategy::choose_native_strategy();
        let base =
            base.context("there is no home folder to keep saves in; name one with --data-dir")?;
        let data = base.data_dir().join("candybar");
        // Elsewhere, the place for configuration is not one where users edit files.
        let config = if cfg!(target_os = "macos") {
            data.clone()
        } else {
            base.config_dir().join("candybar")
        };
        Ok(Self { config, data })
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn game_settings(&self) -> PathBuf {
        self.config.join("game-settings.toml")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn states(&self) -> PathBuf {
        self.data.join("states")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn skins(&self) -> PathBuf {
        self.data.join("skins")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
}
