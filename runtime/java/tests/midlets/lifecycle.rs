//! The order of the phone's calls, and MIDlets that refuse them or never return.

use candybar_midp::{Device, Make, State};

use crate::support::{after, launch, launch_on, said, wait};

#[test]
fn a_canvas_shows_after_each_start_and_hides_before_each_pause() {
    let phone = &mut launch("Life", "");
    assert_eq!(said(phone), "new, start, show, paint");
    assert_eq!(phone.next_deadline(), None);
    assert_eq!(after(phone, "interrupt"), "hide, pause");
    assert_eq!(after(phone, "resume"), "start, show, paint");
    phone.close();
    wait(phone, 1);
    assert_eq!(said(phone), "destroy");
}

#[test]
fn a_nokia_only_hides_the_canvas_for_a_call() {
    let phone = &mut launch_on(Device { make: Make::Nokia, ..Device::default() }, "Life", "");
    assert_eq!(after(phone, "interrupt"), "hide");
    assert_eq!(after(phone, "resume"), "show, paint");
}

#[test]
fn a_thread_from_start_app_runs_before_the_first_screen_shows() {
    assert_eq!(said(&mut launch("Life", "thread")), "new, start, run, show, paint");
}

#[test]
fn a_game_in_the_background_cannot_start_the_vibrator() {
    let phone = &mut launch("Life", "buzz");
    assert!(after(phone, "interrupt \n wait 100ms \n resume").contains("pause, false"));
    assert_eq!(phone.effects(), (false, false));
}

#[test]
fn one_that_refuses_to_start_stays_paused_until_it_asks() {
    let phone = &mut launch("Life", "refuse");
    assert_eq!((said(phone), phone.state()), ("new, start".into(), State::Paused));
    assert_eq!(after(phone, "wait 1s"), "start, show, paint");
}

#[test]
fn destroy_app_is_not_called_after_notify_destroyed() {
    let phone = &mut launch("Life", "");
    assert_eq!(after(phone, "press 0 \n expect state destroyed"), "key");
}

#[test]
fn it_may_refuse_the_red_key_but_not_the_end_of_the_run() {
    let phone = &mut launch("Life", "stay");
    assert_eq!(after(phone, "press red fire \n expect state paused"), "hide, pause, destroy");
    phone.close();
    assert_eq!(phone.state(), State::Destroyed);
}

#[test]
fn the_red_key_ends_an_endless_loop_anywhere() {
    for step in ["new", "start", "show", "paint", "key", "hide", "pause", "destroy"] {
        let phone = &mut launch("Life", &format!("spin {step}"));
        phone.run("press 1 red fire \n expect state destroyed");
        assert_eq!(said(phone).matches("destroy").count(), usize::from(step != "new"), "{step}");
        assert_eq!(phone.trouble(), None);
    }
}

#[test]
fn a_game_that_never_returns_from_start_app_is_painted_and_gets_keys() {
    let phone = &mut launch("Life", "loop in start");
    assert_eq!(said(phone), "new, start, show, paint");
    assert!(after(phone, "wait 2s").starts_with("paint, paint"));
    assert!(after(phone, "press 1").contains("key"));
}
