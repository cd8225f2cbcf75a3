//! MIDlet suites: what is in a jar, and what its manifest and its JAD say of it.

mod apis;
mod archive;
mod descriptor;
mod error;
mod jar;
mod needs;
mod screen;

pub use self::apis::api_of;
pub use self::archive::Archive;
pub use self::descriptor::Descriptor;
pub use self::error::JarError;
pub use self::jar::{Jar, MidletEntry};
pub use self::needs::{Lack, missing_apis, silent_sounds};
pub use self::screen::{Clue, likely_screen};
