//! Both Snakes, played through the phone.

use std::time::Duration;

use candybar::host::SoundEvent;
use candybar::{Device, Point, TestPhone};
use candybar_midlets::{SnakeBrew, SnakeMidlet};

use crate::player::{Sight, eat, step};

fn playing() -> TestPhone {
    let mut phone = TestPhone::new::<SnakeMidlet>();
    phone.run("press fire");
    phone
}

fn shows(phone: &mut TestPhone, text: &str) -> bool {
    phone.text().iter().any(|shown| shown == text)
}

fn step_time(phone: &mut TestPhone) -> u128 {
    step(phone);
    let start = phone.now();
    step(phone);
    (phone.now() - start).as_millis()
}

/// The length of each tune since the last call.
fn tunes(phone: &mut TestPhone) -> Vec<u128> {
    let length = |event| {
        if let SoundEvent::Play { clip, .. } = event {
            Some(clip.duration().as_millis())
        } else {
            None
        }
    };
    phone.sounds.drain(..).filter_map(|sound| length(sound.event)).collect()
}

#[test]
fn fire_5_and_the_start_command_each_begin_a_game() {
    for start in ["press fire", "press 5", "command Start"] {
        let mut phone = TestPhone::new::<SnakeMidlet>();
        phone.run("expect text 'Level 5'\nexpect text 'Best 0'\nexpect text '2 4 6 8'\nwait 1m");
        phone
            .run(start)
            .run("expect text Pause\npress soft-left\nexpect text Restart\nexpect no-text Start");
    }
}

#[test]
fn the_digits_and_the_arrows_steer() {
    for keys in [["2", "4", "8", "6"], ["up", "left", "down", "right"]] {
        let phone = &mut playing();
        for (key, way, steps) in [
            (keys[0], (0, -1), 4),
            (keys[1], (-1, 0), 4),
            (keys[2], (0, 1), 6),
            (keys[3], (1, 0), 1),
        ] {
            let head = Sight::of(phone.run(&format!("hold {key}\nrelease {key}"))).head;
            (0..steps).for_each(|_| step(phone));
            assert_eq!(Sight::of(phone).head, head + (way.0 * steps, way.1 * steps));
        }
    }
}

#[test]
fn idle_keys_and_held_or_hammered_ones_change_nothing() {
    let untouched = playing().run("wait 1500ms").frame().clone();
    for script in ["press 1 3 7 9 0 star pound clear 4 left 6 6 6 right 6", "hold 6\nwait 1500ms"] {
        assert_eq!(*playing().run(script).frame(), untouched, "{script}");
    }
}

#[test]
fn level_5_steps_in_200_ms_for_5_points_and_level_9_in_40_ms_for_9() {
    let phone = &mut playing();
    assert_eq!(step_time(phone), 200);
    eat(phone, 1);
    assert!(shows(phone, "5"));
    phone.run(
        "command 'Change level'\npress 6 6 6 6 6 fire\nexpect text 'Level 9'\nexpect text Paused",
    );
    phone.run("hold fire\nrelease fire");
    eat(phone, 1);
    assert!(shows(phone, "14"));
    assert_eq!(step_time(phone.run("press soft-left down\nhold fire")), 40);
}

#[test]
fn the_level_rises_with_a_jingle_and_restart_goes_back_to_the_one_chosen() {
    let phone = &mut TestPhone::new::<SnakeMidlet>();
    phone.run("command 'Change level'\npress 4 4 4 4\ncommand Cancel\nexpect text 'Level 5'");
    eat(phone.run("command 'Change level'\npress 4 4 4 4 4\ncommand OK\npress fire"), 3);
    assert!(shows(phone, "Level 2") && shows(phone, "3"));
    assert_eq!(tunes(phone), [90, 90, 350]);
    assert_eq!(step_time(phone), 320);
    phone.run("command Restart\nexpect text 'Level 1'\nexpect text 'Best 3'");
}

#[test]
fn whatever_pauses_the_game_only_the_player_resumes_it() {
    for pause in [
        "press fire",
        "press 5",
        "press soft-left soft-right",
        "interrupt\nresume",
        "blur\nfocus",
        "press green green",
    ] {
        let phone = &mut playing();
        phone.run(pause).run("press 2\nwait 1m\nexpect text Paused\nhold 5");
        assert_eq!(Sight::of(phone).head, Point::new(8, 10), "{pause}");
        step(phone);
        assert_eq!(Sight::of(phone).head, Point::new(9, 10), "{pause}");
    }
}

#[test]
fn a_game_that_was_left_goes_on_with_its_grid_even_on_another_screen() {
    let phone = &mut playing();
    eat(phone, 2);
    let left = phone.frame().clone();
    phone.run("hold soft-right\nexpect state destroyed\nrelease soft-right");
    phone.set_device(Device { screen: (176, 208).into(), ..Device::default() });
    phone.relaunch().run("expect text Continue\nwait 1m\nhold fire\nrelease fire");
    assert!(shows(phone, "10"));
    phone.set_device(Device::default());
    assert_eq!(phone.frame().pixels(), left.pixels());
}

#[test]
fn the_end_stores_a_top_score_at_once_and_it_can_then_be_signed() {
    let phone = &mut playing();
    eat(phone, 2);
    tunes(phone);
    phone.run("wait 5s\nexpect text 'Game over'\nexpect text 'hit the wall'\nexpect text 'Score 10'\nexpect text 'New record'");
    assert_eq!(tunes(phone), [750]);
    phone.run("command 'Enter name'\npress 2 3 right\ntype a\npress fire\nexpect text Ada");
    phone.relaunch().run(
        "expect text 'Best 10'\nexpect no-text Continue\ncommand 'High scores'\nexpect text Ada",
    );
}

#[test]
fn biting_itself_ends_the_game_and_no_score_earns_no_trophy() {
    let phone = &mut playing();
    phone.run("press 2 4\nwait 200ms\npress 8\nwait 1s\nexpect text 'bit yourself'\nexpect no-text record");
    assert_eq!(tunes(phone), [620]);
}

#[test]
fn the_level_and_the_sound_setting_are_remembered() {
    let phone = &mut TestPhone::new::<SnakeMidlet>();
    phone.run("command 'Change level'\npress 6 fire\ncommand 'Sound off'").relaunch();
    phone.run("expect text 'Level 6'\npress fire\nwait 5s\nexpect text 'Game over'");
    assert!(tunes(phone).is_empty());
    phone.run("command 'Sound on'\ncommand Restart\nwait 5s");
    assert_eq!(tunes(phone).len(), 1);
}

#[test]
fn nothing_is_due_while_the_game_waits_for_the_player() {
    let phone = &mut playing();
    assert_eq!(phone.next_deadline(), Some(Duration::from_millis(200)));
    assert_eq!(phone.run("press fire").next_change(), None);
}

#[test]
fn brew_has_stages_no_walls_and_ten_points_a_food() {
    let phone = &mut TestPhone::new::<SnakeBrew>();
    phone.run(
        "command Stage\ncommand Senior\nexpect text 'Senior selected'\nwait 2s\ncommand Start",
    );
    assert_eq!(step_time(phone), 120);
    eat(phone, 1);
    assert!(shows(phone, "10"));
    phone
        .run("wait 1m\nexpect no-text 'Game over'")
        .relaunch()
        .run("command Start\nexpect text Senior");
}

#[test]
fn brew_asks_before_leaving_a_game_or_quitting_and_then_offers_continue_on_fire() {
    let phone = &mut TestPhone::new::<SnakeBrew>();
    eat(phone.run("expect no-text Continue\npress fire"), 1);
    phone.run("command Back\nexpect text 'Leave this game?'\ncommand No\nexpect text Paused\ncommand Back\ncommand Yes");
    phone.run("command Quit\ncommand No\nexpect state active\ncommand Quit\ncommand Yes\nexpect state destroyed");
    assert!(shows(phone.relaunch().run("expect text Continue\nhold fire\nrelease fire"), "10"));
    assert!(shows(phone.run("command Restart\ncommand Back\ncommand Yes\ncommand Records"), "10"));
}
