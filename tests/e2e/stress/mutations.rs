//! Seeded damage to our own samples. `MUTATIONS=2000` asks for more.

use std::fs;

use candybar::Random;

use crate::jars::jar;
use crate::program::{Home, Outcome};

const RECORDING: &str = "recording 1\napp snake\nseed 7\ndate 2027-01-04T11:40:41.123+01:00
    prop a=b\ndevice screen=176x208 colors=2 frame_rate=3\nmenu zoom=2\nlaunch 1\nstores Snake
    store notes 1 1 5\nrecord 1 a0\nhold fire\ntouch 3 4\ndrag -5 9\nremark 'a%20'\nchar '4'
    rewind 80ms\nrecording ends\ntap 9 9\nexpect state active\nprint text";
const JAD: &str = "MIDlet-Name: A\r\nMIDlet-1: A,/i.png,Coun\r\n ter\r\nMIDlet-2: B,,a.Second\r
MIDlet-Jar-URL: a%2Ejar?176x208\r\nNokia-MIDlet-Original-Display-Size: 176,208\r\n";
const EDGES: [&str; 12] =
    ["", "0", "1", "9", "99", "65536", "2147483647", "99999999999999999999", "-", "\n", "'", "蛇"];

/// Copies of a sample, each with a byte or two replaced by an edge case or a random byte.
fn mutants(sample: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let rounds = std::env::var("MUTATIONS").map_or(30, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(1);
    (0..rounds).map(move |_| {
        let mut mutant = sample.to_vec();
        for _ in 0..=random.below(2) {
            let (at, byte) = (random.below(mutant.len() as i32) as usize, random.below(256) as u8);
            // A changed number gets further than a changed word.
            let digit = mutant[at..].iter().position(u8::is_ascii_digit);
            let at = at + digit.filter(|_| random.below(3) > 0).unwrap_or(0);
            let edge = EDGES.get(random.below(EDGES.len() as i32 + 4) as usize);
            mutant.splice(at..=at, edge.map_or(vec![byte], |edge| edge.as_bytes().into()));
        }
        mutant
    })
}

/// Checks that each run ended in good order, and that some got as far as success.
#[track_caller]
fn survive(sample: &[u8], run: impl Fn(Vec<u8>) -> Outcome) {
    let succeeds = |mutant: &Vec<u8>| {
        let Outcome { status, err, .. } = run(mutant.clone());
        let is_told = status == Some(0) || (matches!(status, Some(1 | 2)) && !err.is_empty());
        assert!(is_told && !err.contains("panicked"), "{err}\n{}", mutant.escape_ascii());
        status == Some(0)
    };
    assert!(mutants(sample).filter(succeeds).count() > 0);
}

#[test]
fn a_damaged_script_runs_or_is_refused() {
    let home = Home::new();
    survive(RECORDING.as_bytes(), |script| {
        home.write("a.script", script);
        home.run("--headless --script a.script")
    });
}

#[test]
fn a_damaged_jad_runs_or_is_refused() {
    let home = Home::new();
    home.write("a.jar", jar("", &[]));
    survive(JAD.as_bytes(), |jad| {
        home.write("a.jad", jad);
        home.run("a.jad --headless --for 10ms")
    });
}

#[test]
fn a_commit_that_is_damaged_behind_its_checksum_does_no_harm() {
    let (home, sample) = (Home::new(), include_bytes!("../samples/snake-format-1.save"));
    let frame_end =
        |at: usize| at + 8 + usize::from(sample[at]) + 256 * usize::from(sample[at + 1]);
    let start = frame_end(24);
    survive(&sample[start + 8..frame_end(start)], |commit| {
        let sum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
        let (len, rest) = ((commit.len() as u32).to_le_bytes(), &sample[frame_end(start)..]);
        let frames = [&sample[24..start], &len, &sum(&commit), &commit, rest].concat();
        let header = [&sample[..12], &(24 + frames.len() as u64).to_le_bytes()].concat();
        fs::remove_dir_all(home.path("data")).ok();
        home.write(home.save().to_str().unwrap(), [&header[..], &sum(&header), &frames].concat());
        home.script("", "press fire fire\nwait 1s\nprint text")
    });
}
