//! Which errors end a game, and what the player is told.

use candybar_midp::State;
use candybar_phone::Trouble;

use crate::support::{after, launch, said, wait};

#[test]
fn an_exception_from_a_lifecycle_call_ends_it_through_destroy_app() {
    let calls = ["new", "new, start, destroy", "new, start, show, paint, hide, pause, destroy"];
    for (step, calls) in ["new", "start", "pause"].into_iter().zip(calls) {
        let phone = &mut launch("Life", &format!("throw {step}"));
        phone.run("interrupt \n wait 100ms \n resume \n expect state destroyed");
        phone.run("expect text 'ran into an error (IllegalStateException: boom)'");
        assert_eq!((said(phone), phone.trouble()), (calls.into(), Some(Trouble::Died)));
        assert!(phone.messages.iter().any(|line| line.contains("at Life.step(Life.java:")));
    }
}

#[test]
fn one_from_a_callback_is_logged_and_events_go_on() {
    for step in ["show", "paint", "key"] {
        let phone = &mut launch("Life", &format!("throw {step}"));
        phone.run("press 1 1 \n wait 2s \n expect state active");
        assert_eq!(said(phone), "new, start, show, paint, key, key");
        assert_eq!(phone.messages[0], "java.lang.IllegalStateException: boom");
    }
}

#[test]
fn a_missing_api_that_leaves_the_game_dead_is_named() {
    for step in ["start", "paint", "thread", "music"] {
        let phone = &mut launch("Needy", step);
        wait(phone, 500);
        phone.run("expect text 'This game needs 3D graphics (JSR 184), which Candybar lacks'");
        assert!(phone.messages[0].starts_with("java.lang.NoClassDefFoundError"), "{step}");
    }
}

#[test]
fn a_game_that_plays_on_without_a_thread_is_left_alone() {
    let phone = &mut launch("Needy", "side thread");
    phone.run("interrupt \n wait 2s \n resume \n wait 2s");
    assert_eq!(phone.state(), State::Active);
    assert!(!phone.messages.is_empty());
}

#[test]
fn a_game_that_stands_still_without_a_thread_ends_only_if_keys_change_nothing() {
    let phone = &mut launch("Needy", "puzzle");
    phone.run("wait 5s \n press 0 0 1 \n wait 1s \n press 0 0 0 0 0 0 \n wait 1s");
    assert_eq!(phone.state(), State::Active);
    let phone = &mut launch("Needy", "puzzle");
    phone.run("wait 5s \n press 0 0 0 0 \n wait 1s \n expect state active \n press 0");
    wait(phone, 500);
    phone.run("expect text 'This game needs 3D graphics'");
}

#[test]
fn images_count_against_the_heap_until_they_are_collected() {
    assert_eq!(after(&mut launch("Needy", "churn"), "wait 2s"), "churned");
    let phone = &mut launch("Needy", "hoard");
    wait(phone, 2000);
    phone.run("expect text 'ran out of memory'");
}

#[test]
fn a_class_runs_without_an_optional_apis_interface_but_a_probe_for_it_fails() {
    let phone = &mut launch("Heir", "");
    assert_eq!(said(phone), "javax.microedition.payment.TransactionListener");
    assert_eq!(phone.state(), State::Active);
}

#[test]
fn a_missing_api_that_the_game_survives_is_named_for_a_moment() {
    let phone = &mut launch("Needy", "key");
    phone.run("press 1 \n expect text 'Candybar lacks 3D graphics (JSR 184)'");
    phone.run("wait 5s \n expect no-text lacks \n expect state active");
}
