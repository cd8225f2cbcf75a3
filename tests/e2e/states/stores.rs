//! Stores on disk never go back, and stores in memory do.

use std::fs;

use candybar::host::Setup;
use candybar::{TestPhone, host};
use candybar_midlets::SnakeMidlet;
use candybar_phone::{MemoryStorage, OpenError, Opened, Storage};

use super::{QUEST, home, launch};
use crate::player;

/// Memory that the phone takes for the player's disk.
#[derive(Default)]
struct Card(MemoryStorage);

impl Storage for Card {
    fn open(&mut self, suite: &host::Suite) -> Result<Opened, OpenError> {
        self.0.open(suite)
    }

    fn commit(&mut self, changes: &[host::Change], stores: &host::Stores) -> std::io::Result<()> {
        self.0.commit(changes, stores)
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[test]
fn a_high_score_outlasts_a_load_and_a_rewind_and_the_scores_after_them() {
    let mut phone = TestPhone::with::<SnakeMidlet>(Setup::default(), Card::default());
    let score = |phone: &mut TestPhone, foods| {
        player::eat(phone, foods);
        phone.run("wait 10s\nexpect text 'Game over'");
    };
    phone.keep_history();
    phone.run("press fire\nsave early");
    score(&mut phone, 3);
    score(phone.run("load early"), 2);
    score(phone.run("rewind 60s"), 1);
    let shown = phone.relaunch().run("command 'High scores'").text();
    let points: Vec<u32> = shown.iter().flat_map(|text| text.parse()).collect();
    assert!(matches!(points[..], [a, b, c] if a == 3 * c && b == 2 * c), "{shown:?}");
}

#[test]
fn snake_on_disk_keeps_a_score_that_is_newer_than_the_state() {
    let home = home();
    let mut twin = TestPhone::new::<SnakeMidlet>();
    for (name, foods) in [("low", 1), ("high", 2)] {
        player::eat(twin.run(if foods == 1 { "press fire" } else { "" }), foods);
        home.write(name, twin.save_state().unwrap());
    }
    home.script("", "load high\nwait 10s").ok();
    let saved = fs::read(home.save()).unwrap();
    home.script("", "load low\nwait 10s\nexpect text 'Game over'").ok();
    let shown = home.script("", "command 'High scores'\nprint text").ok();
    let points: Vec<u32> = shown.lines().flat_map(str::parse).collect();
    assert!(matches!(points[..], [high, low] if high == 3 * low), "{shown}");
    assert!(fs::read(home.save()).unwrap().len() > saved.len());
}

#[test]
fn stores_that_a_jar_overwrites_after_going_back_are_kept() {
    for back in ["load a", "rewind 1300ms", "load a\nsave b\nload b"] {
        let home = home();
        let level = |level: u8| {
            home.script("quest.jar", &format!("wait 1s\nexpect text 'Level {level}'")).ok()
        };
        let start = "wait 1s\npress pound\nsave a\npress pound pound pound\nwait 1s";
        home.script("quest.jar", &format!("{start}\n{back}\nwait 1s\nexpect text 'Level 1'")).ok();
        level(4);
        home.run("--data-dir data saves restore quest.jar").ends(2, "has no backup");

        let again = if back.starts_with("rewind") { "load a\npress 5\nrewind 50ms" } else { back };
        let overwritten = home.script("quest.jar", &format!("{again}\npress pound pound"));
        overwritten.ends(0, "the earlier saves are kept");
        level(3);
        home.run("--data-dir data saves restore quest.jar").ok();
        level(4);
    }
}

#[test]
fn stores_in_memory_go_back_with_the_state() {
    let mut phone = launch(QUEST);
    phone.run("wait 1s\npress pound\nsave a\npress pound pound\nload a");
    phone.relaunch().run("wait 1s\nexpect text 'Level 1'");
}
