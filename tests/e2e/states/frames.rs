//! A MIDlet that has been taken to another moment goes on as it did from there.

use std::fs;
use std::time::Duration;

use candybar::host::SoundEvent;
use candybar::{Random, State};
use candybar_phone::Input;

use super::{APPS, QUEST, home, launch};
use crate::determinism::random_inputs;
use crate::program::{Home, feed, finish};

/// A script for each of some random inputs: it takes the input, waits, and prints the frame's hash.
fn steps(seed: u64) -> Vec<(Duration, String)> {
    let step = |pair: &[(Duration, Input)]| {
        let length = pair[1].0 - pair[0].0 + Duration::from_millis(1);
        let input = match pair[0].1 {
            Input::KeyDown(key) => format!("hold {key}"),
            Input::KeyUp(key) => format!("release {key}"),
            _ => unreachable!(),
        };
        (length, format!("{input}\nwait {}ms\nprint hash\n", length.as_millis()))
    };
    random_inputs(seed).windows(2).map(step).collect()
}

fn script(steps: &[(Duration, String)]) -> String {
    steps.iter().map(|(_, script)| script.as_str()).collect()
}

/// Runs a script in a new process, with stores in memory.
fn run(home: &Home, args: &str, script: &str) -> String {
    finish(feed(&mut home.command(&format!("--headless --script - {args}")), script)).ok()
}

#[test]
fn a_state_goes_on_in_a_new_process_as_the_run_that_never_stopped() {
    let (home, mut random) = (home(), Random::new(1));
    for (seed, app) in (0..8).zip(APPS.iter().cycle()) {
        let steps = steps(seed);
        let (before, after) = steps[..80].split_at(1 + random.below(50) as usize);
        let (before, after) = (script(before), format!("print hash\n{}", script(after)));
        let whole = run(&home, app, &format!("{before}{after}"));
        let first = run(&home, app, &format!("{before}save a.state"));
        let second = run(&home, &format!("{app} --seed 9"), &format!("load a.state\n{after}"));
        assert_eq!(first + &second, whole, "{app} with seed {seed}");
    }
}

#[test]
fn a_rewind_gives_the_very_frame_and_the_same_frames_after_it() {
    for (app, name) in APPS.iter().enumerate() {
        let (steps, mut random) = (steps(20 + app as u64), Random::new(2));
        let (mut straight, mut phone) = (launch(app), launch(app));
        straight.run(&script(&steps));
        phone.keep_history();
        let mut done = 0;
        while done + 40 < steps.len() {
            phone.printed.clear();
            phone.run(&script(&steps[done..done + 40]));
            done += 40;
            let back = 1 + random.below(30) as usize;
            let length: Duration = steps[done - back..done].iter().map(|step| step.0).sum();
            phone.run(&format!("rewind {}ms\nprint hash", length.as_millis()));
            assert_eq!(phone.printed[..40], straight.printed[done - 40..done], "{name}");
            done -= back;
            assert_eq!(phone.printed[40], straight.printed[done - 1], "{name}");
        }
    }
}

#[test]
fn the_history_reaches_back_a_minute_and_shows_the_way_there() {
    let mut phone = launch(QUEST);
    phone.keep_history();
    let frames: Vec<_> =
        (0..90).map(|_| phone.run("press 6\nwait 900ms").frame().clone()).collect();
    for seconds in [1, 2, 17, 59, 60] {
        let length = Duration::from_secs(seconds);
        let seen = phone.look_back(length).unwrap();
        assert!(seen == (length, frames[89 - seconds as usize].clone()), "{seconds} s ago");
    }
    assert!(*phone.run("rewind 60s").frame() == frames[29]);
    assert!(phone.rewind(Duration::from_secs(20)).unwrap() < Duration::from_secs(1));
}

#[test]
fn a_rewind_brings_back_a_midlet_that_was_closed() {
    let mut phone = launch(QUEST);
    phone.keep_history();
    let frame = phone.run("wait 3s").frame().clone();
    phone.run("wait 1s\npress red fire\nwait 5s\nrewind 1s\nexpect state destroyed");
    phone.rewind(Duration::from_millis(6200)).unwrap();
    assert!(phone.state() == State::Active && *phone.frame() == frame);
}

#[test]
fn a_state_is_loaded_from_the_launcher_in_a_call_and_on_another_skin() {
    let home = home();
    run(&home, "quest.jar", "wait 1s\npress pound\ninterrupt\nsave a.state");
    let load = "load a.state\nexpect state paused\nresume\nwait 1s\nexpect text 'Level 1'";
    run(&home, "quest.jar", &format!("press red fire\nexpect text Applications\n{load}"));
    run(&home, "quest.jar --skin pocket", &format!("{load}\nscreenshot a.png"));
    assert_eq!(image::image_dimensions(home.path("a.png")).unwrap(), (128, 128));
}

#[test]
fn music_goes_on_from_where_it_was() {
    let mut phone = launch(QUEST);
    phone.run("wait 1500ms\nsave a\nwait 1200ms").sounds.clear();
    phone.run("load a");
    let [hush, play] = &phone.sounds[..] else { panic!("{:?}", phone.sounds) };
    let SoundEvent::Play { from, .. } = play.event else { panic!("{play:?}") };
    assert_eq!((&hush.event, play.at), (&SoundEvent::Hush, Duration::from_millis(2700)));
    assert!((1480..=1500).contains(&from.as_millis()), "{from:?}");

    // The tune's second note is heard before the rewind, and its first one after.
    let home = home();
    run(&home, "quest.jar --wav a.wav", "wait 1500ms\nrewind 1300ms\nwait 500ms");
    let wav = fs::read(home.path("a.wav")).unwrap();
    let frames: &[[u8; 4]] = wav[44..].as_chunks().0;
    let hertz = |tenth: usize| {
        let signs = frames[tenth * 4410..][..4410].windows(2);
        signs.filter(|pair| pair[0][1] >= 128 && pair[1][1] < 128).count() * 10
    };
    assert_eq!(frames.len(), 2 * 44_100);
    assert!(hertz(13).abs_diff(330) <= 10 && hertz(17).abs_diff(262) <= 10);
}
