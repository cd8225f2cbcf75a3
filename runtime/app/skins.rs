//! Finding skins: built in, in the user's skins folder, or at a path.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use candybar_skins::{FileError, Skin};

use crate::files;
use crate::folders::Folders;

const DESCRIPTION: &str = "skin.toml";
pub const DEFAULT: &str = "slate";

/// The names of the built-in skins, then those of the user's.
pub fn names(folders: Option<&Folders>) -> Vec<String> {
    let own = folders.map(|folders| files::entries(&folders.skins())).unwrap_or_default();
    let own = own
        .iter()
        .filter(|folder| folder.join(DESCRIPTION).is_file())
        .map(|folder| files::name(folder));
    let is_hidden =
        |name: &String| Skin::built_in_names().any(|built_in| built_in.eq_ignore_ascii_case(name));
    Skin::built_in_names().map(String::from).chain(own.filter(|name| !is_hidden(name))).collect()
}

/// Loads a skin by its name, its folder or its `skin.toml`.
pub fn load(name: &str, folders: Option<&Folders>) -> Result<Skin> {
    if let Some(skin) = Skin::built_in(name) {
        return Ok(skin);
    }
    let given = Path::new(name);
    let given = match given.parent().filter(|_| given.ends_with(DESCRIPTION)) {
        Some(folder) if folder.as_os_str().is_empty() => Path::new("."),
        folder => folder.unwrap_or(given),
    };
    let places: [Option<PathBuf>; 2] =
        [folders.map(|folders| folders.skins().join(name)), Some(given.into())];
    let folder =
        places.into_iter().flatten().find(|folder| folder.is_dir()).with_context(|| {
            format!(
                "there is no skin or folder named {name:?}; the skins are {}",
                names(folders).join(", ")
            )
        })?;
    let in_folder = |error: FileError| FileError {
        file: folder.join(&error.file).display().to_string(),
        ..error
    };
    Ok(Skin::load(|file| files::read_text_file(&folder.join(file))).map_err(in_folder)?)
}
