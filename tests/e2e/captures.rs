//! GIFs, the log, the profile and the monitor.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::jars::jar;
use crate::program::Home;

/// A home with `rain.jar` in it.
pub fn rainy_home() -> Home {
    let home = Home::new();
    home.write("rain.jar", jar("MIDlet-Name: Rain\nMIDlet-1: Rain,,Rain\n", &[]));
    home
}

/// Each frame as a viewer shows it, with its milliseconds.
fn frames(gif: &Path) -> Vec<(RgbaImage, u32)> {
    let decoder = GifDecoder::new(BufReader::new(File::open(gif).unwrap())).unwrap();
    let frames = decoder.into_frames().map(Result::unwrap);
    frames.map(|frame| (frame.buffer().clone(), frame.delay().numer_denom_ms().0)).collect()
}

#[test]
fn a_gif_has_each_frame_for_as_long_as_it_showed_and_stores_only_changes() {
    let home = Home::new();
    let script = "wait 20m\npress fire\nwait 1s\nscreenshot last.png\nwait 30ms";
    home.script("--gif a.gif", script).ok();
    let frames = frames(&home.path("a.gif"));
    assert_eq!(frames.iter().map(|(_, millis)| millis).sum::<u32>(), 1_201_130);
    // A step takes 200 ms at the first level offered.
    assert_eq!(frames[frames.len() - 2].1, 200);
    assert!(frames.last().unwrap().0 == image::open(home.path("last.png")).unwrap().to_rgba8());

    let mut decoder = gif::Decoder::new(File::open(home.path("a.gif")).unwrap()).unwrap();
    let areas = std::iter::from_fn(|| {
        decoder.read_next_frame().unwrap().map(|it| u32::from(it.width) * u32::from(it.height))
    });
    assert!(areas.last().unwrap() < 240 * 320 / 20);
    home.script("--gif missing/a.gif", "").ends(2, "can't write missing/a.gif");
}

#[test]
fn a_gif_has_the_size_of_the_jars_own_screen() {
    let home = Home::new();
    let manifest = "MIDlet-1: Rain,,Rain\nNokia-MIDlet-Original-Display-Size: 176,208\n";
    home.write("rain.jar", jar(manifest, &[]));
    home.script("rain.jar --gif a.gif", "wait 1s").ok();
    assert_eq!(image::image_dimensions(home.path("a.gif")).unwrap(), (176, 208));
}

#[test]
fn the_menu_films_the_game_alone_and_overwrites_nothing() {
    let (home, name) = (Home::new(), |n| format!("data/screenshots/snake-2007-01-01-{n}.gif"));
    home.write(&name(1), "mine");
    let script = "screenshot game.png\npress green\ncommand 'Record GIF'\nwait 1s\npress green
        wait 1m\ncommand 'Finish GIF'\nexpect text 'Saved as'\npress green\ncommand 'Record GIF'";
    home.script("", script).ends(0, &name(3));
    assert_eq!(fs::read(home.path(&name(1))).unwrap(), b"mine");
    let game = image::open(home.path("game.png")).unwrap().to_rgba8();
    assert!(frames(&home.path(&name(2))) == [(game, 1100)]);
    assert_eq!(frames(&home.path(&name(3))).len(), 1);
}

#[test]
fn the_log_has_each_topic_or_those_asked_for() {
    let (home, script) = (rainy_home(), "wait 1s\npress 5\ninterrupt\nresume");
    let log = home.script("--log rain.jar", script).err;
    let mut rest = log.as_str();
    for line in [
        "0.000 lifecycle  Rain is paused",
        "0.000 classes    Rain, from the jar",
        "1.000 keys       hold 5",
        "1.000 exceptions javax.microedition.rms.InvalidRecordIDException",
        "caught in Rain$1.keyPressed",
        r#"1.000 stores     "keys \"1%\"\n": record 1 written, 1 B"#,
        "1.100 lifecycle  Rain is paused",
        "1.100 lifecycle  Rain is active",
        "1.100 lifecycle  Rain is destroyed",
    ] {
        rest = rest.split_once(line).unwrap_or_else(|| panic!("no {line:?} in {log}")).1;
    }
    let keys = home.script("rain.jar --log=keys,stores", "hold 5").err;
    assert!(keys.lines().all(|line| line.contains("keys")) && keys.contains("hold 5"), "{keys}");
    home.script("--log=all", "").ends(2, "the topics are lifecycle,");
}

#[test]
fn the_profile_shares_out_the_time_and_watching_changes_nothing() {
    let home = rainy_home();
    home.write("play.script", "wait 20s\npress 1 2\ncollect\nwait 10s\npress 3\nprint hash");
    let run = |args: &str| home.run(&format!("rain.jar --headless --script play.script {args}"));
    assert_eq!(run("--profile out.folded --log --gif a.gif").ok(), run("").ok());

    let profile = fs::read_to_string(home.path("out.folded")).unwrap();
    let micros = |frames: &str| -> f64 {
        let lines = profile.lines().map(|line| line.rsplit_once(' ').unwrap());
        let through = lines.filter(|(stack, _)| stack.ends_with(frames));
        through.map(|(_, micros)| micros.parse::<f64>().unwrap()).sum()
    };
    let ratio = micros("Rain.run;Rain.heavy;Rain.spin") / micros("Rain.run;Rain.light;Rain.spin");
    assert!((2.8..3.2).contains(&ratio), "{ratio}");
    assert!(micros("Rain$1.paint;javax.microedition.lcdui.Graphics.fillRect") > 0.0, "{profile}");
    home.script("--profile none.folded", "").ends(0, "no jar has run");
}

#[test]
#[cfg(target_os = "linux")]
fn the_monitor_is_live_and_its_button_collects() {
    use crate::program::eventually;

    let (server, home) = (crate::x_server::Server::start(), rainy_home());
    let window = server.open(&home, "rain.jar --monitor --log=keys");
    let memory = || window.pixels((340, 40, 340, 120));
    for _ in 0..3 {
        let before = memory();
        eventually("a new reading", || (memory() != before).then_some(()));
    }
    let collections = || window.pixels((360, 170, 100, 16));
    let before = collections();
    window.click(MONITOR_BUTTON);
    eventually("the collection", || (collections() != before).then_some(()));
    window.close().ends(0, "keys       collect");
}

/// Where it is beside `slate`.
#[cfg(target_os = "linux")]
pub const MONITOR_BUTTON: (i32, i32) = (612, 178);
