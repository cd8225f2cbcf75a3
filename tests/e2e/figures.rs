//! `cargo bench --bench window`: how quick and how light the release build is, in a real window
//! under Xvfb and headless. It needs Linux.

#![expect(dead_code, reason = "the tests use the rest of the modules that this shares")]

mod process;
mod program;
mod x_server;

use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use program::Home;
use x_server::Server;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;

const RUNS: usize = 21;
/// X's key codes.
const ENTER: u8 = 36;
const F1: u8 = 67;
const DOWN: u8 = 116;

fn main() {
    let server = Server::start();
    for args in ["", "--skin classic", "--zoom 2", "--skin bare --screen 480x700 --zoom 2"] {
        println!("candybar {args}");
        window(&server, args);
    }
    println!("candybar snake-brew --headless");
    for (label, wait) in [("a script of 1 virtual second", "1s"), ("an hour of play", "1h")] {
        report(
            label,
            (0..5).map(|_| {
                let (home, start) = (Home::new(), Instant::now());
                let mut command = home.command("snake-brew --headless --script -");
                program::finish(program::feed(
                    &mut command,
                    &format!("press fire\nwait {wait}\nprint hash"),
                ))
                .ok();
                start.elapsed()
            }),
        );
    }
}

fn window(server: &Server, args: &str) {
    let (connection, root) = (&server.connection, server.connection.setup().roots[0].root);
    // A column through the middle of the desktop, and so through the phone's screen.
    let column = || {
        connection
            .get_image(ImageFormat::Z_PIXMAP, root, 660, 0, 1, 1500, !0)
            .unwrap()
            .reply()
            .unwrap()
            .data
    };
    let time_until_change = |act: &mut dyn FnMut()| {
        let (before, start) = (column(), Instant::now());
        act();
        while column() == before {
            sleep(Duration::from_micros(200));
        }
        start.elapsed()
    };
    let tap = |key: u8| {
        for kind in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            connection.xtest_fake_input(kind, key, 0, root, 0, 0, 0).unwrap().check().unwrap();
        }
    };
    let launch = |app: &str| {
        sleep(Duration::from_millis(50));
        let (home, mut child) = (Home::new(), None);
        let mut command = home.command(&format!("{app} --data-dir data {args}"));
        let time =
            time_until_change(&mut || child = command.env("DISPLAY", &server.display).spawn().ok());
        (time, child.unwrap(), home)
    };
    let end = |mut child: Child| child.kill().and_then(|()| child.wait()).map(drop).unwrap();

    report(
        "launch to first frame",
        (0..RUNS).map(|_| {
            let (time, child, _home) = launch("snake");
            end(child);
            time
        }),
    );

    let (_, child, _home) = launch("snake-brew");
    for label in ["playing", "paused"] {
        tap(ENTER);
        sleep(Duration::from_millis(500));
        println!("  {label:32}{:.2}% of a core", process::percent_of_a_core(&child));
    }
    tap(F1);
    report(
        "key to screen in a menu",
        (0..RUNS).map(|_| {
            sleep(Duration::from_millis(170));
            time_until_change(&mut || tap(DOWN))
        }),
    );
    println!("  {:32}{:.1} MiB", "peak resident memory", process::peak_mebibytes(&child));
    end(child);
}

fn report(label: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    println!(
        "  {label:32}median {:.1?}, worst {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
