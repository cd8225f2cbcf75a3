//! The APIs of Nokia, Siemens, Samsung and LG.

use candybar_midp::Color;
use candybar_midp::host::{Audio, SoundEvent};
use candybar_phone::TestPhone;

use crate::support::{after, launch, said, wait};

fn check(class: &str, mode: &str) -> TestPhone {
    let mut phone = launch(class, mode);
    wait(&mut phone, 3000);
    assert_eq!(said(&mut phone), "checked", "{:#?}", phone.messages);
    phone
}

#[test]
fn manipulations_turn_anticlockwise_then_flip_then_anchor() {
    check("Nokia", "turns");
}

#[test]
fn polygons_carry_alpha_and_leave_the_colour_alone() {
    check("Nokia", "shapes");
}

#[test]
fn every_pixel_format_is_drawn_and_read_back() {
    check("Nokia", "words");
    check("Nokia", "bits");
}

#[test]
fn a_sound_restarts_loops_and_tells_its_listener() {
    check("Nokia", "sounds");
}

#[test]
fn a_full_canvas_gets_the_soft_keys() {
    assert_eq!(after(&mut check("Nokia", "canvas"), "press soft-left soft-right"), "-6, -7");
}

#[test]
fn siemens_bitmaps_layers_and_players_do_as_specified() {
    for mode in ["bitmaps", "objects", "player"] {
        check("Makers", mode);
    }
}

#[test]
fn a_blit_shows_from_inside_a_paint_and_from_outside() {
    let frame = check("Makers", "blits").frame().clone();
    let is_black = |x| frame.pixel((x, 104)) == Some(Color::BLACK);
    assert_eq!([4, 12, 20].map(is_black), [true, false, true]);
}

#[test]
fn tunes_reach_the_speaker_and_each_ends_the_last_of_its_kind() {
    let phone = check("Makers", "tunes");
    let heard = phone.sounds.iter().filter_map(|sound| match &sound.event {
        SoundEvent::Play { clip, .. } => {
            let Audio::Notes(notes) = clip.audio() else { panic!("{clip:?}") };
            let notes = notes.iter().map(|note| {
                format!("{}/{}", note.pitch * note.volume.min(1), note.length.as_millis())
            });
            Some(notes.collect::<Vec<_>>().join(" "))
        }
        SoundEvent::Stop(_) => Some("stop".into()),
        SoundEvent::Gain(..) | SoundEvent::Hush => None,
    });
    let melody = "69/500 0/375 0/375 60/125";
    let expected = [melody, "stop", "81/30", "60/500", "stop", "62/250", "60/500"];
    assert_eq!(heard.collect::<Vec<_>>()[..7], expected);
}
