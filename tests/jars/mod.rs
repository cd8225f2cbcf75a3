//! Jars for tests, made from the MIDlets in `java`.

#[path = "../../runtime/java/tests/javac/mod.rs"]
mod javac;

use std::path::Path;
use std::sync::LazyLock;

/// Each class file by its name.
pub static CLASSES: LazyLock<javac::Files> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/jars/java");
    javac::compile(&javac::read(&folder, ".java"))
});

/// A jar with a manifest unless that is empty, every class but the `Needy` ones, and more files.
pub fn jar(manifest: &str, files: &[(&str, &[u8])]) -> Vec<u8> {
    let classes = CLASSES.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    let classes = classes.filter(|(name, _)| !name.starts_with("Needy"));
    let manifest = [("META-INF/MANIFEST.MF", manifest.as_bytes())];
    let manifest = manifest.into_iter().filter(|(_, text)| !text.is_empty());
    javac::pack(manifest.chain(classes).chain(files.iter().copied()))
}
