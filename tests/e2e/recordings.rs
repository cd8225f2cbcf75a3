//! Recordings, made headless and in the real window, and their replays.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::captures::rainy_home;
use crate::jar_files::{PAIR, counter};
use crate::jars::jar;
use crate::program::{Home, Outcome};

fn recording(home: &Home) -> String {
    fs::read_to_string(home.path("run.script")).unwrap_or_default()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let of = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => [(path, bytes)].into(),
        Err(_) => contents(&path),
    };
    paths.flat_map(of).collect()
}

/// Replays the recording with more steps after it. It must be whole, and change no file.
#[track_caller]
fn replay(home: &Home, args: &str, more: &str) -> Outcome {
    let (text, before) = (recording(home), contents(&home.path("")));
    assert!(text.lines().last().unwrap().starts_with("expect hash "), "{text}");
    let outcome = home.script(args, &(text + more));
    assert!(contents(&home.path("")) == before);
    outcome
}

#[test]
fn a_replay_needs_nothing_that_the_run_began_with() {
    let home = rainy_home();
    home.script("rain.jar", "wait 1s\npress 1 2 3").ok();
    let options = "rain.jar --record run.script --seed 7 --screen 176x208 --prop 'Note=a 100% b'";
    let script = "date 2031-05-06T07:08:09.010-03:30\nwait 1500us\npress 4\ncollect\ntap 9 90
        blur\nwait 1s\nfocus\npress 5\nprint hash";
    let printed = home.script(options, script).ok();
    assert!(recording(&home).contains("\nrecord 3 33\nwait 1.5ms\nhold 4\nwait 50ms\nrelease 4\n"));
    home.write("data/settings.toml", "skin = 'classic'\nlocale = 'zh-CN'");
    assert_eq!(replay(&home, "", "print hash").ok(), printed);
    let elsewhere = "rain.jar --headless --seed 1 --skin pocket --prop Note=c --script run.script";
    assert!(printed.starts_with(&home.run(elsewhere).ok()));

    let changed = recording(&home).replace("seed 7", "seed 8");
    home.script("", &changed).ends(1, "the replay ends on a different frame");
    replay(&home, "snake", "").ends(2, "the script is of Rain");
}

#[test]
fn the_menu_and_the_launcher_replay_exactly() {
    let home = Home::new();
    home.write("pair.jar", jar(PAIR, &[]));
    home.write("other.jar", counter("Another", ""));
    home.run("install other.jar --data-dir data").ok();
    home.script("", "command 'Change level'\npress 6 fire").ok();
    let script = "press green\ncommand Sound\ncommand Skin\ncommand pocket\ncommand Language
        command 简体中文\ncommand 截屏\npress red fire soft-right down fire\nprint text\nprint hash";
    let printed = home.script("pair.jar --record run.script", script).ok();
    assert!(printed.contains("等级 6"), "{printed}");
    assert_eq!(replay(&home, "", "print text\nprint hash").ok(), printed);
    replay(&home, "", "press green\ncommand 语言\ncommand English\nexpect text 'Phone menu'").ok();

    home.script("--record run.script --locale en", "press green\ncommand 'Switch off'\npress fire")
        .ok();
    replay(&home, "", "").ok();
}

#[test]
fn a_rewind_replays_exactly_with_the_stores_on_disk_or_in_memory() {
    let home = rainy_home();
    home.write("play.script", "wait 1s\npress 1 2 3\nrewind 250ms\npress 4\nsave a\nprint hash");
    for saves in ["", "--data-dir data"] {
        let call = format!("rain.jar --headless --script play.script --record run.script {saves}");
        let printed = home.run(&call).ok();
        assert_eq!(replay(&home, "", "print hash").ok(), printed);
    }
}

#[test]
fn a_recording_ends_before_what_no_replay_could_repeat() {
    let home = rainy_home();
    for (steps, cause) in [
        ("save a.state\nwait 1s\nload a.state", "a state was loaded"),
        ("press green\ncommand 'Open file'", "the file browser was opened"),
    ] {
        let script =
            format!("wait 1s\npress 1\n{steps}\nexpect text 'recording has ended'\nhold 9");
        home.script("rain.jar --record run.script", &script).ends(0, cause);
        assert!(!recording(&home).contains("hold 9"));
        replay(&home, "", "").ok();
    }
}

#[test]
fn a_mistake_in_a_recording_is_named_with_its_line() {
    let home = Home::new();
    for (script, message) in [
        ("recording 2", ":1: the recording is in format 2"),
        ("wait 1s\nseed 4", ":2: this step must come before"),
        ("date yesterday", ":1: write this step as: date 2007"),
        ("launch 0", ":1: write this step as: launch N"),
        ("launch 2", "the suite has no MIDlet"),
        ("wait 1s\ndevice screen=1x1", ":2: a screen is from"),
        ("device colour=2", ":1: \"colour\" is not one of its fields"),
        ("menu zoom=0", ":1: the zoom is from 1 to 4"),
        ("record 1 00", ":1: `store` must come first"),
        ("stores Snake\nstore a 1 1 0\nrecord 2 00", ":3: the store's ids are 1 to 1"),
        ("seed 1\n\njump", ":3: \"jump\" is not a step"),
    ] {
        home.script("", script).ends(2, message);
    }
    home.script("--record missing/run.script", "").ends(2, "can't write missing/run.script");
}

#[cfg(target_os = "linux")]
mod in_the_window {
    use super::*;
    use crate::captures::MONITOR_BUTTON;
    use crate::program::eventually;
    use crate::x_server::{Server, Window};

    /// Records real keys and clicks twice, the second time over the first one's saves.
    fn record(home: &Home, args: &str, keys: &str, end: fn(Window) -> Outcome) {
        let server = Server::start();
        for _ in 0..2 {
            home.write("run.script", "");
            let window = server.open(home, &format!("{args} --monitor --record run.script"));
            server.xdotool(&format!("key --delay 70 {keys}"));
            window.click(MONITOR_BUTTON);
            window.click((170, 200));
            eventually("the click", || recording(home).contains("lift").then_some(()));
            let printed = end(window).ok();
            assert_eq!(replay(home, "", "").ok(), printed);
        }
        // The user's keys don't reach a replay in the window.
        let window = server.open(home, "--script run.script");
        server.xdotool("key Return 4");
        window.wait().ok();
    }

    #[test]
    fn snake_replays_after_the_window_is_closed() {
        record(&Home::new(), "", "Return Down Left F3 F3 Return Up F12", |window| window.close());
    }

    #[test]
    fn snake_brew_replays_after_ctrl_c() {
        let keys = "Return 8 4 F10 Down F10 Return 2";
        record(&Home::new(), "snake-brew", keys, |window| window.stop("INT"));
    }

    #[test]
    fn the_gallery_replays_with_its_text_after_sigterm() {
        let home = Home::new();
        let keys = "Down Down Return a numbersign apostrophe space Down";
        record(&home, "gallery", keys, |window| window.stop("TERM"));
        assert!(recording(&home).contains("char '#'"));
    }

    #[test]
    fn a_jar_replays_with_a_collection_a_rewind_a_pause_and_a_saved_state() {
        let (home, keys) = (rainy_home(), "1 Left F3 F3 F5 Return F8 9 F6 F7 2 F7 F6 Tab 3");
        record(&home, "rain.jar", keys, |window| window.close());
        for step in ["\ncollect\n", "\nrewind ", "\nmenu speed="] {
            assert!(recording(&home).contains(step), "{step}");
        }
    }
}
