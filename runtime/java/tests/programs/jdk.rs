//! Compiles the programs into one jar, and runs them on OpenJDK. Each tool starts once.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use candybar_java::suite::Archive;
use tempfile::TempDir;

use crate::javac::{self, Files};

/// Starts a program's part of the output.
const MARK: &str = "#program ";
/// Starts the last line of a program whose `main` threw.
pub const THREW: &str = "#threw ";
pub const LAUNCHER: &str = "Launcher";

/// A Java source file.
pub struct Source {
    /// Its class, as `cldc/Strings`.
    pub class: String,
    pub text: String,
}

impl Source {
    pub fn is_program(&self) -> bool {
        self.text.contains("public static void main(")
    }
}

/// The launcher's static method that runs a program.
pub fn entry_point(class: &str) -> String {
    class.replace('/', "_")
}

/// A class with an entry point for each program. Its `main` runs those that it is given, in turn.
fn launcher(sources: &[Source]) -> Source {
    let (mut methods, mut calls) = (String::new(), String::new());
    for Source { class, .. } in sources.iter().filter(|source| source.is_program()) {
        let (method, program) = (entry_point(class), class.replace('/', "."));
        calls += &format!("if (name.equals({class:?})) {method}();");
        methods += &format!(
            "static void {method}() {{
                try {{ {program}.main(new String[0]); }} catch (Throwable thrown) {{
                    thrown.printStackTrace();
                    System.out.println({THREW:?} + thrown);
                }}
            }}"
        );
    }
    let text = format!(
        "public class {LAUNCHER} {{
            {methods}
            public static void main(String[] names) {{
                for (String name : names) {{ System.out.println({MARK:?} + name); {calls} }}
                System.exit(0);
            }}
        }}"
    );
    Source { class: LAUNCHER.into(), text }
}

/// The programs' classes beside their sources, in a jar. OpenJDK's copy is in the folder.
pub struct Build {
    folder: TempDir,
    pub jar: Archive,
}

impl Build {
    pub fn new(sources: &[Source]) -> Self {
        let file = |Source { class, text }: &Source| (format!("{class}.java"), text.clone().into());
        let sources: Files = sources.iter().chain([&launcher(sources)]).map(file).collect();
        let jar = javac::pack(javac::compile(&sources).into_iter().chain(sources));
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("programs.jar"), &jar).unwrap();
        Self { folder, jar: Archive::new(jar).unwrap() }
    }

    /// The lines that each program prints on a JVM that is set up like the phone.
    pub fn run_on_jdk(&self, classes: &[&str]) -> BTreeMap<String, Vec<String>> {
        let mut java = Command::new("java");
        java.current_dir(&self.folder);
        java.args(["-Dfile.encoding=ISO-8859-1", "-Duser.timezone=UTC", "-Duser.language=en"]);
        java.args(["-Dsun.stdout.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
        // Without its intrinsics, Math has the fdlibm functions that ours are too.
        java.args(["-XX:+UnlockDiagnosticVMOptions", "-XX:-UseLibmIntrinsic"]);
        java.args(["-XX:+IgnoreUnrecognizedVMOptions", "-cp", "programs.jar", LAUNCHER]);
        let printed = javac::output(java.args(classes));
        let parts = printed.split(MARK).skip(1).map(|part| part.lines().map(String::from));
        parts.map(|mut lines| (lines.next().unwrap(), lines.collect())).collect()
    }
}
