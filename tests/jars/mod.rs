//! Jars for tests, made from the MIDlets in `java`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Each class file by its name. They are compiled against the library alone.
pub static CLASSES: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let (root, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let files = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut javac = Command::new("javac");
    javac.args("-J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8 -encoding UTF-8".split(' '));
    javac.arg("-bootclasspath").arg(root.join("runtime/java/library.jar"));
    javac.arg("-d").arg(scratch.path()).args(files(&root.join("tests/jars/java")));
    let output = javac.output().expect("the tests need a JDK, which tests/run installs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    files(scratch.path()).map(|path| (name(&path), fs::read(path).unwrap())).collect()
});

/// A jar with a manifest, every class but the `Needy` ones, and more files.
pub fn jar(manifest: &str, files: &[(&str, &[u8])]) -> Vec<u8> {
    let classes = CLASSES.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    let classes = classes.filter(|(name, _)| !name.starts_with("Needy"));
    let manifest = [("META-INF/MANIFEST.MF", manifest.as_bytes())];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in manifest.into_iter().chain(classes).chain(files.iter().copied()) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
