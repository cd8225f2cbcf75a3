//! Compiles the programs into one jar, and runs them on OpenJDK. Each tool starts once.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use candybar_java::library;
use candybar_java::suite::Archive;
use tempfile::TempDir;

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

/// The programs' classes beside their sources, in a folder and in a jar.
pub struct Build {
    folder: TempDir,
    pub jar: Archive,
}

impl Build {
    /// Compiles against the library alone, so a program can use nothing that a guest lacks.
    pub fn new(sources: &[Source]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        fs::write(root.join("library.jar"), library::JAR).unwrap();
        let mut javac = tool("javac", &folder);
        javac.args("-J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8".split(' '));
        javac.args("-encoding UTF-8 -bootclasspath library.jar".split(' '));
        for Source { class, text } in sources.iter().chain([&launcher(sources)]) {
            let path = root.join(format!("classes/{class}.java"));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            javac.arg(path);
        }
        output(&mut javac);
        output(tool("jar", &folder).args("-c -0 -f programs.jar -C classes .".split(' ')));
        let jar = Archive::new(fs::read(root.join("programs.jar")).unwrap()).unwrap();
        Self { folder, jar }
    }

    /// The lines that each program prints on a JVM that is set up like the phone.
    pub fn run_on_jdk(&self, classes: &[&str]) -> BTreeMap<String, Vec<String>> {
        let mut java = tool("java", &self.folder);
        java.args(["-Dfile.encoding=ISO-8859-1", "-Duser.timezone=UTC", "-Duser.language=en"]);
        java.args(["-Dsun.stdout.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
        // Without its intrinsics, Math has the fdlibm functions that ours are too.
        java.args(["-XX:+UnlockDiagnosticVMOptions", "-XX:-UseLibmIntrinsic"]);
        java.args(["-XX:+IgnoreUnrecognizedVMOptions", "-cp", "classes", LAUNCHER]);
        let printed = output(java.args(classes));
        let parts = printed.split(MARK).skip(1).map(|part| part.lines().map(String::from));
        parts.map(|mut lines| (lines.next().unwrap(), lines.collect())).collect()
    }
}

fn tool(name: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder);
    command
}

fn output(command: &mut Command) -> String {
    let name = command.get_program().display().to_string();
    let output = command.output().unwrap_or_else(|error| panic!("can't run {name}: {error}"));
    assert!(output.status.success(), "{name} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
