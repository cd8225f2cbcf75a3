//! Record stores, sound and connections, as MIDlets that check them by themselves see them.

use candybar_midp::Note;
use candybar_midp::host::{Audio, Sound, SoundEvent};
use candybar_phone::TestPhone;

use crate::support::{launch, said, wait};

#[track_caller]
fn checked(class: &str, mode: &str) -> TestPhone {
    let mut phone = launch(class, mode);
    wait(&mut phone, 60_000);
    assert_eq!(said(&mut phone), "checked", "{mode}: {:#?}", phone.messages);
    phone
}

#[track_caller]
fn check(class: &str, modes: &[&str]) {
    for mode in modes {
        checked(class, mode);
    }
}

#[test]
fn stores_open_close_and_hold_records_as_specified() {
    check("Stores", &["opening", "names", "sharing", "records", "quota", "listeners"]);
}

#[test]
fn enumerations_filter_sort_and_follow_changes() {
    check("Stores", &["enumerating", "keeping-updated", "threads"]);
}

#[test]
fn stores_that_were_never_closed_outlast_the_run() {
    let mut phone = checked("Stores", "restart");
    wait(phone.relaunch(), 100);
    assert_eq!(said(&mut phone), "next 2, kept ac, checked");
}

#[test]
fn the_bytes_of_a_sound_decide_its_format() {
    check("Sounds", &["formats", "locators"]);
}

#[test]
fn players_change_state_and_tell_their_listeners() {
    check("Sounds", &["states", "time", "loops", "controls"]);
}

#[test]
fn sounds_count_against_the_heap_until_they_are_closed_or_collected() {
    check("Sounds", &["unclosed", "heap"]);
}

#[test]
fn a_restored_player_goes_on_and_tells_its_listener() {
    let mut phone = launch("Sounds", "loops");
    let snapshot = phone.save_state().unwrap();
    wait(&mut phone, 700);
    phone.load_state(&snapshot).unwrap();
    wait(&mut phone, 60_000);
    assert_eq!(said(&mut phone), "checked", "{:#?}", phone.messages);
}

#[test]
fn a_tone_reaches_the_speaker() {
    let phone = checked("Sounds", "tone");
    let [sound] = &phone.sounds[..] else { panic!("{:?}", phone.sounds) };
    let SoundEvent::Play { clip, .. } = &sound.event else { panic!("{sound:?}") };
    assert_eq!(*clip.audio(), Audio::Notes(vec![Note::new(69, 1000)]));
}

#[test]
fn the_midi_device_sounds_each_note_until_it_is_turned_off() {
    let heard = |sound: &Sound| match &sound.event {
        SoundEvent::Play { clip, .. } => match clip.audio() {
            Audio::Midi(messages) => messages[..3].iter().flat_map(|m| m.bytes).collect(),
            other => panic!("{other:?}"),
        },
        _ => Vec::new(),
    };
    let heard: Vec<Vec<u8>> = checked("Sounds", "synthesizer").sounds.iter().map(heard).collect();
    let note = |key, velocity| vec![0xC2, 40, 0, 0xB2, 7, 90, 0x92, key, velocity];
    // Closing stops the second note, and then the device's own player.
    assert_eq!(heard, [note(60, 127), vec![], note(64, 80), vec![], vec![]]);
}

#[test]
fn there_is_no_signal() {
    check("Signal", &["connector", "push", "certificates"]);
}
