//! MIDlet suites: what is in a jar, and what its manifest and its JAD say of it.

mod apis;
mod archive;
mod descriptor;
mod error;
mod jar;

pub use self::apis::api_of;
pub use self::archive::Archive;
pub use self::descriptor::Descriptor;
pub use self::error::JarError;
pub use self::jar::{Jar, MidletEntry};
