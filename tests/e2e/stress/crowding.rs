//! Too little room on the disk, and too many phones on one game.

use std::fs;

use crate::jar_files::counter;
use crate::program::{Home, feed, finish};

#[test]
fn of_phones_that_start_one_game_at_once_each_is_refused_or_has_its_save_kept() {
    let home = Home::new();
    home.write("a.jar", counter("Game", ""));
    let phones: Vec<_> = (0..8).map(|_| home.start("a.jar", "wait 1s")).collect();
    let (ran, refused): (Vec<_>, Vec<_>) =
        phones.into_iter().map(finish).partition(|outcome| outcome.status == Some(0));
    refused.into_iter().for_each(|outcome| drop(outcome.ends(2, "already running")));
    assert_eq!(home.script("a.jar", "").ok(), format!("Counter run {}\n", ran.len() + 1));
}

#[cfg(unix)]
#[test]
fn a_file_that_finds_no_room_is_reported_and_leaves_no_part_of_itself() {
    let home = Home::new();
    home.write("old", "mine");
    for script in ["save new", "screenshot old", "press green\ncommand Screenshot"] {
        let mut full = home.program(
            "/bin/sh",
            "-c 'trap \"\" XFSZ; ulimit -f 0; exec \"$0\" --headless --script -'",
        );
        let outcome = finish(feed(full.arg(env!("CARGO_BIN_EXE_candybar")), script));
        assert!(outcome.err.contains("too large"), "{}", outcome.err);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
    }
    assert_eq!(fs::read(home.path("old")).unwrap(), b"mine");
}
