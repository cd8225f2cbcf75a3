//! Paused, Active and Destroyed.

use candybar_phone::Trouble;

use crate::probe::{calls, launch};

const NONE: [&str; 0] = [];

#[test]
fn a_midlet_is_constructed_paused_then_started_then_shown() {
    assert_eq!(launch(&[]).printed, ["new paused", "start active", "show"]);
}

#[test]
fn a_call_a_lost_focus_and_the_phones_menu_each_pause_it_until_they_end() {
    for (begin, end) in [("interrupt", "resume"), ("blur", "focus"), ("press green", "press green")]
    {
        let phone = &mut launch(&[]);
        assert_eq!(
            calls(phone, &format!("{begin}\nwait 1m\nexpect state paused")),
            ["hide", "pause paused"]
        );
        assert_eq!(calls(phone, &format!("{end}\nexpect state active")), ["start active", "show"]);
    }
}

#[test]
fn it_is_neither_paused_twice_nor_started_twice_nor_started_while_any_cause_remains() {
    let phone = &mut launch(&[]);
    assert_eq!(calls(phone, "resume\nfocus"), NONE);
    phone.run("interrupt");
    assert_eq!(calls(phone, "interrupt\nblur\nresume\nexpect state paused"), NONE);
    assert_eq!(calls(phone, "focus"), ["start active", "show"]);
}

#[test]
fn a_call_can_be_answered_and_ended_or_rejected_and_its_keys_never_reach_the_midlet() {
    let phone = &mut launch(&[]);
    phone.run("interrupt\nexpect text 'Incoming call'");
    assert_eq!(calls(phone, "press 1 green\nwait 61s\nexpect text 01:01"), NONE);
    assert_eq!(calls(phone, "press red"), ["start active", "show"]);
    phone.run("interrupt\ncommand Reject\nexpect state active");
}

#[test]
fn notify_paused_skips_pause_app_and_lasts_until_the_user_resumes() {
    let phone = &mut launch(&[("command", "notify_paused")]);
    assert_eq!(calls(phone, "press fire"), ["command active", "hide"]);
    assert_eq!(
        calls(phone, "interrupt\nresume\nexpect state paused\nexpect text 'Probe is paused'"),
        NONE
    );
    assert_eq!(calls(phone, "command Resume"), ["start active", "show"]);
}

#[test]
fn resume_request_starts_it_again_but_waits_for_a_call_to_end() {
    let phone = &mut launch(&[("command", "notify_paused schedule"), ("timer", "resume_request")]);
    phone.run("press fire");
    assert_eq!(calls(phone, "wait 1s"), ["timer paused", "start active", "show"]);
    phone.run("press fire\ninterrupt");
    assert_eq!(calls(phone, "wait 1s\nexpect state paused"), ["timer paused"]);
    assert_eq!(calls(phone, "resume"), ["start active", "show"]);
}

#[test]
fn notify_paused_when_paused_and_resume_request_when_active_do_nothing() {
    let phone = &mut launch(&[
        ("new", "notify_paused"),
        ("pause", "notify_paused"),
        ("command", "resume_request"),
    ]);
    assert_eq!(calls(phone, "expect state active\npress fire"), ["command active"]);
    phone.run("interrupt\nresume\nexpect state active");
}

#[test]
fn after_notify_destroyed_nothing_is_called_and_the_launcher_shows() {
    let phone =
        &mut launch(&[("command", "post schedule notify_destroyed resume_request notify_paused")]);
    assert_eq!(
        calls(phone, "press fire\nwait 2s\ninterrupt\nresume\nexpect state destroyed"),
        ["command active"]
    );
    assert_eq!(
        calls(phone, "expect text Applications\npress fire"),
        ["new paused", "start active", "show"]
    );
    assert_eq!(launch(&[("new", "notify_destroyed")]).printed, ["new paused"]);
}

#[test]
fn a_midlet_that_refuses_to_start_stays_paused() {
    let mut phone = launch(&[("start", "refuse")]);
    assert_eq!(phone.run("wait 1s\nexpect state paused").printed, ["new paused", "start active"]);
}

#[test]
fn the_red_key_asks_first_and_the_midlet_may_refuse_once() {
    let phone = &mut launch(&[("may-destroy", "refuse"), ("destroy", "refuse")]);
    phone.run("press red\nexpect text 'Close Probe?'\ncommand No\nexpect state active\npress red");
    assert_eq!(calls(phone, "command Yes\nexpect text 'not ready'"), ["may-destroy paused"]);
    phone.run("command No\nexpect state active\npress red fire");
    assert_eq!(calls(phone, "command Yes\nexpect state destroyed"), ["destroy paused"]);
    assert_eq!(phone.trouble(), None);
}

#[test]
fn closing_the_phone_destroys_the_midlet_once_and_unconditionally() {
    let mut phone = launch(&[("destroy", "refuse")]);
    phone.close();
    phone.close();
    assert_eq!(phone.run("expect state destroyed").printed[3..], ["destroy active"]);
}

#[test]
fn an_error_or_a_panic_in_any_callback_ends_the_midlet_with_a_message_and_the_phone_lives_on() {
    for callback in ["new", "start", "command", "pause", "may-destroy"] {
        for (order, cause) in [("fail", "no luck"), ("panic", "no way")] {
            let mut phone = launch(&[(callback, order)]);
            let steps = match callback {
                "command" => "press fire",
                "pause" => "blur\nfocus",
                "may-destroy" => "press red fire",
                _ => "",
            };
            phone.run(&format!("{steps}\nexpect state destroyed\nexpect text 'Probe has stopped'\nexpect text '{cause}'"));
            phone.run("press fire\nexpect text Applications");
            assert_eq!(phone.trouble(), Some(Trouble::Died));
            let gets_to_save = order == "fail" && !matches!(callback, "new" | "may-destroy");
            assert_eq!(
                phone.printed.iter().filter(|call| call.starts_with("destroy")).count(),
                usize::from(gets_to_save)
            );
        }
    }
}
