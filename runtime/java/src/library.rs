//! The class library that every jar runs on. `build-library` compiles it from `library/`.

use std::sync::LazyLock;

use candybar_jvm::ClassPath;

use crate::suite::Archive;

/// The library's jar.
pub const JAR: &[u8] = include_bytes!("../library.jar");

static ARCHIVE: LazyLock<Archive> =
    LazyLock::new(|| Archive::new(JAR).expect("the embedded library is a jar"));

/// The class file for a name such as `java/lang/String`. Only that class is unpacked.
pub fn class(name: &str) -> Option<Vec<u8>> {
    ARCHIVE.class(name)
}

/// The names of all classes, internal ones included, in order.
pub fn class_names() -> impl Iterator<Item = &'static str> {
    ARCHIVE.names().filter_map(|name| name.strip_suffix(".class"))
}

/// A suite's classes, over a library's.
#[derive(Clone)]
pub(crate) struct Classes {
    pub library: Archive,
    pub suite: Archive,
}

impl Classes {
    /// Over this release's library.
    pub fn new(suite: Archive) -> Self {
        Self { library: ARCHIVE.clone(), suite }
    }
}

impl ClassPath for Classes {
    fn library_class(&self, name: &str) -> Option<Vec<u8>> {
        self.library.class(name)
    }

    fn guest_class(&self, name: &str) -> Option<Vec<u8>> {
        self.suite.class(name)
    }

    /// A game's main class often listens to an API that only one of its modes uses.
    fn is_optional(&self, interface: &str) -> bool {
        crate::suite::api_of(interface).is_some()
    }
}
