//! Jars on disk: opening, installing, describing and browsing for them.

mod browser;
pub mod command;
mod info;
mod installed;
mod package;
pub mod profiles;
mod source;

use std::path::Path;

use anyhow::Result;
use candybar_java::JarApp;
use candybar_java::suite::Jar;
use candybar_midp::host::App;

pub use self::browser::Browser;
pub use self::installed::Installed;
pub use self::source::Source;
use crate::files;
use crate::folders::Folders;

/// An app for each MIDlet of a jar.
pub fn apps(jar: &Jar) -> Vec<Box<dyn App>> {
    (0..jar.midlets().len()).map(|index| Box::new(JarApp::new(jar.clone(), index)) as _).collect()
}

/// The jar that the command line means by a file or by an installed game's name, if there is one.
pub fn find(app: &Path, data_dir: Option<&Path>) -> Result<Option<Jar>> {
    let looks_like_a_file = files::is_jar_or_jad(app) || app.components().count() > 1;
    if !app.is_file() || !looks_like_a_file {
        let folders = Folders::new(data_dir).ok();
        let game = folders.map(|folders| Installed::new(&folders).find(&app.to_string_lossy()));
        if let Some(game) = game.transpose()?.flatten() {
            return game.load().map(Some);
        }
    }
    (looks_like_a_file || app.exists()).then(|| Ok(Source::open(app)?.jar)).transpose()
}

/// Any name as a word for the command line and for a file's name: `Snake II` becomes `snake-ii`.
/// Letters of every script are kept.
pub fn handle(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|character: char| !character.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let handle: String = words.join("-").chars().take(40).collect();
    handle.trim_end_matches('-').into()
}
