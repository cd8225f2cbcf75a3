//! The real window, with real keys and clicks. A headless phone shows what each should lead to.

use std::fs;

use candybar::{Image, Note, TestPhone};
use candybar_midlets::SnakeMidlet;

use crate::jar_files::{PAIR, counter};
use crate::jars::jar;
use crate::program::{Home, eventually, feed, finish};
use crate::x_server::Server;

/// Where things are on `slate`.
const SCREEN: (i32, i32) = (50, 70);
const SOFT_LEFT: (i32, i32) = (80, 430);
const FIRE: (i32, i32) = (170, 455);
const DOWN: (i32, i32) = (170, 486);
const SIX: (i32, i32) = (230, 585);

#[test]
fn quick_taps_of_real_keys_all_reach_the_phone() {
    let (server, home, mut twin) = (Server::start(), Home::new(), TestPhone::new::<SnakeMidlet>());
    let window = server.open(&home, "--seed 0");
    window.shows(SCREEN, twin.frame());
    let forty_taps = "Down s 8 KP_2 ".repeat(10);
    for (keys, same) in [
        ("F1".into(), "soft-left".into()),
        (format!("{forty_taps}w"), format!("{} up", "down ".repeat(40))),
        (
            "Escape bracketleft Down Return Right 6 a".into(),
            "soft-right soft-left down fire 6 6 4".into(),
        ),
        ("space".into(), "fire".into()),
    ] as [(String, String); 4]
    {
        server.xdotool(&format!("key --delay 0 {keys}"));
        window.shows(SCREEN, twin.run(&format!("press {same}")).frame());
    }
    server.xdotool("key Return");
    window.shows(SCREEN, twin.run("press fire\nwait 5s\nexpect text 'Game over'").frame());
    server.xdotool("key End Return F2 Return");
    window.wait().ends(0, "playing on without sound");
    home.script("", "expect text 'Level 6'").ok();
}

#[test]
fn clicks_land_on_keys_labels_and_rows_also_after_a_resize() {
    let (server, home, mut twin) = (Server::start(), Home::new(), TestPhone::new::<SnakeMidlet>());
    let window = server.open(&home, "");
    window.shows(SCREEN, twin.frame());
    let cancel_label = (SCREEN.0 + 220, SCREEN.1 + 310);
    for (at, same) in [
        (SOFT_LEFT, "soft-left"),
        (DOWN, "down"),
        (FIRE, "fire"),
        (SIX, "6"),
        (cancel_label, "soft-right"),
    ] {
        window.click(at);
        window.shows(SCREEN, twin.run(&format!("press {same}")).frame());
    }

    // At twice the height the phone is twice the size, in the middle of the window.
    server.xdotool(&format!("windowmove {0} 0 0 windowsize {0} 1000 1424", window.id));
    let moved = |(x, y): (i32, i32)| (160 + 2 * x, 2 * y);
    let last_row = (SCREEN.0 + 40, SCREEN.1 + 280);
    window.shows(moved(SCREEN), &twin.frame().scaled((480, 640)).unwrap());
    for (at, same) in [(SOFT_LEFT, "press soft-left"), (last_row, "command Help")] {
        window.click(moved(at));
        window.shows(moved(SCREEN), &twin.run(same).frame().scaled((480, 640)).unwrap());
    }
    window.close().ok();
}

#[test]
fn a_held_key_is_lit_until_it_comes_up_or_the_focus_goes_which_pauses() {
    let (server, home, mut twin) = (Server::start(), Home::new(), TestPhone::new::<SnakeMidlet>());
    let window = server.open(&home, "");
    window.shows(SCREEN, twin.frame());
    let (face, id) = (|| window.pixels((SIX.0, SIX.1 - 10, 1, 1)), window.id);
    let unlit = face();
    let leave = format!("windowfocus {}", server.xdotool("search --maxdepth 0 --name ^$").trim());
    for (down, up) in [
        (
            format!("mousemove --window {id} {} {} mousedown 1", SIX.0, SIX.1),
            "mousemove 1 1 mouseup 1",
        ),
        (format!("windowfocus {id} keydown 6"), "keyup 6"),
        ("keydown 6".into(), &leave),
    ] {
        server.xdotool(&down);
        eventually("the light", || (face() != unlit).then_some(()));
        server.xdotool(up);
        eventually("the light to go out", || (face() == unlit).then_some(()));
    }
    window.shows(SCREEN, twin.run("blur\nexpect state paused").frame());
    server.xdotool(&format!("keyup 6 windowfocus {id}"));
    window.shows(SCREEN, twin.run("focus").frame());
}

#[test]
fn a_window_that_is_shown_again_gets_all_of_its_pixels() {
    let (server, home, mut twin) = (Server::start(), Home::new(), TestPhone::new::<SnakeMidlet>());
    let window = server.open(&home, "");
    window.shows(SCREEN, twin.frame());
    let keypad = || window.pixels((0, FIRE.1, 300, 200));
    let before = eventually("the keypad", || {
        Some(keypad()).filter(|pixels| pixels.last() != Some(&0xFF00_0000))
    });
    server.xdotool(&format!("windowunmap --sync {0} windowmap --sync {0}", window.id));
    eventually("the keypad again", || (keypad() == before).then_some(()));
}

#[test]
fn a_second_window_is_told_and_closing_the_first_keeps_its_game() {
    let (server, home) = (Server::start(), Home::new());
    let first = server.open(&home, "snake-brew");
    let menu = eventually("the menu", || {
        Some(first.pixels((50, 200, 1, 1))).filter(|pixel| pixel[0] != 0xFF00_0000)
    });
    server.xdotool("key Return");
    eventually("the game", || (first.pixels((50, 200, 1, 1)) != menu).then_some(()));
    server.open(&home, "snake-brew --for 1s").wait().ends(2, "Snake BREW is already running");
    first.close().ok();
    home.script("snake-brew", "expect text Continue").ok();
}

#[test]
fn typed_characters_are_text_in_a_text_box_and_keys_can_be_remapped() {
    let (server, home) = (Server::start(), Home::new());
    home.write(home.save().to_str().unwrap(), include_bytes!("samples/snake-format-1.save"));
    home.write("data/settings.toml", "[keys]\nfire = ['Q', 'Enter']");
    let window = server.open(&home, "");
    server.xdotool("key q");
    eventually("the game to end", || {
        (home.run("saves show snake --data-dir data").ok().contains("1: 1 byte  f6")).then_some(())
    });
    server.xdotool(
        "key asterisk BackSpace BackSpace BackSpace W q 5 bracketleft Return End Return F2 Return",
    );
    window.wait().ok();
    home.script("", "command 'High scores'\nexpect text 'Wq5['").ok();
}

#[test]
fn the_tune_that_ends_a_game_reaches_the_sound_device_at_its_pitch_and_length() {
    let (server, home) = (Server::start(), Home::new());
    home.write(
        "asound.conf",
        "pcm.!default { type file; file \"out.raw\"; format raw; slave.pcm { type null } }",
    );
    let window = server.open(&home, "");
    server.xdotool("key Return");
    let tune = [Note::new(67, 120), Note::new(63, 120), Note::new(60, 120), Note::new(55, 260)];
    let frames = |millis: u128| (millis * 441 / 10) as usize;
    let bytes = eventually("the tune", || {
        fs::read(home.path("out.raw")).ok().filter(|bytes| bytes.len() > 4 * frames(640))
    });
    window.close().ok();

    let left: Vec<i16> = bytes
        .as_chunks::<4>()
        .0
        .iter()
        .map(|frame| i16::from_ne_bytes([frame[0], frame[1]]))
        .collect();
    let last = left.iter().rposition(|&sample| sample != 0).unwrap();
    assert!(last.abs_diff(frames(620)) < frames(1), "it lasts {last} frames");
    let mut rest = &left[..];
    for note in tune {
        let samples = rest.split_off(..frames(note.length.as_millis())).unwrap();
        let rises: Vec<_> =
            (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
        let hertz =
            (rises.len() - 2) as f64 * 44_100.0 / (rises[rises.len() - 2] - rises[0]) as f64;
        assert!((hertz / note.frequency() - 1.0).abs() < 0.005, "{hertz} Hz for {note:?}");
    }
}

#[test]
fn sound_goes_on_after_its_device_is_lost() {
    // Each time that it is opened, this device takes so many bytes and then fails.
    const LIFE: u64 = 4096;
    let (server, home) = (Server::start(), Home::new());
    let file = format!("|/usr/bin/head -c {LIFE} >> out.raw");
    let pcm = format!("type file; file \"{file}\"; format raw; slave.pcm {{ type null }}");
    home.write("asound.conf", format!("pcm.!default {{ {pcm} }}"));
    let window = server.open(&home, "");
    server.xdotool("key Return");
    eventually("a second device", || {
        fs::metadata(home.path("out.raw")).ok().filter(|file| file.len() > LIFE)
    });
    window.close().ok();
}

#[test]
fn the_window_lists_a_suites_midlets_and_open_file_works_in_it() {
    let (server, home) = (Server::start(), Home::new());
    home.write("pair.jar", jar(PAIR, &[]));
    home.write("z.jar", counter("Last", "Note: opened"));
    let list = "press red fire\nscreenshot list.png";
    finish(feed(&mut home.command("pair.jar --headless --script -"), list)).ok();
    let window = server.open(&home, "pair.jar --mute");
    window.shows(SCREEN, &Image::decode(&fs::read(home.path("list.png")).unwrap()).unwrap());
    let saves = || home.run("saves --data-dir data").ok();
    server.xdotool("key Down Return");
    eventually("the second MIDlet", || saves().contains("Pair").then_some(()));
    server.xdotool("key F10 Up Up Up Return");
    server.xdotool("key Up Return Return");
    eventually("the opened jar", || saves().contains("Last").then_some(()));
    assert_eq!(window.close().ok(), "Second run 1\nCounter run 1: opened\n");
}

#[test]
fn a_game_with_a_screen_of_its_own_is_scaled_into_the_skin() {
    let (server, home) = (Server::start(), Home::new());
    home.write("white_120x160.jar", jar("MIDlet-1: White,,Sleuth", &[]));
    let window = server.open(&home, "white_120x160.jar");
    window.shows(SCREEN, &Image::new((240, 320)).unwrap());
    window.close().ok();
}
