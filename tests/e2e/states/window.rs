//! The keys for time, in the real window.

use std::fs;

use candybar::TestPhone;
use candybar_midlets::SnakeMidlet;
use candybar_phone::Label;

use super::home;
use crate::program::{Home, eventually};
use crate::x_server::Server;

/// Where the screen is on `slate`.
const SCREEN: (i32, i32) = (50, 70);

/// The strings on the screen in the only game's state of this name, once there is one.
fn text_of(home: &Home, name: &str) -> Option<Vec<String>> {
    let folder = fs::read_dir(home.path("data/states")).ok()?.next()?.ok()?.path();
    let label = Label::of(&fs::read(folder.join(name)).ok()?).ok()?;
    Some(label.picture.text().map(String::from).collect())
}

#[test]
fn keys_save_load_and_rewind() {
    let (server, home, mut twin) = (Server::start(), Home::new(), TestPhone::new::<SnakeMidlet>());
    let window = server.open(&home, "--seed 0");
    let title = twin.frame().clone();
    let over = twin.run("press fire\nwait 5s\nexpect text 'Game over'").frame().clone();
    window.shows(SCREEN, &title);
    server.xdotool("key F5 Return keydown Tab");
    // The mark of the speed is in the top right corner.
    let board = over.region((0, 40, 240, 280), Default::default()).unwrap();
    window.shows((SCREEN.0, SCREEN.1 + 40), &board);
    server.xdotool("keyup Tab keydown F8");
    let board = title.region((0, 40, 240, 280), Default::default()).unwrap();
    window.shows((SCREEN.0, SCREEN.1 + 40), &board);
    server.xdotool("keyup F8");
    window.shows(SCREEN, &title);
    server.xdotool("key F1 F9");
    eventually("the load", || text_of(&home, "before-load.state"));
    window.shows(SCREEN, &title);
    window.close().ok();
}

#[test]
fn a_paused_jar_is_kept_as_its_window_closes_and_continues_at_the_next_launch() {
    let (server, home) = (Server::start(), home());
    let save = |keys: &str, differs_from: &[String]| {
        server.xdotool(&format!("key {keys}"));
        eventually("a new state", || {
            server.xdotool("key F5");
            text_of(&home, "1.state").filter(|text| text.len() > 1 && text[0] != differs_from[0])
        })
    };
    let window = server.open(&home, "quest.jar");
    let first = save("F6 F7 F7 F7", &["".into()]);
    assert_eq!(first[0], "Level 0");
    let paused = save("numbersign F7 F7 F7", &first);
    window.close().ok();
    assert_eq!(text_of(&home, "continue.state").as_ref(), Some(&paused));

    home.run("--data-dir data saves reset quest.jar").ok();
    let window = server.open(&home, "quest.jar");
    server.xdotool("key Return");
    eventually("the answer", || text_of(&home, "closed.state"));
    window.close().ok();
    assert_eq!(text_of(&home, "continue.state").unwrap()[0], "Level 1");
}
