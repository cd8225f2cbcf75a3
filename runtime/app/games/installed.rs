//! The folder of installed games. A game's file is named after its handle.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::CommandFactory;

use super::package::{self, Game};
use super::{Source, handle};
use crate::cli::Cli;
use crate::files::{self, has_extension};
use crate::folders::Folders;

const EXTENSION: &str = "game";

pub struct Installed {
    folder: PathBuf,
}

impl Installed {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.games() }
    }

    /// Each game, or why its file can't be read.
    pub fn games(&self) -> impl Iterator<Item = Result<Game>> + use<> {
        let mut paths = files::entries(&self.folder);
        paths.retain(|path| has_extension(path, EXTENSION));
        paths.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
        paths.into_iter().map(|path| Game::open(&path))
    }

    /// The game with this handle, or else the only one with this name.
    pub fn find(&self, name: &str) -> Result<Option<Game>> {
        if let Some(path) = self.file_named(name) {
            return Game::open(&path).map(Some);
        }
        let is_it =
            |own: &String| own == name || (!handle(name).is_empty() && handle(own) == handle(name));
        let is_named = |Game { card, .. }: &Game| {
            is_it(&card.suite.name) || matches!(&card.midlets[..], [only] if is_it(&only.name))
        };
        let mut games: Vec<_> = self.games().flatten().filter(is_named).collect();
        if games.len() > 1 {
            let handles: Vec<_> = games.iter().map(Game::handle).collect();
            bail!("several games are named {name:?}; say which: {}", handles.join(", "));
        }
        Ok(games.pop())
    }

    /// Installs a suite, and returns it with the version that it has replaced.
    pub fn install(&self, source: &Source) -> Result<(Game, Option<Game>)> {
        source.jar.archive().verify()?;
        let (suite, bytes) = (source.jar.suite(), package::pack(source)?);
        let cannot_write = || format!("can't write to {}", self.folder.display());
        // Two installs at once must not pick the same handle.
        let _lock = self.lock().with_context(cannot_write)?;
        let old = self.games().flatten().find(|game| game.card.suite == suite);
        let path = old.as_ref().map_or_else(|| self.free_path(&suite.name), |old| old.path.clone());
        files::sweep_drafts(&path);
        files::replace(&path, &bytes).with_context(cannot_write)?;
        Ok((Game::open(&path)?, old))
    }

    /// Removes a game, even one whose file is damaged, and returns its handle.
    pub fn remove(&self, name: &str) -> Result<Option<String>> {
        let path = match self.file_named(name) {
            Some(path) => path,
            None => match self.find(name)? {
                Some(game) => game.path,
                None => return Ok(None),
            },
        };
        fs::remove_file(&path).with_context(|| format!("can't remove {}", path.display()))?;
        Ok(Some(files::name(&path.with_extension(""))))
    }

    fn path_of(&self, handle: &str) -> PathBuf {
        self.folder.join(format!("{handle}.{EXTENSION}"))
    }

    /// The file that has exactly this handle. No other text is ever part of a path.
    fn file_named(&self, name: &str) -> Option<PathBuf> {
        let is_handle = name.chars().all(|letter| letter == '-' || letter.is_alphanumeric());
        is_handle
            .then(|| self.path_of(name))
            .filter(|path| name == name.to_lowercase() && path.is_file())
    }

    /// A place for a new game, whose handle is no command, device, built-in MIDlet or other game.
    /// A file that can't be read is most likely this game's, and gives way.
    fn free_path(&self, name: &str) -> PathBuf {
        let (apps, cli) = (candybar_midlets::all(), Cli::command());
        let is_reserved = |word: &String| {
            word == "help"
                || is_device(word)
                || cli.find_subcommand(word).is_some()
                || apps.iter().any(|app| handle(app.name()) == *word)
        };
        let stem = Some(handle(name)).filter(|stem| !stem.is_empty()).unwrap_or("game".into());
        let handles = [stem.clone()].into_iter().chain((2_u32..).map(|n| format!("{stem}-{n}")));
        let mut paths = handles.filter(|word| !is_reserved(word)).map(|word| self.path_of(&word));
        paths.find(|path| Game::open(path).is_err()).unwrap_or_default()
    }

    fn lock(&self) -> std::io::Result<File> {
        let file = files::lock_file(&self.folder.join(".lock"))?;
        file.lock().map(|()| file)
    }
}

/// Whether Windows takes a file with this name for a device, whatever its extension.
fn is_device(word: &str) -> bool {
    let port = word.strip_suffix(char::is_numeric);
    matches!(word, "aux" | "con" | "nul" | "prn") || matches!(port, Some("com" | "lpt"))
}
