//! Runs each Java program in the folders here on the virtual machine. It must print what it prints
//! on OpenJDK or, if it depends on the phone, what is in the `.txt` file beside it. `BLESS=1`
//! rewrites those files, and `phone.rs` has the programs that need more than a comparison.
//! Some programs are generated, and `SEEDS=200` asks for more of those.

mod generated;
#[path = "../javac/mod.rs"]
mod javac;
mod jdk;
mod phone;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use candybar_midp::host::{Environment, Setup};
use jdk::{Build, Source};
use libtest_mimic::{Arguments, Failed, Trial};

/// Virtual time that no program needs.
const LIMIT: Duration = Duration::from_secs(120);

static SOURCES: LazyLock<Vec<Source>> = LazyLock::new(sources);
static BUILD: LazyLock<Build> = LazyLock::new(|| Build::new(&SOURCES));
static ON_JDK: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    BUILD.run_on_jdk(&programs().filter(|class| !is_for_phone(class)).collect::<Vec<_>>())
});

fn main() {
    let trials = programs().map(|class| {
        let special = phone::SPECIAL.iter().find(|(name, _)| *name == class);
        Trial::test(class, move || special.map_or(compare as fn(_) -> _, |(_, test)| *test)(class))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

fn sources() -> Vec<Source> {
    let source = |(name, text): (String, _)| Source {
        class: name.trim_end_matches(".java").into(),
        text: String::from_utf8(text).unwrap(),
    };
    let seeds = std::env::var("SEEDS").map_or(8, |count| count.parse().unwrap());
    let written = javac::read(&root(), ".java").into_iter().map(source);
    written.chain((0..seeds).map(generated::program)).collect()
}

fn programs() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().filter(|source| source.is_program()).map(|source| &*source.class)
}

fn is_for_phone(class: &str) -> bool {
    class.starts_with("phone/")
}

/// The lines of standard output and of standard error.
struct Printed {
    out: Vec<String>,
    err: Vec<String>,
}

fn run(class: &str, setup: Setup) -> Result<Printed, Failed> {
    let mut phone = Environment::new(setup, Default::default());
    let (method, services) = (jdk::entry_point(class), &mut phone.services);
    let vm = candybar_java::run_program(&BUILD.jar, jdk::LAUNCHER, &method, services, LIMIT)?;
    let printed = Printed { out: phone.take_printed(), err: phone.take_logged() };
    let last = printed.out.last();
    if vm.thread_count() > 0 {
        return Err(format!("it is stuck at {:?}, after printing {last:?}", vm.now()).into());
    } else if last.is_none_or(|line| line.starts_with(jdk::THREW)) {
        return Err(format!("it ended with {last:?}:\n{}", printed.err.join("\n")).into());
    }
    Ok(printed)
}

fn compare(class: &str) -> Result<(), Failed> {
    let Printed { out, err } = run(class, Setup::default())?;
    let golden = root().join(class).with_extension("txt");
    let wanted = if is_for_phone(class) {
        if std::env::var_os("BLESS").is_some() {
            fs::write(&golden, out.join("\n") + "\n")?;
        }
        &fs::read_to_string(golden)?.lines().map(String::from).collect()
    } else {
        &ON_JDK[class]
    };
    if out == *wanted {
        return Ok(());
    }
    let lines = (0..out.len().max(wanted.len())).filter(|&line| out.get(line) != wanted.get(line));
    let report = lines.take(10).map(|line| {
        format!("line {}\n  wanted {:?}\n  found  {:?}", line + 1, wanted.get(line), out.get(line))
    });
    Err(report.chain(err).collect::<Vec<_>>().join("\n").into())
}
