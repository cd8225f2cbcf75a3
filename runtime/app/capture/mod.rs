//! Files that a run is captured in.

mod film;
mod gif;
mod profile;

use std::path::Path;

pub use self::film::Film;
pub use self::profile::Profile;

pub fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
