//! SIGKILL while a file is being written. `KILLS=334` asks for more of each kind.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Child;
use std::time::Duration;

use candybar::Random;

use crate::jars::jar;
use crate::program::Home;

const LEDGER: &str = "MIDlet-1: Ledger,,Ledger\n";

fn kills() -> usize {
    std::env::var("KILLS").map_or(5, |count| count.parse().unwrap())
}

fn drafts(folder: &Path) -> usize {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().contains(".draft-")).count()
}

fn kill_soon(child: &mut Child, random: &mut Random) {
    std::thread::sleep(Duration::from_micros(random.below(2000) as u64));
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Kills a process once it has changed a folder, as it does by beginning a draft there.
fn kill_at_work(folder: &Path, start: impl FnOnce() -> Child, random: &mut Random) {
    let modified = || folder.metadata().unwrap().modified().unwrap();
    let (before, mut child) = (modified(), start());
    while modified() == before && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_micros(200));
    }
    kill_soon(&mut child, random);
    assert!(drafts(folder) <= 1, "drafts pile up");
}

#[test]
fn a_save_that_is_being_appended_to_or_rewritten_keeps_all_that_was_shown() {
    let (home, mut random) = (Home::new(), Random::new(1));
    home.write("a.jar", jar(LEDGER, &[]));
    for _ in 0..kills() {
        let mut child = home.start("a.jar", &format!("wait 1s\n{}", "press 1\n".repeat(40)));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let early = lines.nth(1 + random.below(6) as usize);
        kill_soon(&mut child, &mut random);
        let shown: u32 = lines.last().or(early).unwrap().parse().unwrap();
        let next = home.script("a.jar", "wait 1s");
        assert_eq!(next.err, "");
        assert!([shown, shown + 1].contains(&next.ok().trim().parse().unwrap()));
        assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 2);
    }
}

#[test]
fn an_install_leaves_the_old_version_or_the_new() {
    let (home, mut random) = (Home::new(), Random::new(2));
    let noise: Vec<u8> = (0..1 << 20).map(|_| random.below(256) as u8).collect();
    for version in 0..2 {
        let manifest = format!("{LEDGER}MIDlet-Version: {version}");
        home.write(&format!("{version}.jar"), jar(&manifest, &[("noise", &noise)]));
    }
    let install = |version| format!("install --data-dir data {version}.jar");
    let game = || fs::read(home.path("data/games/ledger.game")).unwrap();
    let whole = [0, 1].map(|version| {
        home.run(&install(version)).ok();
        game()
    });
    for _ in 0..kills() {
        let other = usize::from(game() == whole[0]);
        let start = || home.command(&install(other)).spawn().unwrap();
        kill_at_work(&home.path("data/games"), start, &mut random);
        assert!(whole.contains(&game()));
    }
    home.run(&install(0)).ok();
    assert_eq!(drafts(&home.path("data/games")), 0);
}

#[test]
fn a_slot_that_is_being_written_still_loads() {
    let (home, mut random) = (Home::new(), Random::new(3));
    home.write("a.jar", jar(LEDGER, &[]));
    let save = "wait 1s\npress green\ncommand 'Save state'\npress fire\n";
    home.script("a.jar", save).ok();
    let folder = fs::read_dir(home.path("data/states")).unwrap().next().unwrap().unwrap().path();
    let load = format!("load '{}'\nexpect state active", folder.join("1.state").display());
    for _ in 0..kills() {
        kill_at_work(&folder, || home.start("a.jar", &save.repeat(3)), &mut random);
        home.script("a.jar", &load).ok();
    }
}
