//! The manual's examples. Those in Rust are doctests.

use crate::program::Home;

/// A page's first block of code in a language.
fn example<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_script_plays_to_its_end() {
    let printed =
        Home::new().script("", example(include_str!("../../docs/scripts.md"), "script")).ok();
    assert!(printed.contains("You hit the wall"));
}

#[test]
fn the_settings_are_taken() {
    let home = Home::new();
    home.write("data/settings.toml", example(include_str!("../../docs/playing.md"), "toml"));
    home.script("", "press green fire\ncommand 'Left soft key: Q'\nscreenshot a.png").ok();
    assert_eq!(image::image_dimensions(home.path("a.png")).unwrap(), (96, 65));
}

#[test]
fn the_skin_runs_snake() {
    let (home, page) = (Home::new(), include_str!("../../docs/skins.md"));
    home.write("wrist/skin.toml", example(page, "toml"));
    home.write("wrist/phone.svg", example(page, "svg"));
    home.script("--skin wrist", "press fire\nwait 5s\nexpect text 'Game over'").ok();
}

#[test]
fn the_recording_replays() {
    Home::new().script("", example(include_str!("../../docs/recording.md"), "script")).ok();
}
