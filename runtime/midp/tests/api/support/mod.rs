//! What the tests share: the seed, pictures as text, and damage to files.

pub mod memory;
pub mod scene;

use candybar_midp::host::{Environment, Event, Setup, Stores};
use candybar_midp::{Color, Image};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    let usual = ProptestConfig::default();
    let cases = usual.cases.max(1024);
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..usual }
}

/// The services of a MIDlet that is in the foreground.
pub fn environment(stores: Stores) -> Environment {
    let mut env = Environment::new(Setup::default(), stores);
    env.set_foreground(true);
    env
}

pub fn events(env: &mut Environment) -> Vec<Event> {
    std::iter::from_fn(|| env.next_event()).collect()
}

/// A value after it has been through a save state.
pub fn restored<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    ciborium::Value::serialized(value).unwrap().deserialized().unwrap()
}

/// Black for `#` and white for `.`; any other character is clear.
pub fn art(rows: &str) -> Image {
    Image::from_art(rows, &[('#', Color::BLACK), ('.', Color::WHITE)]).unwrap()
}

#[track_caller]
pub fn assert_picture(image: &Image, expected: &str) {
    let symbol = |&pixel: &u32| if pixel == Color::WHITE.to_argb() { '.' } else { '#' };
    let rows = image.pixels().chunks(image.width() as usize);
    let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
    assert!(rows.iter().eq(expected.split_whitespace()), "the picture is\n{}", rows.join("\n"));
}

/// One of `files` with a few bytes replaced, and perhaps cut short.
pub fn damaged(files: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(vec![0, 1, 0x7F, 0x80, 0xFF])];
    let edits = vec((any::<Index>(), any::<bool>(), byte), 0..5);
    let cut = proptest::option::weighted(0.25, any::<Index>());
    (proptest::sample::select(files), edits, cut).prop_map(|(mut file, edits, cut)| {
        for (at, in_header, byte) in edits {
            let at = at.index(if in_header { file.len().min(48) } else { file.len() });
            file[at] = byte;
        }
        file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));
        file
    })
}
