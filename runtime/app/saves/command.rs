//! `candybar saves`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use candybar_midp::host::{Stores, Suite};

use super::file::{EXTENSION, SaveFile};
use super::format::{self, Contents};
use crate::cli::Saves;
use crate::games::handle;
use crate::{files, terminal};

/// `show` prints this much of each record.
const PREVIEW_BYTES: usize = 24;

/// `known` gives the suite of a built-in MIDlet, an installed game or a jar.
pub fn run(
    command: Saves,
    folder: &Path,
    known: impl Fn(&Path) -> Result<Option<Suite>>,
) -> Result<()> {
    let suite =
        |app: &Path| known(app)?.map_or_else(|| find_saved(&app.to_string_lossy(), folder), Ok);
    match command {
        Saves::List => list(folder),
        Saves::Show { app } => show(&saved(folder, &suite(&app)?)?),
        Saves::Export { app, file } => {
            let suite = suite(&app)?;
            let bytes = format::whole(&suite, &saved(folder, &suite)?);
            if file.is_file() {
                let is_its_save = read(&file).is_ok_and(|old| old.suite.as_ref() == Some(&suite));
                ensure!(
                    is_its_save || file.metadata()?.len() == 0,
                    "{} exists and is no save of {}",
                    file.display(),
                    suite.name
                );
            }
            // A device or a pipe can't be replaced.
            let written = if file.exists() && !file.is_file() {
                fs::write(&file, bytes)
            } else {
                files::replace(&file, &bytes)
            };
            written.with_context(|| format!("can't write {}", file.display()))?;
            terminal::say(format!("exported the saves of {} to {}", suite.name, file.display()));
            Ok(())
        }
        Saves::Import { app, file } => {
            let (owner, stores) = read_whole(&file)?;
            let is_its_own = match known(&app)? {
                Some(suite) => suite == owner,
                None => is_named(&owner, &app.to_string_lossy()),
            };
            let another = if is_named(&owner, &app.to_string_lossy()) { "another " } else { "" };
            ensure!(
                is_its_own,
                "{} is a save of {another}{}, not of {}",
                file.display(),
                owner.name,
                app.display()
            );
            replace(folder, &owner, &stores).map(|()| report("imported", &owner))
        }
        Saves::Reset { app } => {
            let suite = suite(&app)?;
            replace(folder, &suite, &Stores::default()).map(|()| report("emptied", &suite))
        }
        Saves::Restore { app } => {
            let suite = suite(&app)?;
            let newest = SaveFile::backups(folder, &suite).pop();
            let newest = newest.with_context(|| format!("{} has no backup", suite.name))?;
            restore(folder, &suite, &newest).map(|()| report("restored", &suite))
        }
    }
}

fn report(deed: &str, suite: &Suite) {
    terminal::say(format!("{deed} the saves of {}", suite.name));
}

/// Gives a suite the stores of one of its backups.
pub fn restore(folder: &Path, suite: &Suite, backup: &Path) -> Result<()> {
    replace(folder, suite, &read_whole(backup)?.1)
}

fn list(folder: &Path) -> Result<()> {
    let row = |path: PathBuf| {
        let (name, summary) = match read_whole(&path) {
            Ok((suite, stores)) => (
                suite.name,
                format!("{}, {} bytes", count(stores.iter().len(), "store"), stores.size()),
            ),
            Err(_) => ("?".into(), "unreadable".into()),
        };
        [name, summary, path.display().to_string()]
    };
    let rows: Vec<_> = save_files(folder).map(row).collect();
    if rows.is_empty() {
        terminal::say(format!("there are no saves in {}", folder.display()));
    }
    Ok(terminal::print_table(&rows)?)
}

fn show(stores: &Stores) -> Result<()> {
    for (name, store) in stores.iter() {
        let changed = jiff::Timestamp::from_millisecond(store.last_modified()).unwrap_or_default();
        let records = count(store.records().len(), "record");
        terminal::print(format!(
            "{name:?}: {records}, version {}, changed {changed:.0}",
            store.version()
        ))?;
        for (id, bytes) in store.records() {
            let preview = bytes
                .iter()
                .take(PREVIEW_BYTES)
                .map(|byte| format!(" {byte:02x}"))
                .collect::<String>();
            let more = if bytes.len() > PREVIEW_BYTES { " ..." } else { "" };
            terminal::print(format!("  {id}: {} {preview}{more}", count(bytes.len(), "byte")))?;
        }
    }
    Ok(())
}

/// Gives a suite other stores, and keeps those that it had as a backup.
fn replace(folder: &Path, suite: &Suite, stores: &Stores) -> Result<()> {
    let (mut save, old) = SaveFile::open(folder, suite)
        .with_context(|| format!("can't change the saves of {}", suite.name))?;
    if let Some(place) = old.set_aside {
        terminal::say(format!("the save was damaged, and is set aside as {place}"));
    }
    let cannot_write = || format!("can't write to {}", folder.display());
    if old.stores != Stores::default() && old.stores != *stores {
        save.back_up(&old.stores).with_context(cannot_write)?;
    }
    save.rewrite(stores).with_context(cannot_write)
}

fn save_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    files::entries(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
}

fn is_named(suite: &Suite, name: &str) -> bool {
    let file = SaveFile::path_of(Path::new(""), suite);
    suite.name.to_lowercase() == name.to_lowercase()
        || [handle(&suite.name), files::name(&file)].contains(&name.to_lowercase())
}

/// The suite with this name among the saves, whose game may have been removed.
fn find_saved(name: &str, folder: &Path) -> Result<Suite> {
    let mut suites = save_files(folder)
        .filter_map(|path| read(&path).ok()?.suite)
        .filter(|suite| is_named(suite, name));
    match (suites.next(), suites.next()) {
        (Some(suite), None) => Ok(suite),
        (None, _) => {
            bail!("no game is named {name:?}; `candybar saves list` shows those with saves")
        }
        _ => {
            bail!("several games are named {name:?}; use a file's name from `candybar saves list`")
        }
    }
}

fn saved(folder: &Path, suite: &Suite) -> Result<Stores> {
    let path = SaveFile::path_of(folder, suite);
    ensure!(path.exists(), "{} has saved nothing", suite.name);
    Ok(read_whole(&path)?.1)
}

fn read(path: &Path) -> Result<Contents> {
    let contents = || anyhow::Ok(format::read(&files::read(File::open(path)?)?)?);
    contents().with_context(|| format!("can't read {}", path.display()))
}

fn read_whole(path: &Path) -> Result<(Suite, Stores)> {
    match read(path)? {
        Contents { suite: Some(suite), stores, len: Some(_) } => Ok((suite, stores)),
        _ => bail!("{} is damaged, or is not a Candybar save", path.display()),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
