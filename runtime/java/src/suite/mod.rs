//! MIDlet suites: what is in a jar, and what its manifest and its JAD say of it.

mod apis;
mod archive;
mod descriptor;
mod error;
mod guess;
mod jar;
pub mod limits;
mod models;

pub use self::apis::api_of;
pub(crate) use self::apis::is_found_on;
pub use self::archive::Archive;
pub use self::descriptor::Descriptor;
pub use self::error::JarError;
pub use self::guess::{Clue, Guess};
pub use self::jar::{Jar, MidletEntry};
