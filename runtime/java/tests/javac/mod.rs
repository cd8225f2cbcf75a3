//! Builds Java sources into jars, for the tests of this crate and of the command line.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use candybar_java::library;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files by their paths in a jar.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files in a folder and below it whose names end in `suffix`.
pub fn read(folder: &Path, suffix: &str) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let below = read(&path, suffix).into_iter();
            files.extend(below.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        } else if name.ends_with(suffix) {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// Compiles against the library alone, so that a source can use nothing that a guest lacks.
pub fn compile(sources: &Files) -> Files {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<PathBuf> = sources.keys().map(|name| folder.path().join(name)).collect();
    for (path, text) in paths.iter().zip(sources.values()) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    fs::write(folder.path().join("library.jar"), library::JAR).unwrap();
    let mut javac = Command::new("javac");
    javac.args("-J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8".split(' '));
    javac.args("-encoding UTF-8 -bootclasspath library.jar".split(' '));
    output(javac.current_dir(&folder).args(paths));
    read(folder.path(), ".class")
}

/// A jar of these files, in this order.
pub fn pack(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What one of the JDK's tools prints, which must succeed.
pub fn output(tool: &mut Command) -> String {
    let output = tool.output().expect("the tests need a JDK, which tests/run installs");
    let (name, complaint) = (tool.get_program().display(), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{name} failed:\n{complaint}");
    String::from_utf8(output.stdout).unwrap()
}
