//! Running and describing .jar and .jad files.

use std::io::ErrorKind;
use std::net::TcpListener;

use candybar::Image;

use crate::jars::{CLASSES, jar};
use crate::program::Home;

pub const PAIR: &str = "MIDlet-Name: Pair\nMIDlet-1: First,,Counter\nMIDlet-2: The other,,Second\n";

/// A jar with one MIDlet, which counts its runs.
pub fn counter(name: &str, more_attributes: &str) -> Vec<u8> {
    jar(&format!("MIDlet-Name: {name}\nMIDlet-1: {name},,Counter\n{more_attributes}"), &[])
}

#[test]
fn a_jad_overrides_the_manifest_and_prop_overrides_both() {
    let home = Home::new();
    home.write("游戏!/game.jar", counter("Game", "Note: manifest"));
    let note = |args: &str| home.run(&format!("--headless {args}")).ok();
    assert_eq!(note("游戏!/game.jar"), "Counter run 1: manifest\n");
    home.write("游戏!/game.JAD", "Note: jad\nMIDlet-1: Game,,Absent");
    assert_eq!(note("游戏!/game.jar"), "Counter run 1: jad\n");
    assert_eq!(note("游戏!/game.JAD"), "Counter run 1: jad\n");
    assert_eq!(note("游戏!/game.jar --prop Note=prop"), "Counter run 1: prop\n");
}

#[test]
fn a_jads_url_leads_to_a_local_file_and_never_to_the_network() {
    let (home, server) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let site = format!("http://{}", server.local_addr().unwrap());
    for place in ["jads/my game", "jads/a", "jads/100%25", "bin/my game"] {
        home.write(&format!("{place}.jar"), counter("Game", &format!("Note: {place}")));
    }
    for (url, place) in [
        ("my game.jar", "jads/my game"),
        ("MY%20GAME.JAR", "jads/my game"),
        ("100%25.jar", "jads/100%25"),
        ("..\\bin\\my game.jar", "bin/my game"),
        (&format!("{site}/files/my%20game.jar?id=1/2"), "jads/my game"),
        (&format!("{site}/get.php"), "jads/a"),
        ("a.jad", "jads/a"),
    ] {
        home.write("jads/a.jad", format!("MIDlet-Jar-URL: {url}"));
        assert_eq!(home.run("jads/a.jad --headless").ok(), format!("Counter run 1: {place}\n"));
    }
    home.write("b.jad", format!("MIDlet-Jar-URL: {site}/far.jar"));
    home.run("b.jad --headless").ends(2, "nothing is downloaded; put \"far.jar\" beside it");
    server.set_nonblocking(true).unwrap();
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_suites_midlets_are_chosen_by_name_class_or_number_and_share_its_saves() {
    let home = Home::new();
    home.write("pair.jar", jar(PAIR, &[]));
    let run = |args: &str| home.script(&format!("pair.jar {args}"), "");
    assert_eq!(run("").ok(), "Counter run 1\n");
    assert_eq!(run("--midlet 'the other'").ok(), "Second run 2\n");
    assert_eq!(run("--midlet Second").ok(), "Second run 3\n");
    assert_eq!(run("--midlet 2").ok(), "Second run 4\n");
    run("--midlet 3").ends(2, "it has \"First\", \"The other\"");
    let next = "press red fire\nexpect text Pair\ncommand 'The other'";
    assert_eq!(home.script("pair.jar", next).ok(), "Counter run 5\nSecond run 6\n");
}

#[test]
fn an_unusable_file_is_named_with_what_is_wrong() {
    let (home, whole) = (Home::new(), counter("Game", ""));
    for (name, contents, message) in [
        ("empty.jar", &b""[..], "can't open empty.jar: it is not a jar"),
        ("short.jar", &whole[..whole.len() / 2], "damaged or cut short"),
        ("library.jar", &jar("", &[]), "names no MIDlet"),
        ("page.jad", b"<html>", "it is not a JAD"),
    ] {
        home.write(name, contents);
        for command in ["run --headless", "info", "install", "saves show"] {
            assert_eq!(home.run(&format!("{command} {name}")).ends(2, message), "");
        }
    }
    home.run("--headless absent.jar").ends(2, "can't open absent.jar");
    home.run("info absent").ends(2, "no file or installed game");
}

/// The `Needy` class, with each name replaced by another of its length.
pub fn needy(renamed: &[(&str, &str)]) -> Vec<u8> {
    let mut class = CLASSES["Needy.class"].clone();
    for (old, new) in renamed {
        while let Some(at) = class.windows(old.len()).position(|part| part == old.as_bytes()) {
            class[at..][..old.len()].copy_from_slice(new.as_bytes());
        }
    }
    class
}

#[test]
fn info_names_the_midlets_the_screen_and_what_is_lacking() {
    let home = Home::new();
    home.write("plain.jar", jar(&format!("{PAIR}MIDlet-3: Lost,,Lost\nMIDlet-Version: F1.1"), &[]));
    let plain = "\
Name     Pair
Version  F1.1
MIDlets  First (Counter)
         The other (Second)
         Lost (Lost, not in the jar)
Screen   unknown, so it gets the skin's
Make     unknown, so it gets the skin's
Missing  nothing
";
    assert_eq!(home.run("info plain.jar").ok(), plain);

    let class = needy(&[
        ("Needy_stands_in_for_3D_World", "javax/microedition/m3g/World"),
        ("trim", "wrap"),
    ]);
    let splash = Image::new((176, 208)).unwrap().to_png();
    let files = [("Needy.class", &class[..]), ("voice", b"#!AMR\n"), ("splash", &splash)];
    home.write("needy.jar", jar(PAIR, &files));
    let needy = "\
Screen   176x208, judging by its pictures
Make     unknown, so it gets the skin's
Missing  3D graphics (JSR 184): javax.microedition.m3g.World
         methods beyond CLDC and MIDP: java.lang.String.wrap
         AMR sound: voice
";
    let printed = home.run("info needy.jar").ok();
    assert!(printed.ends_with(needy), "{printed}");
}

#[test]
fn open_file_runs_or_installs_a_jar_and_survives_a_broken_one() {
    let home = Home::new();
    home.write("games/a.jar", counter("Alpha", ""));
    home.write("games/b.jar", "broken");
    home.write("games/c.jar", jar(PAIR, &[]));
    home.write("games/notes.txt", "");
    let script = "
        press green \n command 'Open file' \n command games/ \n expect no-text notes
        command b.jar \n press fire \n expect text 'not a jar' \n press fire
        command a.jar \n press fire \n expect state active \n expect text 'Counter run 1'
        press green \n command 'Open file' \n command c.jar \n command 'Install and open'
        expect state destroyed \n command 'The other' \n expect text 'Second run 1'";
    home.script("", script).ok();
    let list = home.run("list --data-dir data").ok();
    assert!(list.contains("pair") && !list.contains("alpha"), "{list}");
}

#[test]
fn the_launcher_leads_to_open_file_and_comes_back_to_that_row() {
    let home = Home::new();
    home.write("a.jar", counter("Alpha", ""));
    let script = "
        command Exit \n command 'Open file' \n command Back
        press fire \n command a.jar \n press fire \n expect text 'Counter run 1'
        press red fire \n press fire \n expect text 'Counter run 2'";
    home.script("", script).ok();
}

#[test]
fn a_descriptor_that_is_not_utf_8_is_named_and_the_game_runs() {
    let home = Home::new();
    home.write("a.jar", counter("Game", ""));
    home.write("a.jad", b"Note: Caf\xE9");
    let printed = home.run("a.jar --headless").ends(0, "a.jad: Note is not UTF-8");
    assert_eq!(printed, "Counter run 1: Caf\u{FFFD}\n");
    home.write("a.jad", "Note: Café");
    assert_eq!(home.run("a.jar --headless").err, "");
}
