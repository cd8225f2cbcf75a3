//! `cargo bench --bench large`: what large screens, heaps, stores and jars cost, each beside a usual
//! one. It needs Linux and a JDK.

#![expect(dead_code, reason = "the tests use the rest of the modules that this shares")]

mod jars;
#[path = "../e2e/player.rs"]
mod player;
#[path = "../e2e/process.rs"]
mod process;
#[path = "../e2e/program.rs"]
mod program;
mod run;
#[path = "../e2e/x_server.rs"]
mod x_server;

use std::io::{Cursor, Write};
use std::time::{Duration, Instant};

use candybar::{Key, Point, TestPhone};
use candybar_midlets::SnakeMidlet;
use candybar_phone::Input;
use jars::Jars;
use player::{BOARD, Sight};
use program::Home;
use run::Run;
use x_server::Server;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const LOADS: [&str; 11] = [
    "",
    "--skin classic",
    "--screen 480x800",
    "--screen 480x800 --zoom 2",
    "--screen 480x800 --zoom 2 --skin bare",
    "--gif film.gif",
    "--prop Music=1 --wav sound.wav",
    "--prop Heap=2000",
    "--prop Heap=20000",
    "--prop Store=300",
    "--prop Store=3000",
];

fn main() {
    let (jars, server) = (Jars::build(), Server::start());
    let jar = |midlet| jars.path(midlet).with_extension("jar");
    let window = |home: &Home, args: &str| {
        let mut command = home.command(&format!("{args} --data-dir data --mute"));
        Run::until_painted(command.env("DISPLAY", &server.display))
    };

    println!("| `Load` with | Headless | In the window | Peak memory | `rewind 2s` |");
    println!("|---|---|---|---|---|");
    for options in LOADS {
        let (home, args) = (Home::new(), format!("{} {options}", jar("Load").display()));
        let time = |script: &str| {
            let headless = format!("{args} --headless --script -");
            least(3, || {
                let start = Instant::now();
                program::finish(program::feed(&mut home.command(&headless), script)).ok();
                start.elapsed()
            })
        };
        let headless =
            time("wait 21s").saturating_sub(time("wait 1s")).as_secs_f64() * 100.0 / 20.0;
        let rewinds = |count| time(&format!("wait 30s\n{}", "rewind 2s\n".repeat(count)));
        let rewind = rewinds(11).saturating_sub(rewinds(1)) / 10;
        let run = window(&home, &args).0;
        let share = process::percent_of_a_core(&run.child);
        let memory = process::peak_mebibytes(&run.child);
        println!("| `{options}` | {headless:.2}% | {share:.1}% | {memory:.0} MiB | {rewind:.0?} |");
    }

    let (home, hello) = (Home::new(), std::fs::read(jar("Hello")).unwrap());
    let launch = |jar| least(11, || window(&home, jar).1);
    home.write("small.jar", &hello);
    home.write("large.jar", padded(hello, 1000));
    println!("\nLaunch to first paint: {:.1?}", launch("small.jar"));
    println!("With 4 MB in 1,000 more entries: {:.1?}", launch("large.jar"));
    for games in [0..30, 30..300] {
        for game in games.clone() {
            let jad = format!("MIDlet-Name: Game {game}\nMIDlet-Jar-URL: small.jar\n");
            home.write("game.jad", jad);
            home.run("install game.jad --data-dir data").ok();
        }
        println!("With {} games installed: {:.1?}", games.end, launch("small.jar"));
    }

    let steps = snake_steps();
    let (first, last) = (&steps[..1000], &steps[steps.len() - 1000..]);
    let [first, last] = [first, last].map(|steps| steps.iter().sum::<Duration>() / 1000);
    println!(
        "\nA step of Snake: {first:.0?} at first, and {last:.0?} on a board that is nearly full"
    );
}

fn least(tries: usize, time: impl Fn() -> Duration) -> Duration {
    (0..tries).map(|_| time()).min().unwrap_or_default()
}

/// A jar with more entries, each of 4,000 bytes that don't compress.
fn padded(jar: Vec<u8>, entries: usize) -> Vec<u8> {
    let (mut jar, mut random) = (ZipWriter::new_append(Cursor::new(jar)).unwrap(), 1_u64);
    for entry in 0..entries {
        jar.start_file(format!("art/{entry}.bin"), SimpleFileOptions::default()).unwrap();
        let noise = (0..4000).map(|_| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (random >> 56) as u8
        });
        jar.write_all(&noise.collect::<Vec<u8>>()).unwrap();
    }
    jar.finish().unwrap().into_inner()
}

/// How long each step takes to play and draw, for a snake that goes round every cell of the board.
fn snake_steps() -> Vec<Duration> {
    let mut phone = TestPhone::new::<SnakeMidlet>();
    phone.run("press fire");
    let (mut steps, mut foods, mut food) = (Vec::new(), 0, Sight::of(&mut phone).food);
    while foods < BOARD.area() - 12 {
        let sight = Sight::of(&mut phone);
        foods += usize::from(std::mem::replace(&mut food, sight.food) != sight.food);
        let key = way_round(sight.head);
        phone.input(Input::KeyDown(key));
        phone.input(Input::KeyUp(key));
        let (start, step) = (Instant::now(), phone.next_change().unwrap());
        phone.advance_to(step);
        phone.frame();
        steps.push(start.elapsed());
    }
    steps
}

/// To and fro along the rows, and back up the first column.
fn way_round(Point { x, y }: Point) -> Key {
    match (x, y % 2) {
        (0, _) if y > 0 => Key::Up,
        (x, 0) if x < BOARD.width - 1 => Key::Right,
        (x, 1) if x > 1 || y == BOARD.height - 1 => Key::Left,
        _ => Key::Down,
    }
}
