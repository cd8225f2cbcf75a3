//! Lists, and the selection rules that they share with choice groups.

use candybar_midp::{Command, Id, List};

use crate::probe::Probe;

fn show(list: List) -> (Probe, Id<List>) {
    Probe::new(|cx| {
        let list = cx.display.show("", list);
        cx.add_command(list, Command::select("select".into()));
        list
    })
}

fn selected_after(phone: &mut Probe, list: Id<List>, script: &str) -> Vec<usize> {
    phone.run(script);
    phone.with(move |cx| selected(&cx.display[list]))
}

fn selected(list: &List) -> Vec<usize> {
    (0..list.len()).filter(|&index| list.is_selected(index)).collect()
}

#[test]
fn an_implicit_list_selects_the_highlighted_row_and_wraps() {
    let (mut phone, list) = show(List::implicit(["a", "b", "c"]));
    for (keys, row) in [("8", 1), ("down", 2), ("8", 0), ("2", 2), ("up", 1), ("4", 0), ("6", 1)] {
        assert_eq!(selected_after(&mut phone, list, &format!("press {keys}")), [row]);
    }
    assert_eq!(phone.hears("press fire 5 soft-left"), ["select"; 3]);
}

#[test]
fn a_tap_selects_a_row_and_then_sends_the_command() {
    let (mut phone, list) = show(List::implicit(["a", "b", "c"]));
    assert_eq!(phone.hears("tap 100 80 \n tap 100 250"), ["select"]);
    assert_eq!(selected_after(&mut phone, list, ""), [2]);
}

#[test]
fn an_empty_list_sends_nothing() {
    let (mut phone, _) = show(List::implicit([""; 0]));
    assert!(phone.hears("press fire down soft-left \n tap 100 30").is_empty());
}

#[test]
fn left_and_right_turn_pages_and_a_held_key_stops_at_the_end() {
    let (mut phone, list) = show(List::implicit((0..30).map(|row| row.to_string())));
    assert_eq!(selected_after(&mut phone, list, "press right right left"), [11]);
    assert_eq!(selected_after(&mut phone, list, "hold down \n wait 5s \n release down"), [29]);
    assert!(phone.shows("29") && !phone.shows("0"));
}

#[test]
fn fire_moves_a_radio_button_and_toggles_a_check_box() {
    let (mut phone, list) = show(List::exclusive(["a", "b", "c"]));
    assert_eq!(selected_after(&mut phone, list, "press down"), [0]);
    assert_eq!(selected_after(&mut phone, list, "press fire"), [1]);
    let (mut phone, list) = show(List::multiple(["a", "b", "c"]));
    assert_eq!(selected_after(&mut phone, list, "press fire down fire down fire up fire"), [0, 2]);
}

#[test]
fn a_selection_stays_with_its_element_as_others_come_and_go() {
    for mut list in
        [List::implicit, List::exclusive, List::multiple].map(|new| new(["a", "b", "c"]))
    {
        list.set_selected(1, true).unwrap();
        list.insert(1, "before").unwrap();
        list.insert(3, "after").unwrap();
        assert_eq!(selected(&list), [2]);
        list.delete(0).unwrap();
        list.set(1, "renamed").unwrap();
        assert_eq!(selected(&list), [1]);
    }
}

#[test]
fn an_exclusive_choice_has_a_selection_whenever_it_has_an_element() {
    let mut list = List::exclusive(["a", "b"]);
    list.set_selected(1, true).unwrap();
    list.set_selected(1, false).unwrap();
    assert_eq!(list.selected_index(), Some(1));
    list.delete(1).unwrap();
    assert_eq!(list.selected_index(), Some(0));
    list.delete(0).unwrap();
    assert_eq!(list.selected_index(), None);
    list.insert(0, "new").unwrap();
    assert_eq!(list.selected_index(), Some(0));
    assert!(list.delete(1).is_err() && list.insert(2, "far").is_err());
}
