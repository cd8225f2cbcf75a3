//! A state file may hold anything.

use std::fs;

use candybar::Random;
use candybar::host::SavedGuest as Value;

use super::{APPS, MANIFEST, QUEST, home, launch};
use crate::jars::jar;

/// Where the session's part starts in a file.
fn session_start(file: &[u8]) -> usize {
    16 + u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize
}

fn session_of(file: &[u8]) -> Value {
    let (len, block) = file[session_start(file)..file.len() - 4].split_first_chunk().unwrap();
    let bytes = lz4_flex::block::decompress(block, u32::from_le_bytes(*len) as usize).unwrap();
    ciborium::from_reader(&bytes[..]).unwrap()
}

fn with_session(file: &[u8], session: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(session, &mut bytes).unwrap();
    let (len, block) = ((bytes.len() as u32).to_le_bytes(), lz4_flex::block::compress(&bytes));
    summed(&[&file[..session_start(file)], &len, &block].concat())
}

fn summed(contents: &[u8]) -> Vec<u8> {
    [contents, &crc32fast::hash(contents).to_le_bytes()].concat()
}

/// All that has no parts, leaving out the names of fields.
fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        Value::Map(entries) => {
            for (key, value) in entries {
                found.extend(key.is_integer().then_some(key));
                leaves(value, found);
            }
        }
        Value::Text(_) => {}
        leaf => found.push(leaf),
    }
}

fn field<'a>(value: &'a mut Value, name: &str) -> &'a mut Value {
    let mut entries = value.as_map_mut().unwrap().iter_mut();
    &mut entries.find(|(key, _)| key.as_text() == Some(name)).unwrap().1
}

fn mutate(leaf: &mut Value, random: &mut Random) {
    let numbers = [0, 1, 2, 7, 99, -1, 65_535, i32::MAX.into(), i32::MIN.into(), i64::MAX];
    match leaf {
        Value::Bytes(bytes) if !bytes.is_empty() => {
            let at = random.below(bytes.len() as i32) as usize;
            bytes[at] = random.below(256) as u8;
        }
        Value::Bool(truth) => *truth = !*truth,
        _ => *leaf = numbers[random.below(numbers.len() as i32) as usize].into(),
    }
}

#[test]
fn impossible_values_are_refused_or_end_the_midlet_alone() {
    let rounds = std::env::var("MUTATIONS").map_or(50, |rounds| rounds.parse().unwrap());
    let (mut refused, mut loaded) = (0, 0);
    for (app, script) in [
        (0, "press fire 2\nhold 6\nwait 300ms"),
        (0, "command 'Change level'\nhold right"),
        (1, "press down soft-left"),
        (2, "press down down down fire down"),
        (QUEST, "wait 1s\npress pound\nhold right\ntouch 50 50\nwait 10ms"),
        (QUEST, "wait 1s\ncommand Hero\npress down 2 2"),
    ] {
        let mut phone = launch(app);
        phone.keep_history();
        let file = phone.run(script).save_state().unwrap();
        let session = session_of(&file);
        for seed in 0..rounds {
            let (mut session, mut random) = (session.clone(), Random::new(seed * 7919));
            let mut all = Vec::new();
            leaves(&mut session, &mut all);
            for _ in 0..=random.below(4) {
                let at = random.below(all.len() as i32) as usize;
                mutate(all[at], &mut random);
            }
            phone.load_state(&file).unwrap();
            if phone.load_state(&with_session(&file, &session)).is_err() {
                refused += 1;
                assert!(phone.save_state().unwrap() == file, "{} with seed {seed}", APPS[app]);
                continue;
            }
            loaded += 1;
            phone.next_change();
            phone.let_go();
            phone.run("print hash\npress down right 5\ntap 9 60 # It may be destroyed.");
            phone.run("press soft-left fire\nrewind 250ms\nprint hash # It may be destroyed.");
        }
    }
    assert!(refused > rounds && loaded > rounds, "{refused} refused, {loaded} loaded");
}

#[test]
fn a_player_with_impossible_values_leaves_the_captured_sound_whole() {
    let (home, file) = (home(), launch(QUEST).run("wait 1s").save_state().unwrap());
    let mut steps = Vec::new();
    'leaves: for at in 0.. {
        for number in [0, u32::MAX.into(), u64::MAX] {
            let (mut session, mut all) = (session_of(&file), Vec::new());
            leaves(["env", "services", "media"].into_iter().fold(&mut session, field), &mut all);
            let Some(leaf) = all.get_mut(at) else { break 'leaves };
            **leaf = number.into();
            home.write(&format!("{at}-{number}"), with_session(&file, &session));
            steps.push(format!("load {at}-{number}\nwait 10ms\n"));
        }
    }
    home.script("quest.jar --wav a.wav", &steps.concat()).ends(2, "can't load");
    let frames = hound::WavReader::open(home.path("a.wav")).unwrap().duration();
    assert_eq!(frames as usize, 441 * steps.len());
}

#[test]
fn a_snake_that_would_take_for_ever_to_paint_is_refused() {
    let mut phone = launch(0);
    let file = phone.run("press fire").save_state().unwrap();
    let mut bytes = Vec::new();
    ciborium::into_writer(&session_of(&file), &mut bytes).unwrap();
    // In CBOR: a link of eight cells, and then one of two thousand million.
    let at = bytes.windows(5).position(|part| part == b"clen\x08").unwrap() + 4;
    bytes.splice(at..=at, *b"\x1A\x7F\xFF\xFF\xFF");
    let forged = with_session(&file, &ciborium::from_reader(&bytes[..]).unwrap());
    assert!(phone.load_state(&forged).unwrap_err().to_string().contains("so many cells"));
}

#[test]
fn a_refusal_gives_its_reason_and_the_game_goes_on() {
    let home = home();
    home.write("other.jar", jar(MANIFEST, &[("more", b"levels")]));
    for (app, file) in [("snake", "snake"), ("other.jar", "other"), ("quest.jar", "own")] {
        home.script(app, &format!("wait 1s\nsave {file}")).ok();
    }
    let own = fs::read(home.path("own")).unwrap();
    let changed = |at: usize, bytes: &[u8]| {
        [&own[..at], bytes, &own[at + bytes.len()..own.len() - 4]].concat()
    };
    home.write("empty", "");
    home.write("short", &own[..own.len() / 2]);
    home.write("flipped", [&changed(99, &[!own[99]]), &own[own.len() - 4..]].concat());
    home.write("later", summed(&changed(8, &[2])));
    home.write("bomb", summed(&changed(session_start(&own), &[0xFF; 4])));
    for (file, reason) in [
        ("snake", "it is of another game: Snake"),
        ("other", "it is from another version of this game"),
        ("empty", "it is not a save state"),
        ("short", "it is damaged or cut short"),
        ("flipped", "it is damaged or cut short"),
        ("later", "it has format 2, from a later release"),
        ("bomb", "it unpacks to more than 160 MiB"),
    ] {
        let script = |step: &str| format!("wait 2s\n{step}\npress 6\nprint hash");
        let refused = home.script("quest.jar", &script(&format!("load {file}")));
        let frame = refused.ends(2, &format!("<stdin>:2: can't load {file}: {reason}"));
        assert_eq!(frame, home.script("quest.jar", &script("")).ok());
    }
}
