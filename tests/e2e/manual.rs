//! The manual's examples and links, taken from its pages.
//!
//! A block with a file's name after its language is saved as that file. `sh` blocks are run, a
//! `console` block must print what it shows, and `rust` blocks are doctests.

use std::path::{Path, PathBuf};
use std::{env, fs};

use candybar::Image;

use crate::jar_files::{counter, needy};
use crate::jars::jar;
use crate::program::{Home, Outcome, feed, finish};
use crate::x_server::Server;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Commands that build or test Candybar itself, which takes minutes. CI runs all but the benchmarks.
const LEFT_OUT: [&str; 4] = ["tests/run", "cargo install", "cargo bench", "runtime/java/build-"];

/// Stands for the user, who closes each window, and for the build.
const PRELUDE: &str = r#"
    set -euo pipefail
    candybar() {
        case "$*" in
            completions*|info*|install*|list|remove*|saves*|skins|survey*|*--for*) "$PHONE" "$@" ;;
            *) "$PHONE" "$@" --for 50ms ;;
        esac
    }
    cargo() {
        case "$*" in
            'run --release'*) candybar "${@:4}" ;;
            *) HOME=$OWN_HOME command cargo --offline "$@" ;;
        esac
    }
"#;

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let paths = paths.chain([Path::new(ROOT).join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A folder with the games that the examples name, and a clone.
fn readers_home() -> Home {
    let home = Home::new();
    let manifest = "MIDlet-Name: Rain\nMIDlet-1: Rain,,Rain\nMIDlet-Vendor: Acme\n\
        MIDlet-Version: 1.0\nMicroEdition-Profile: MIDP-2.0\nMicroEdition-Configuration: CLDC-1.1";
    let class = needy(&[("Needy_stands_in_for_3D_World", "javax/microedition/m3g/World")]);
    let splash = Image::new((176, 208)).unwrap().to_png();
    let files = [("Needy.class", &class[..]), ("voice.amr", b"#!AMR\n"), ("splash.png", &splash)];
    home.write("game.jar", jar(manifest, &files));
    home.write("game.jad", manifest);
    home.write("demos.jar", counter("Demos", "MIDlet-2: Colors,,Second"));
    home.write("games/a.jar", counter("A", ""));
    std::os::unix::fs::symlink(ROOT, home.path("candybar")).unwrap();
    home
}

fn shell(home: &Home, server: &Server, commands: &str) -> Outcome {
    let commands = commands.replace("\\\n", " ");
    let is_run = |line: &&str| !LEFT_OUT.iter().any(|command| line.starts_with(command));
    let commands: Vec<_> = commands.lines().filter(is_run).collect();
    let mut bash = home.program("bash", "-c");
    bash.arg(format!("{PRELUDE}\n{}", commands.join("\n")))
        .envs(env::vars().filter(|(name, _)| name.starts_with("RUSTUP_") || name == "CARGO_HOME"))
        .env("PATH", env::var("PATH").unwrap())
        .env("OWN_HOME", env::home_dir().unwrap())
        .env("PHONE", env!("CARGO_BIN_EXE_candybar"))
        .env("DISPLAY", &server.display)
        .env("ALSA_CONFIG_PATH", home.path("no sound"));
    finish(feed(&mut bash, ""))
}

#[test]
fn every_example_works() {
    let server = Server::start();
    for (path, page) in pages() {
        println!("{}", path.display());
        let (home, mut commands, mut files) = (readers_home(), String::new(), Vec::new());
        for block in page.split("```").skip(1).step_by(2) {
            let (label, text) = block.split_once('\n').unwrap();
            match label.split_once(' ').ok_or(label) {
                Ok((_, file)) => files.push((file.trim_start_matches("~/"), text)),
                Err("sh") => commands += text,
                Err("console") => {
                    let (command, shown) = text.trim_start_matches("$ ").split_once('\n').unwrap();
                    assert_eq!(shell(&home, &server, command).ok(), shown);
                }
                Err(label) => assert!(
                    label.starts_with("rust") && path.ends_with("midlets.md"),
                    "nothing runs this block:\n{block}"
                ),
            }
        }
        files.iter().for_each(|(file, text)| home.write(file, text));
        shell(&home, &server, &commands).ok();
        // A file that no command reads would prove nothing.
        for (file, text) in files {
            home.write(file, "spoiled");
            shell(&home, &server, &commands).ends(2, file);
            home.write(file, text);
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default();
            let has_section = text.lines().any(|it| it.starts_with('#') && anchor(it) == section);
            assert!(target.exists() && (section.is_empty() || has_section), "{path:?}: {link}");
        }
    }
}

#[test]
fn every_command_and_option_is_on_the_page_for_players() {
    let help = Home::new().run("--help").ok();
    let page = include_str!("../../docs/playing.md");
    let rows = help.lines().filter(|line| line.starts_with("  ") && !line.starts_with("       "));
    let names = rows.filter_map(|line| line.split([' ', '[']).find(|word| !word.is_empty()));
    for name in names.filter(|name| !["APP]", "help", "-h,", "-V,"].contains(name)) {
        assert!(page.contains(name), "{name}");
    }
}
