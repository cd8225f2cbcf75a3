//! The host's folders, for the phone's file browser.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use candybar_phone::Folder;

use crate::files::{self, has_extension, is_jar_or_jad};

/// A folder, with the folders and games in it.
#[derive(Default)]
pub struct Browser {
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Browser {
    /// Lists a folder in alphabetical order, without what is hidden.
    pub fn open(path: &Path) -> Result<Self> {
        let entries = fs::read_dir(path)?.flatten().map(|entry| entry.path());
        let mut entries: Vec<_> =
            entries.filter(|entry| !files::name(entry).starts_with('.')).collect();
        entries.sort_by_cached_key(|entry| (files::name(entry).to_lowercase(), entry.clone()));
        let (folders, mut files): (Vec<_>, Vec<_>) = entries.into_iter().partition(|e| e.is_dir());
        // Opening a jar reads its JAD too, so one row does for the pair.
        let is_second =
            |file: &Path| has_extension(file, "jad") && file.with_extension("jar").is_file();
        files.retain(|file| is_jar_or_jad(file) && file.is_file() && !is_second(file));
        Ok(Self { path: path.into(), folders, files })
    }

    /// What the phone shows of it.
    pub fn listing(&self) -> Folder {
        let name = |path: &PathBuf| {
            let name = path.file_name().unwrap_or(path.as_os_str());
            name.to_string_lossy().replace(char::is_control, " ")
        };
        Folder {
            name: name(&self.path),
            has_parent: self.path.parent().is_some(),
            folders: self.folders.iter().map(name).collect(),
            files: self.files.iter().map(name).collect(),
        }
    }
}
