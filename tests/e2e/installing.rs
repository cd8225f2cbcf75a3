//! Installed games, and whose saves are whose.

use std::fs;

use crate::jar_files::counter;
use crate::jars::jar;
use crate::program::{Home, Outcome, finish};

fn run(home: &Home, args: &str) -> Outcome {
    home.run(&format!("--data-dir data {args}"))
}

fn play(home: &Home, app: &str) -> String {
    home.script(app, "").ok()
}

/// The installed games' names on the command line.
fn handles(home: &Home) -> Vec<String> {
    let list = run(home, "list").ok();
    list.lines().skip(3).map(|line| line.split(' ').next().unwrap().into()).collect()
}

#[test]
fn saves_follow_a_game_through_a_move_an_install_an_upgrade_and_a_removal() {
    let home = Home::new();
    home.write("a.jar", counter("Big Race", "MIDlet-Version: 1.0"));
    home.write("a.jad", "MIDlet-Name: Big Race (free)\nNote: jad");
    assert_eq!(play(&home, "a.jad"), "Counter run 1: jad\n");
    run(&home, "install a.jad").ends(0, "installed Big Race 1.0 as big-race");
    fs::rename(home.path("a.jar"), home.path("b.jar")).unwrap();
    assert_eq!(play(&home, "b.jar"), "Counter run 2\n");
    assert_eq!(play(&home, "'Big Race'"), "Counter run 3: jad\n");

    home.write("c.jar", counter("Big Race", "MIDlet-Version: 2.0\nNote: new"));
    run(&home, "install c.jar").ends(0, "in place of Big Race 1.0");
    assert_eq!(handles(&home), ["big-race"]);
    assert_eq!(play(&home, "big-race"), "Counter run 4: new\n");

    run(&home, "remove big-race").ends(0, "its saves stay");
    home.script("big-race", "").ends(2, "no MIDlet named");
    assert!(run(&home, "saves show big-race").ok().contains("4 records"));
    assert_eq!(play(&home, "c.jar"), "Counter run 5: new\n");
}

#[test]
fn games_with_one_name_share_neither_a_handle_nor_saves() {
    let home = Home::new();
    home.write("a.jar", counter("Snake", "MIDlet-Vendor: A"));
    home.write("b.jar", counter("Snake", "MIDlet-Vendor: B"));
    home.write("c.jar", jar("MIDlet-Name: Snake\nMIDlet-Vendor: A\nMIDlet-1: Snake,,Second", &[]));
    run(&home, "install a.jar b.jar c.jar").ok();
    assert_eq!(handles(&home), ["snake-2", "snake-3", "snake-4"]);
    for handle in handles(&home) {
        assert!(play(&home, &handle).ends_with(" run 1\n"));
    }
    assert_eq!(play(&home, "snake"), "");
    run(&home, "remove Snake").ends(2, "say which: snake-2, snake-3, snake-4");
    run(&home, "remove gallery").ends(2, "built in");

    run(&home, "saves export a.jar a.save").ok();
    for other in ["snake", "snake-3", "c.jar"] {
        run(&home, &format!("saves import {other} a.save")).ends(2, "a.save is a save of");
    }
    run(&home, "saves reset snake-2").ok();
    assert_eq!(play(&home, "b.jar"), "Counter run 2\n");
    run(&home, "saves import snake-2 a.save").ok();
    assert_eq!(play(&home, "a.jar"), "Counter run 2\n");
}

#[test]
fn a_games_name_stays_text_in_paths_and_on_the_terminal() {
    let home = Home::new();
    let long = "long ".repeat(999);
    for name in ["../../up", "\x1b[2Jred", "贪吃蛇", "???", "list", "COM1", &long] {
        home.write("a.jar", counter(name, "MIDlet-Vendor: \x07\x1b]0;x\nMIDlet-Version: \x1b[H"));
        let said = [run(&home, "install a.jar").err, run(&home, "info a.jar").ok()].concat();
        assert!(!said.contains(['\x1b', '\x07']), "{said:?}");
    }
    let long = ["long"; 8].join("-");
    assert_eq!(handles(&home), ["2jred", "com1-2", "game", "list-2", &long, "up", "贪吃蛇"]);
    for handle in handles(&home) {
        assert_eq!(play(&home, &handle), "Counter run 1\n");
    }
    home.write("data/outside.game", "");
    run(&home, "remove ../outside").ends(2, "no game named");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn a_failed_install_leaves_the_old_version_and_stops_no_other_file() {
    let home = Home::new();
    home.write("old.jar", counter("Game", "Note: old"));
    run(&home, "install old.jar").ok();
    let mut damaged = jar("MIDlet-1: Game,,Counter\nNote: new", &[("level", &[7; 999])]);
    let name = damaged.windows(5).position(|part| part == b"level").unwrap();
    damaged[name + 8] ^= 0xFF;
    home.write("new.jar", damaged);
    home.write("other.jar", counter("Other", ""));
    run(&home, "install new.jar other.jar").ends(2, "\"level\" in the jar is damaged");
    assert_eq!(handles(&home), ["game", "other"]);
    assert_eq!(play(&home, "game"), "Counter run 1: old\n");
}

#[test]
fn installs_at_the_same_time_all_arrive() {
    let home = Home::new();
    let start = |number| {
        home.write(&format!("{number}.jar"), counter("Game", &format!("MIDlet-Vendor: {number}")));
        home.command(&format!("install --data-dir data {number}.jar"))
    };
    let mut commands: Vec<_> = (0..6).map(start).collect();
    let children: Vec<_> = commands.iter_mut().map(|command| command.spawn().unwrap()).collect();
    children.into_iter().for_each(|child| drop(finish(child).ok()));
    assert_eq!(handles(&home).len(), 6);
}

#[test]
fn a_damaged_game_is_reported_and_can_be_replaced_or_removed() {
    let home = Home::new();
    home.write("a.jar", counter("Game", ""));
    home.write("data/games/game.game", "damaged");
    home.write("data/games/other.game", "");
    run(&home, "list").ends(0, "install the game again");
    home.script("game", "").ends(2, "install the game again");
    home.script("", "press red fire\nexpect text Applications").ok();
    run(&home, "install a.jar").ends(0, "as game\n");
    run(&home, "remove other").ok();
    assert_eq!(run(&home, "list").err, "");
}

#[test]
fn the_launcher_runs_installed_games_and_lists_an_opened_copy_once() {
    let home = Home::new();
    home.write("a.jar", counter("Alpha", "Note: installed"));
    home.write("b.jar", counter("Alpha", "Note: opened"));
    run(&home, "install a.jar").ok();
    let script = "press red fire\ncommand Alpha\nexpect state active";
    assert_eq!(home.script("", script).ok(), "Counter run 1: installed\n");
    let printed = home.script("b.jar", "press red fire\nprint text\npress fire").ok();
    assert_eq!(printed.matches("Alpha").count(), 1);
    assert!(printed.ends_with("Counter run 3: opened\n"), "{printed}");
}

#[test]
fn an_install_of_format_1_still_runs() {
    let home = Home::new();
    home.write("data/games/counter.game", include_bytes!("samples/counter-format-1.game"));
    assert_eq!(play(&home, "counter"), "Counter run 1: from the JAD\n");
}
