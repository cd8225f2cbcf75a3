//! Keys and touches on canvases.

use candybar_midp::{Device, Key};

use crate::support::{after, launch, launch_on, said};

#[test]
fn keys_have_the_usual_codes_and_game_actions() {
    let phone = &mut launch("Canvases", "");
    for (key, code, action) in
        [("up", -1, 1), ("right", -4, 5), ("fire", -5, 8), ("soft-left", -6, 0), ("clear", -8, 0)]
    {
        assert_eq!(
            after(phone, &format!("press {key}")),
            format!("a press {code} {action}, a release {code}")
        );
    }
    assert_eq!(after(phone, "press 5 8"), "a press 53 8, a press 56 6");
    assert_eq!(after(phone, "tap 3 4"), "a touch 3,4");
}

#[test]
fn a_held_key_repeats_between_one_press_and_one_release() {
    let phone = &mut launch("Canvases", "");
    phone.printed.clear();
    phone.run("hold left \n wait 1s \n release left \n wait 1ms").printed.dedup();
    assert_eq!(said(phone), "a press -3 2, a repeat -3, a release -3");
}

#[test]
fn codes_and_touch_follow_the_device() {
    let key_codes = [(Key::Fire, -20), (Key::SoftLeft, -21)].into();
    let phone = &mut launch_on(
        Device { key_codes, touch: false, ..Device::default() },
        "Canvases",
        "device",
    );
    assert_eq!(phone.printed[0], "false -20 0");
    assert_eq!(after(phone, "tap 3 4 \n press fire"), "a press -20 8, a release -20");
}

#[test]
fn a_game_canvas_polls_game_keys_and_hears_of_the_others() {
    let phone = &mut launch("Polling", "");
    assert_eq!(after(phone, "press fire 0 0 soft-left"), "states 256, states 0, press -6");
    assert_eq!(after(phone, "hold 4 \n press 0 0"), "states 4, states 4");
    assert_eq!(after(phone, "press up \n interrupt"), "hidden 0");
}
