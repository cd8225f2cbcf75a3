//! Saves on disk: damage, kills, full disks, locks, and `candybar saves`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;

use candybar::Random;

use crate::program::{Home, finish};

const LEVEL_7: &str = "command 'Change level'\npress 6 6 fire";
const LEVEL_8: &str = "command 'Change level'\npress 6 fire";

fn level(home: &Home) -> String {
    let outcome = home.script("", "print text");
    assert_eq!(outcome.err, "");
    outcome
        .ok()
        .lines()
        .find_map(|line| Some(line.strip_prefix("Level ")?[..1].to_owned()))
        .unwrap()
}

/// A run that has printed its first line, and then goes on for as good as ever.
fn running(home: &Home, script: &str) -> Child {
    let mut child =
        home.start("", &format!("{script}\nprint state\nhold 1\n{}", "wait 10000h\n".repeat(100)));
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

#[test]
fn two_hundred_kills_during_saving_each_leave_a_whole_store_with_all_that_was_shown() {
    let (home, mut random) = (Home::new(), Random::new(1));
    // Each round saves a level, from 1 up to 9 and back down, and then prints it.
    let round = |key| format!("command 'Change level'\npress {key} fire\nprint text\n").repeat(8);
    let script = format!(
        "command 'Change level'\npress 4 4 4 4 4 4 4 4 fire\n{}",
        (round(6) + &round(4)).repeat(40)
    );
    let level_after = |rounds: usize| (9 - (rounds % 16).abs_diff(8)).to_string();
    for _ in 0..200 {
        let mut child = home.start("", &script);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut levels = lines.filter(|line| line.starts_with("Level "));
        let mut shown = levels.by_ref().take(1 + random.below(6) as usize).count();
        std::thread::sleep(std::time::Duration::from_micros(random.below(1500) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        shown += levels.count();
        assert!([level_after(shown), level_after(shown + 1)].contains(&level(&home)));
    }
    assert_eq!(
        fs::read_dir(home.path("data/saves")).unwrap().count(),
        2,
        "only the save and its lock are left"
    );
}

#[test]
fn a_file_stays_small_however_often_it_is_saved_to() {
    let home = Home::new();
    home.script("", &format!("press fire\n{}", "command Restart\npress fire\n".repeat(400))).ok();
    assert!(fs::metadata(home.save()).unwrap().len() < 70_000);
    home.script("", "expect text Continue").ok();
}

#[test]
fn a_damaged_save_is_set_aside_and_reported_and_its_earlier_commits_are_kept() {
    let home = Home::new();
    home.script("", &format!("{LEVEL_7}\n{LEVEL_8}")).ok();
    let mut cut = fs::read(home.save()).unwrap();
    cut.pop();
    for (number, damaged, kept) in
        [(1, cut, "7"), (2, b"rubbish".to_vec(), "5"), (3, Vec::new(), "5")]
    {
        fs::write(home.save(), &damaged).unwrap();
        let copy = format!(".save.damaged-{number}");
        home.script("", "expect text damaged\npress fire\nexpect state active").ends(0, &copy);
        assert_eq!(fs::read(home.save().with_extension(&copy[1..])).unwrap(), damaged);
        assert_eq!(level(&home), kept);
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_is_reported_on_the_phone_and_the_old_save_stays_whole() {
    let home = Home::new();
    home.script("", LEVEL_7).ok();
    let before = fs::read(home.save()).unwrap();
    let mut full = home.program(
        "/bin/sh",
        "-c 'trap \"\" XFSZ; ulimit -f 0; exec \"$0\" --headless --data-dir data --script -'",
    );
    let script =
        format!("{LEVEL_8}\nexpect text 'could not save'\ncommand Ignore\nexpect text 'Not saved'");
    let outcome = finish(crate::program::feed(full.arg(env!("CARGO_BIN_EXE_candybar")), &script));
    assert!(!outcome.err.contains("expected"), "{}", outcome.err);
    outcome.ends(2, "Snake could not save");
    assert_eq!(fs::read(home.save()).unwrap(), before);
}

#[test]
fn a_saves_folder_that_cannot_be_made_still_lets_the_game_run() {
    let home = Home::new();
    home.write("data/saves", "");
    home.script("", "expect text 'Level 5'").ok();
    home.script("", &format!("{LEVEL_7}\nprint text")).ends(2, "could not save");
}

#[test]
fn a_second_phone_is_told_that_the_game_is_running_but_can_run_another() {
    let home = Home::new();
    let mut first = running(&home, LEVEL_7);
    home.script("", "").ends(2, "Snake is already running");
    home.run("saves reset snake --data-dir data").ends(2, "already running");
    home.script("snake-brew", "expect state active").ok();
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(level(&home), "7");
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_destroy_the_midlet_so_that_it_saves() {
    for name in ["INT", "TERM"] {
        let home = Home::new();
        // Without walls, the game is still running whenever the signal comes.
        let mut child = home.start("snake-brew", "press fire\nprint state\nwait 10000h");
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        // Twice, as `timeout` sends it.
        (0..2).for_each(|_| crate::program::signal(&child, name));
        assert!(finish(child).status.is_some_and(|status| status != 130));
        home.script("snake-brew", "expect text Continue").ok();
    }
}

#[test]
#[cfg(unix)]
fn a_run_under_nohup_outlives_its_terminal() {
    let home = Home::new();
    let mut nohup = home.program("nohup", "--");
    nohup.args([env!("CARGO_BIN_EXE_candybar"), "--headless", "--script", "-"]);
    // This is more than a pipe holds, so the run can't end before the signal has come.
    let mut child = crate::program::feed(&mut nohup, &"print state\n".repeat(15_000));
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    crate::program::signal(&child, "HUP");
    finish(child).ok();
}

#[test]
fn saves_can_be_listed_shown_exported_reset_imported_and_restored() {
    let home = Home::new();
    let saves = |args: &str| home.run(&format!("saves {args} --data-dir data"));
    saves("list").ends(0, "there are no saves");
    saves("show snake").ends(2, "Snake has saved nothing");
    saves("restore snake").ends(2, "Snake has no backup");
    home.script("", LEVEL_7).ok();
    assert!(saves("").ok().starts_with("Snake  1 store, "));
    assert!(
        saves("show snake")
            .ok()
            .starts_with("\"settings\": 1 record, version 1, changed 2007-01-01T12:00:00Z")
    );

    saves("export snake seven.save").ok();
    home.script("", LEVEL_8).ok();
    for (command, expected) in [
        ("reset snake", "5"),
        ("reset snake", "5"),
        ("restore snake", "8"),
        ("import snake seven.save", "7"),
        ("restore snake", "8"),
        ("restore snake", "7"),
    ] {
        saves(command).ok();
        assert_eq!(level(&home), expected, "{command}");
    }

    home.write("notes.txt", "mine");
    saves("export snake notes.txt").ends(2, "notes.txt exists");
    saves("import snake notes.txt").ends(2, "is not a Candybar save");
    saves("import snake-brew seven.save").ends(2, "is a save of Snake, not of snake-brew");
    assert_eq!(level(&home), "7");
}

#[test]
fn the_samples_of_each_save_format_still_open_whole() {
    let home = Home::new();
    home.write(home.save().to_str().unwrap(), include_bytes!("samples/snake-format-1.save"));
    let script = "expect text 'Level 6'\nexpect text Continue\ncommand 'Sound on'\ncommand 'High scores'\nexpect text Ada\n\
        command Back\ncommand Continue\nwait 5s\nexpect text 'Game over'";
    assert_eq!(home.script("", script).err, "");
}
