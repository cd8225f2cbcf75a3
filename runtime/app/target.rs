//! Finding the MIDlet that the command line means.

use std::path::Path;

use anyhow::{Context, Result, bail};
use candybar_java::suite::Jar;
use candybar_midp::host::{App, Suite};

use crate::games::{self, handle};

/// What APP stands for.
pub enum Target {
    /// The built-in app at this index.
    BuiltIn(usize),
    Jar(Jar),
}

impl Target {
    /// A built-in MIDlet, an installed game or a file, if `app` is any of those.
    pub fn find(
        app: &Path,
        built_in: &[Box<dyn App>],
        data_dir: Option<&Path>,
    ) -> Result<Option<Self>> {
        let name = app.to_str().filter(|_| app.components().count() == 1).map(handle);
        match built_in.iter().position(|app| Some(handle(app.name())) == name) {
            Some(index) => Ok(Some(Self::BuiltIn(index))),
            None => Ok(games::find(app, data_dir)?.map(Self::Jar)),
        }
    }

    /// The same, with an error that says what there is.
    pub fn expect(app: &Path, built_in: &[Box<dyn App>], data_dir: Option<&Path>) -> Result<Self> {
        Self::find(app, built_in, data_dir)?.with_context(|| {
            let names: Vec<_> = built_in.iter().map(|app| handle(app.name())).collect();
            let names = names.join(", ");
            format!(
                "there is no MIDlet named {app:?}; give a .jar or .jad file, an installed game \
                 (see `candybar list`), one of {names}, or a command (see `candybar --help`)"
            )
        })
    }

    pub fn suite(&self, built_in: &[Box<dyn App>]) -> Suite {
        match self {
            Self::BuiltIn(index) => built_in[*index].suite(),
            Self::Jar(jar) => jar.suite(),
        }
    }

    /// The place in the suite of the MIDlet with this name, class or number.
    pub fn midlet(&self, name: &str, built_in: &[Box<dyn App>]) -> Result<usize> {
        let midlets: Vec<_> = match self {
            Self::BuiltIn(index) => vec![(built_in[*index].name(), "")],
            Self::Jar(jar) => jar.midlets().iter().map(|m| (&*m.name, &*m.class)).collect(),
        };
        let exact = midlets.iter().position(|&(own, class)| own == name || class == name);
        let alike = || midlets.iter().position(|(own, _)| handle(own) == handle(name));
        let numbered = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < midlets.len());
        if let Some(place) = exact.or_else(alike).or_else(numbered) {
            return Ok(place);
        }
        let names: Vec<_> = midlets.iter().map(|(own, _)| format!("{own:?}")).collect();
        bail!("the suite has no MIDlet named {name:?}; it has {}", names.join(", "))
    }
}
