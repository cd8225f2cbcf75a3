//! `candybar install`, `remove`, `list` and `info`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use candybar_midp::host::App;

use super::package::Game;
use super::{Installed, Source, handle, info};
use crate::folders::Folders;
use crate::terminal::{self, Status};

/// Installs each file that it can.
pub fn install(paths: &[PathBuf], folders: &Folders) -> Status {
    let install = |path: &PathBuf| {
        let source = Source::open(path)?;
        let installed = Installed::new(folders).install(&source);
        let (game, old) = installed.with_context(|| format!("can't install {}", path.display()))?;
        let replaced = old.map(|old| format!(", in place of {}; its saves stay", title(&old)));
        let (title, handle) = (title(&game), game.handle());
        terminal::say(format!("installed {title} as {handle}{}", replaced.unwrap_or_default()));
        anyhow::Ok(())
    };
    let failures = paths.iter().filter_map(|path| install(path).err());
    let failures = failures.inspect(|error| terminal::say(format!("{error:#}"))).count();
    if failures == 0 { Status::Success } else { Status::Unusable }
}

pub fn remove(name: &str, folders: &Folders, built_in: &[Box<dyn App>]) -> Result<()> {
    let removed = Installed::new(folders).remove(name)?;
    ensure!(
        removed.is_some() || !is_among(name, built_in),
        "{name} is built in, and can't be removed"
    );
    let removed = removed
        .with_context(|| format!("no game named {name:?} is installed; see `candybar list`"))?;
    terminal::say(format!("removed {removed}; its saves stay"));
    Ok(())
}

pub fn list(folders: Option<&Folders>, built_in: &[Box<dyn App>]) -> Result<()> {
    let row = |name: &str| [handle(name), name.into(), String::new(), String::new()];
    let mut rows: Vec<_> = built_in.iter().map(|app| row(app.name())).collect();
    for game in folders.into_iter().flat_map(|folders| Installed::new(folders).games()) {
        match game {
            Ok(game) => {
                let Game { card, .. } = &game;
                let mut names: Vec<_> = card.midlets.iter().map(|midlet| &*midlet.name).collect();
                names.retain(|name| card.midlets.len() > 1 || *name != card.suite.name);
                rows.push([
                    game.handle(),
                    title(&game),
                    card.suite.vendor.clone(),
                    names.join(", "),
                ]);
            }
            Err(error) => terminal::say(format!("{error:#}")),
        }
    }
    Ok(terminal::print_table(&rows)?)
}

pub fn info(app: &Path, data_dir: Option<&Path>, built_in: &[Box<dyn App>]) -> Result<()> {
    let jar = super::find(app, data_dir)?.with_context(|| {
        match is_among(&app.to_string_lossy(), built_in) {
            true => format!("{} is built in, and `info` describes jars", app.display()),
            false => format!("there is no file or installed game named {app:?}"),
        }
    })?;
    jar.archive().verify().with_context(|| format!("can't read {}", app.display()))?;
    Ok(terminal::print_table(&info::rows(&jar))?)
}

fn is_among(name: &str, apps: &[Box<dyn App>]) -> bool {
    apps.iter().any(|app| handle(app.name()) == handle(name))
}

/// A game's name and version.
fn title(game: &Game) -> String {
    format!("{} {}", game.card.suite.name, game.card.version).trim().into()
}
