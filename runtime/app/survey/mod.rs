//! `candybar survey`: plays every jar in a folder with random keys, and reports what each did.
//!
//! Each jar has a process of its own (`worker`), so that a crash or a hang of the emulator is one
//! finding among the others. `trial` plays it with the `keys`, and `report` and `sheet` write it up.

mod findings;
mod keys;
mod report;
mod sheet;
mod trial;
pub mod worker;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use self::findings::Findings;
use crate::cli::Survey;
use crate::files::{self, has_extension};
use crate::terminal::{self, Status};

/// A jar's path within the folder, and what it did.
type Entry = (String, Findings);

pub fn run(survey: &Survey) -> Result<Status> {
    let jars = jars_in(&survey.folder)?;
    let opening = match &survey.script {
        Some(path) => checked_script(path)?,
        None => keys::OPENING.into(),
    };
    let cannot_write = || format!("can't write the report in {}", survey.out.display());
    files::create_folder(&survey.out).with_context(cannot_write)?;
    let keys = format!("{opening}\n{}", keys::random(survey.seed, survey.length));
    fs::write(survey.out.join("keys.script"), keys).with_context(cannot_write)?;

    let entries = try_all(&jars, survey);
    fs::write(survey.out.join("report.tsv"), report::table(&entries)).with_context(cannot_write)?;
    sheet::write_all(&entries, &survey.out).with_context(cannot_write)?;
    terminal::print_table(&report::totals(&entries))?;
    terminal::say(format!("the report is in {}", survey.out.display()));
    let has_broken = entries.iter().any(|(_, findings)| findings.emulator_fault.is_some());
    Ok(if has_broken { Status::Failed } else { Status::Success })
}

/// A script's text. A mistake in it should not wait for the jars to show it.
fn checked_script(path: &Path) -> Result<String> {
    let text = files::read_text_file(path);
    let text = text.with_context(|| format!("can't read {}", path.display()))?;
    crate::run::read_script(path).map(|_| text)
}

/// The jars in a folder and those below it, in order.
fn jars_in(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::metadata(folder).with_context(|| format!("can't read {}", folder.display()))?;
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.filter_map(|entry| entry.map_err(terminal::say).ok());
    let paths = paths.map(walkdir::DirEntry::into_path);
    let jars: Vec<_> = paths.filter(|path| has_extension(path, "jar") && path.is_file()).collect();
    ensure!(!jars.is_empty(), "there is no .jar file in {}", folder.display());
    Ok(jars)
}

/// Tries the jars on all cores, with a line of progress for each.
fn try_all(jars: &[PathBuf], survey: &Survey) -> Vec<Entry> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let try_next = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let jar = jars.get(index)?;
        let inner = jar.strip_prefix(&survey.folder).ok().filter(|inner| inner.iter().count() > 0);
        let name = inner.map_or(files::name(jar), |inner| inner.display().to_string());
        let findings = worker::spawn(jar, survey);
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        terminal::say(format!("{done}/{} {name}: {}", jars.len(), findings.verdict()));
        Some((index, (name, findings)))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut entries: Vec<_> = thread::scope(|scope| {
        let work = || std::iter::from_fn(try_next).collect::<Vec<_>>();
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("it only waits")).collect()
    });
    entries.sort_by_key(|&(index, _)| index);
    entries.into_iter().map(|(_, entry)| entry).collect()
}
