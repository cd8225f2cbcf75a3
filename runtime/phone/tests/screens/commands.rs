//! Which command goes on which key, and the Options menu.

use candybar_midp::CommandKind::{Back, Cancel, Exit, Help, Item, Ok, Screen};
use candybar_midp::{Command, CommandKind, Form, Id, Key, List, StringItem};

use crate::probe::{CLASSIC, Probe, SLATE, command};

fn form_with(screen: (i32, i32), commands: &[(&str, CommandKind, i32)]) -> (Probe, Id<Form>) {
    let commands: Vec<_> = commands
        .iter()
        .map(|&(label, kind, priority)| command(label, kind).priority(priority))
        .collect();
    Probe::on(screen, |cx| {
        let form = cx.display.show("Title", Form::new());
        cx.set_commands(form, commands);
        form
    })
}

fn menu_of_three(screen: (i32, i32)) -> (Probe, Id<Form>) {
    form_with(screen, &[("A", Screen, 1), ("B", Screen, 1), ("C", Screen, 1), ("Quit", Exit, 1)])
}

#[test]
fn a_way_out_is_on_the_right_and_ok_is_on_the_left_and_on_fire() {
    let (mut phone, _) = form_with(SLATE, &[("No", Cancel, 1), ("Yes", Ok, 1)]);
    assert_eq!(phone.hears("press soft-left soft-right fire 5"), ["Yes", "No", "Yes", "Yes"]);
}

#[test]
fn two_plain_commands_need_no_menu() {
    let (mut phone, _) = form_with(SLATE, &[("Second", Screen, 2), ("First", Screen, 1)]);
    assert_eq!(phone.hears("press soft-left soft-right fire"), ["First", "Second"]);
}

#[test]
fn the_menu_is_ordered_by_kind_and_then_by_priority() {
    let commands = [
        ("Quit", Exit, 0),
        ("About", Help, 0),
        ("Late", Screen, 9),
        ("Early", Screen, -1),
        ("Return", Back, 5),
        ("Edit", Item, 7),
    ];
    let (mut phone, _) = form_with(SLATE, &commands);
    assert_eq!(phone.text(), ["Title", "Options", "Return"]);
    let text = phone.run("press soft-left").text();
    assert_eq!(text[1..], ["Edit", "Early", "Late", "About", "Quit", "Select", "Cancel"]);
}

#[test]
fn digits_and_arrows_move_through_the_menu_and_wrap() {
    let (mut phone, _) = menu_of_three(SLATE);
    for (keys, chosen) in
        [("8 5", "B"), ("2 fire", "C"), ("down down down soft-left", "A"), ("6 6 4 5", "B")]
    {
        assert_eq!(phone.hears(&format!("press soft-left {keys}")), [chosen], "{keys}");
    }
}

#[test]
fn cancelling_the_menu_or_tapping_outside_it_chooses_nothing() {
    let (mut phone, _) = menu_of_three(SLATE);
    assert!(phone.hears("press soft-left soft-right \n press soft-left \n tap 230 40").is_empty());
    assert!(phone.shows("Options"));
}

#[test]
fn labels_and_menu_rows_can_be_tapped() {
    let (mut phone, _) = menu_of_three(SLATE);
    assert_eq!(phone.hears("tap 230 310 \n tap 10 310 \n tap 30 284"), ["Quit", "C"]);
}

#[test]
fn a_menu_that_hides_the_whole_screen_has_a_title() {
    let (mut phone, _) = menu_of_three(CLASSIC);
    assert_eq!(phone.run("press soft-left").text(), ["Options", "A", "B", "C", "Select", "Cancel"]);
}

#[test]
fn an_open_menu_follows_changes_to_the_commands() {
    let (mut phone, form) = menu_of_three(SLATE);
    phone.run("press soft-left up");
    phone.with(move |cx| cx.remove_command(form, "C".into()));
    assert_eq!(phone.hears("press fire"), ["B"]);
    phone.run("press soft-left");
    phone.with(move |cx| cx.set_commands(form, []));
    assert_eq!(phone.text(), ["Title"]);
}

#[test]
fn escape_goes_back_or_opens_the_menu_but_never_exits() {
    assert_eq!(form_with(SLATE, &[("Up", Back, 1)]).0.back_key(), Some(Key::SoftRight));
    assert_eq!(form_with(SLATE, &[("Quit", Exit, 1)]).0.back_key(), None);
    let (mut phone, _) = menu_of_three(SLATE);
    assert_eq!(phone.back_key(), Some(Key::SoftLeft));
    assert_eq!(phone.run("press soft-left").back_key(), Some(Key::SoftRight));
}

#[test]
fn an_item_s_commands_show_only_while_it_has_the_focus() {
    let (mut phone, ()) = Probe::new(|cx| {
        let form = cx.display.show("", Form::new());
        for name in ["one", "two"] {
            let button = cx.display.append(form, "", StringItem::button(name));
            cx.add_command(button, Command::select(name.into()));
        }
    });
    assert_eq!(phone.hears("press fire right soft-left \n tap 12 36"), ["one", "two", "one"]);
}

#[test]
fn a_list_with_a_select_of_its_own_shows_only_that_and_fire_still_selects() {
    let (mut phone, _) = Probe::on(SLATE, |cx| {
        let list = cx.display.show("Title", List::implicit(["Row"]));
        cx.set_commands(list, [Command::select("row".into()), command("SELECT", Ok)]);
    });
    assert_eq!(phone.text(), ["Title", "Row", "SELECT"]);
    assert_eq!(phone.hears("press soft-left soft-right fire"), ["SELECT", "row"]);
}
