//! A run is a function of its inputs.

use std::time::Duration;

use candybar::host::Setup;
use candybar::{Key, Random};
use candybar_phone::{Input, MemoryStorage, Phone};

use crate::program::Home;

const INPUTS: usize = 250;

fn phone(app: usize, seed: u64) -> Phone {
    let storage = Box::new(MemoryStorage::default());
    let mut phone =
        Phone::new(Setup { seed, ..Setup::default() }, candybar_midlets::all(), storage);
    phone.launch(app);
    phone
}

/// Presses and releases of any key but those that leave the MIDlet, each with its time.
pub fn random_inputs(seed: u64) -> Vec<(Duration, Input)> {
    let keys: Vec<_> =
        Key::all().filter(|key| ![Key::Green, Key::Red, Key::SoftRight].contains(key)).collect();
    let (mut random, mut now) = (Random::new(seed), Duration::ZERO);
    let stroke = |_| {
        let key = keys[random.below(keys.len() as i32) as usize];
        [Input::KeyDown(key), Input::KeyUp(key)].map(|input| {
            now += Duration::from_millis(random.below(500) as u64);
            (now, input)
        })
    };
    (0..INPUTS / 2).flat_map(stroke).collect()
}

fn play(phone: &mut Phone, (at, input): (Duration, Input)) -> Vec<u32> {
    phone.advance_to(at);
    phone.input(input);
    phone.frame().pixels().to_vec()
}

#[test]
fn frames_do_not_depend_on_how_the_host_slices_time() {
    for app in 0..candybar_midlets::all().len() {
        let (mut whole, mut sliced) = (phone(app, 1), phone(app, 1));
        for (at, input) in random_inputs(app as u64) {
            while sliced.now() + Duration::from_millis(70) < at {
                sliced.advance_to(sliced.now() + Duration::from_millis(70));
                sliced.frame();
            }
            assert!(
                play(&mut whole, (at, input)) == play(&mut sliced, (at, input)),
                "app {app} at {at:?}"
            );
        }
        assert_eq!(whole.trouble(), None);
    }
}

#[test]
fn the_same_script_and_seed_give_the_same_frames_and_another_seed_does_not() {
    let script = format!("press fire\n{}", "press 2 6 8 6\nprint hash\n".repeat(10));
    let hashes = |args| Home::new().script(args, &script).ok();
    assert_eq!(hashes("--seed 7").lines().count(), 10);
    assert_eq!(hashes("--seed 7"), hashes("--seed 7"));
    assert_eq!(hashes(""), hashes(""));
    assert_ne!(hashes("--seed 7"), hashes("--seed 8"));
}
