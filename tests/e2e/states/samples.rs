//! States that earlier releases wrote. Never write them again: add new ones beside them.

use std::fs;
use std::path::Path;

use crate::program::Home;

fn home() -> Home {
    let home = Home::new();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/e2e/samples")).unwrap()
    {
        let file = file.unwrap();
        home.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    home
}

#[test]
fn a_game_of_snake_in_format_1_goes_on() {
    let script = "load snake-format-1.state\nexpect text 'Level 9'\nexpect no-text 'Game over'
        wait 5s\nexpect text 'You hit the wall'";
    home().script("", script).ok();
}

#[test]
fn a_jar_in_format_1_goes_on_with_the_library_that_it_brings() {
    // A headless run with no folder takes the stores from the state too.
    let home = home();
    home.write(
        "a.script",
        "load quest-format-1.state\nexpect text 'Level 2'\npress pound\nwait 20s
        save again.state\nload again.state\nexpect text 'Level 3'
        command Hero\nexpect text Ada\ncommand Play\nwait 1s\nexpect text 'Level 3'",
    );
    let outcome = home.run("quest.jar --headless --script a.script");
    assert_eq!(outcome.err, "");
    assert_eq!(outcome.ok(), "");
}
