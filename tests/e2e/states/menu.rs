//! The green key's pages.

use std::fs;

use super::home;

/// The steps that choose a row of the menu, and then one so many rows down its page.
fn choose(page: &str, down: usize) -> String {
    format!("press green\ncommand '{page}'\npress {}fire\nwait 200ms\n", "down ".repeat(down))
}

#[test]
fn slots_outlast_the_run_and_a_load_can_be_undone() {
    let home = home();
    let saves = [choose("Save state", 1), "press pound pound\n".into(), choose("Save state", 2)];
    home.script("quest.jar", &format!("wait 1s\n{}", saves.concat())).ok();
    // The slots begin at the newest, which is the fourth, and Undo load follows the fifth.
    let script = [
        "wait 1s\npress pound\nwait 1s\nexpect text 'Level 3'\n".into(),
        choose("Load state", 3),
        "expect text 'Level 0'\nexpect state active\n".into(),
        choose("Load state", 4),
        "expect text 'Level 3'\n".into(),
    ];
    home.script("quest.jar", &script.concat()).ok();
}

#[test]
fn a_damaged_slot_is_marked_and_refused() {
    let home = home();
    home.script("", &choose("Save state", 0)).ok();
    let folder = fs::read_dir(home.path("data/states")).unwrap().next().unwrap().unwrap().path();
    let state = fs::read(folder.join("1.state")).unwrap();
    fs::write(folder.join("1.state"), &state[..99]).unwrap();
    let script = "press green\ncommand 'Load state'\nexpect text Unreadable\npress fire
        expect text damaged\npress fire red\nexpect state active";
    home.script("", script).ends(0, "The state was not loaded: it is damaged or cut short");
}

#[test]
fn the_menu_brings_back_stores_that_were_overwritten() {
    let script = "wait 1s\npress pound\nsave a\npress pound pound pound\nload a\npress pound
        press green\ncommand 'Load state'\ncommand 'Earlier saves'\npress fire
        wait 1s\nexpect text 'Level 4'";
    home().script("quest.jar", script).ok();
}

#[test]
fn a_rewind_from_the_menu_leaves_out_the_time_in_the_menu() {
    let script = "rewind 0s\nwait 3s\nprint text\nwait 2s\npress green\nwait 9s\ncommand Rewind
        hold fire\nprint text";
    let printed = home().script("quest.jar", script).ok();
    let (before, after) = printed.split_at(printed.len() / 2);
    assert!(before == after && before.contains("Time"), "{printed}");
}
