//! When an alert goes, and what follows it.

use candybar_midp::{Alert, CommandKind, Form, Id};

use crate::probe::{CLASSIC, Probe, command};

fn over_a_form(alert: Alert) -> (Probe, Id<Alert>) {
    Probe::on(CLASSIC, |cx| {
        cx.display.show("Form", Form::new());
        cx.display.show("", alert)
    })
}

fn news() -> Alert {
    Alert::new(None, "News")
}

#[test]
fn it_returns_to_the_previous_screen_when_its_time_is_up() {
    over_a_form(news()).0.run("wait 1999ms \n expect text News \n wait 1ms \n expect text Form");
}

#[test]
fn a_modal_one_waits_for_ok() {
    over_a_form(news().modal()).0.run("wait 1m \n expect text News \n press 5 \n expect text Form");
}

#[test]
fn one_that_scrolls_waits_and_shows_all_of_its_text() {
    let (mut phone, _) = over_a_form(Alert::new(None, "1\n2\n3\n4\n5\n6\n7\nlast"));
    phone.run("wait 1m \n expect no-text last \n press down down \n expect text last");
}

#[test]
fn a_timeout_chooses_the_only_command_once() {
    let (mut phone, alert) = over_a_form(news());
    phone.with(move |cx| cx.add_command(alert, command("Go", CommandKind::Screen)));
    assert_eq!(phone.hears("wait 3s"), ["Go"]);
    phone.with(move |cx| cx.display[alert].text = "More news".into());
    assert!(phone.hears("wait 1m \n expect text More").is_empty());
}

#[test]
fn with_two_commands_it_never_times_out() {
    let (mut phone, alert) = over_a_form(news());
    let commands = [command("Yes", CommandKind::Ok), command("No", CommandKind::Cancel)];
    phone.with(move |cx| cx.set_commands(alert, commands));
    assert_eq!(phone.hears("wait 1m \n press fire"), ["Yes"]);
}

#[test]
fn its_time_does_not_run_during_a_call() {
    let (mut phone, _) = over_a_form(news());
    phone.run("interrupt \n wait 5s \n resume \n expect text News \n wait 2s \n expect text Form");
}

#[test]
fn a_second_alert_returns_to_the_screen_under_the_first() {
    let (mut phone, _) = over_a_form(news());
    phone.with(|cx| cx.display.show("", Alert::new(None, "Later")));
    phone.run("expect text Later \n wait 2s \n expect text Form");
}

#[test]
fn as_the_first_screen_it_leaves_no_screen_or_the_one_that_was_named() {
    let (mut phone, alert) = Probe::new(|cx| {
        let alert = cx.display.add("", news());
        cx.display.set_current(alert);
        alert
    });
    phone.run("expect text News \n wait 2s \n expect no-text News \n press fire soft-left");
    assert_eq!(phone.with(|cx| cx.display.current()), None);
    phone.with(move |cx| {
        let next = cx.display.add("Next", Form::new());
        cx.display.set_current_then(alert, next);
    });
    phone.run("expect text News \n wait 2s \n expect text Next");
}
