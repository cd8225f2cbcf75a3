//! Files that a run is captured in.

mod film;
mod gif;
mod profile;

pub use self::film::Film;
pub use self::profile::Profile;
