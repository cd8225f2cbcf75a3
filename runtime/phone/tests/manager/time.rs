//! Timers and held keys on the virtual clock.

use crate::probe::{calls, launch};

#[test]
fn a_held_key_is_one_press_then_repeats_then_one_release() {
    let phone = &mut launch(&[]);
    assert_eq!(calls(phone, "hold 1\nhold 1\nwait 399ms"), ["press 1"]);
    assert_eq!(
        calls(phone, "wait 81ms\nrelease 1\nrelease 1\nwait 1s"),
        ["repeat 1", "repeat 1", "release 1"]
    );
}

#[test]
fn a_key_that_is_down_when_the_focus_goes_is_released() {
    let phone = &mut launch(&[]);
    assert_eq!(calls(phone, "hold 1\nblur"), ["press 1", "release 1", "hide", "pause paused"]);
    assert!(phone.run("wait 1s").lit_keys().is_empty());
}

#[test]
fn timers_fire_on_time_unless_cancelled() {
    let phone = &mut launch(&[("new", "cancel schedule repeat")]);
    let fired = ["wait 299ms", "wait 1ms", "wait 699ms", "wait 1ms", "wait 3s"]
        .map(|wait| calls(phone, wait).len());
    assert_eq!(fired, [0, 1, 2, 1, 10]);
}

#[test]
fn a_midlet_that_keeps_posting_to_itself_stops_neither_the_clock_nor_a_call_nor_the_red_key() {
    let mut phone = launch(&[("start", "post"), ("posted", "post")]);
    phone.run("wait 100ms\ninterrupt\nexpect state paused\nresume\nexpect state active");
    phone.run("press red fire\nexpect state destroyed");
}

#[test]
fn a_midlet_that_keeps_pausing_and_resuming_itself_does_not_stop_the_clock() {
    launch(&[("start", "notify_paused resume_request")])
        .run("wait 20ms\npress red fire\nexpect state destroyed");
}
