//! A jar and a JAD for each of the benchmark's MIDlets.

use std::fs;
use std::path::PathBuf;

use crate::program::{Home, finish};

pub struct Jars(Home);

impl Jars {
    pub fn build() -> Self {
        let home = Home::new();
        let run = |tool: &str, args: &str, more: &[PathBuf]| {
            let mut command = home.program(tool, args);
            command.args(more).envs(std::env::vars_os().filter(|(name, _)| name == "PATH"));
            finish(command.spawn().expect("a JDK is installed")).ok();
        };
        let sources =
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/java")).unwrap();
        let sources: Vec<_> = sources.map(|source| source.unwrap().path()).collect();
        home.write("library.jar", candybar_java::library::JAR);
        run("javac", "-nowarn -source 8 -target 8 -bootclasspath library.jar -d classes", &sources);
        // Peers rewrite classes as those of Java 1.4, which have no stack maps to keep right.
        for class in
            fs::read_dir(home.path("classes/bench")).unwrap().map(|class| class.unwrap().path())
        {
            let mut bytes = fs::read(&class).unwrap();
            bytes[7] = 48;
            fs::write(class, bytes).unwrap();
        }
        home.write(
            "classes/tune.mid",
            include_bytes!("../../midlets/src/gallery/samples/tune.mid"),
        );
        for midlet in ["Bench", "Hello", "Load", "Tick"] {
            let manifest = format!(
                "MIDlet-Name: {midlet}\nMIDlet-Vendor: Candybar\nMIDlet-Version: 1.0.0\n\
                 MIDlet-1: {midlet},,bench.{midlet}\n\
                 MicroEdition-Configuration: CLDC-1.1\nMicroEdition-Profile: MIDP-2.0\n"
            );
            home.write("manifest", &manifest);
            run("jar", &format!("-c -f {midlet}.jar -m manifest -C classes ."), &[]);
            home.write(
                &format!("{midlet}.jad"),
                format!("{manifest}MIDlet-Jar-URL: {midlet}.jar\n"),
            );
        }
        Self(home)
    }

    /// Without the extension.
    pub fn path(&self, midlet: &str) -> PathBuf {
        self.0.path(midlet)
    }
}
