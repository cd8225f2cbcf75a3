//! The phone that a game gets, and the settings that change it.

use std::fs;

use crate::jars::jar;
use crate::program::Home;

const GUESSED: &str = "101x80 SIEMENS-CX65/25 with Light à\n";

fn home() -> Home {
    let home = Home::new();
    home.write("sleuth_m55.jar", jar("MIDlet-Name: Sleuth\nMIDlet-1: Sleuth,,Sleuth", &[]));
    home
}

fn play(home: &Home, options: &str, script: &str) -> String {
    home.script(&format!("sleuth_m55.jar {options}"), &format!("wait 1s\n{script}")).ok()
}

#[test]
fn a_game_gets_the_phone_in_its_files_name_even_once_it_is_installed() {
    let home = home();
    assert_eq!(play(&home, "", "press up soft-left"), format!("{GUESSED}key -59\nkey -1\n"));
    home.run("--data-dir data install sleuth_m55.jar").ok();
    assert_eq!(home.script("sleuth", "").ok(), GUESSED);
}

#[test]
fn options_and_a_particular_skin_outweigh_the_guess() {
    let home = home();
    let options = "--screen 128x160 --make motorola --encoding cp1251";
    assert_eq!(play(&home, options, "press down"), "128x160 Motorola-E398 а\nkey -6\n");
    assert_eq!(play(&home, "--skin pocket --make standard", ""), "128x128 CandybarPocket/1.0 à\n");
    assert_eq!(play(&home, "--skin bare", ""), GUESSED);
    home.run("--make acme").ends(2, "the makes are standard, nokia, sony-ericsson");
    home.run("--encoding morse").ends(2, "\"morse\" is not an encoding");
}

#[test]
fn a_choice_in_the_menu_waits_for_a_restart_and_is_remembered_for_that_game() {
    let home = home();
    let script = "\
        press green fire fire down down down down down down down down down down down fire # Screen
        command No
        press down fire up up up fire # Make
        command No
        press green up
        press green fire up fire down down down down fire # Charset
        command Yes
        wait 1s
        press up";
    let chosen = "176x208 Nokia6230i/03.40 а\n";
    assert_eq!(
        play(&home, "--make siemens --record a.script", script),
        format!("{GUESSED}key -59\n{chosen}key -1\n")
    );
    assert!(home.run("--headless --script a.script").ok().contains(chosen));
    assert_eq!(play(&home, "--record b.script", ""), chosen);
    assert_eq!(home.run("--headless --script b.script").ok(), chosen);
    assert_eq!(home.run("sleuth_m55.jar --headless").ok(), GUESSED);
    home.write("other.jar", jar("MIDlet-1: Other,,Sleuth", &[]));
    assert_eq!(home.script("other.jar", "").ok(), "240x320 CandybarSlate/1.0 à\n");

    let script = "\
        press green fire down fire up up fire # Make
        command No
        press down fire down down down fire # Frame rate
        expect text 'Game settings'";
    play(&home, "--encoding UTF-8", script);
    let file = fs::read_to_string(home.path("data/game-settings.toml")).unwrap();
    assert!(file.ends_with(include_str!("samples/game-settings-format-1.toml")), "{file}");
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    let home = home();
    let sample = include_str!("samples/game-settings-format-1.toml");
    home.write("data/game-settings.toml", sample.replace("176x208", "9x9"));
    home.script("sleuth_m55.jar", "").ends(2, "game-settings.toml:7: a screen is from");
}
