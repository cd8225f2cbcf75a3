//! Date fields, gauges, choice groups and custom items.

use candybar_midp::*;

use crate::probe::{Probe, WHOLE};

const JANUARY_31: DateTime = DateTime { year: 2008, month: 1, day: 31, hour: 23, minute: 59 };

#[track_caller]
fn edited(mode: DateMode, value: Option<DateTime>, script: &str) -> Option<DateTime> {
    let (mut phone, field) = Probe::item(DateField::new(mode, value));
    phone.run(script);
    phone.with(move |cx| cx.display[field].value())
}

#[test]
fn a_date_that_is_not_set_starts_from_now_on_fire() {
    assert_eq!(edited(DateMode::Date, None, "press up right 1"), None);
    let now = edited(DateMode::Date, None, "press fire");
    assert_eq!(now, Some(Clock::default().local()));
}

#[test]
fn a_shorter_month_pulls_the_day_back() {
    let date = edited(DateMode::Date, Some(JANUARY_31), "press fire right up");
    assert_eq!(date, Some(DateTime { month: 2, day: 29, ..JANUARY_31 }));
}

#[test]
fn hours_and_minutes_wrap_and_leave_the_date_alone() {
    let time = edited(DateMode::Time, Some(JANUARY_31), "press fire up right up");
    assert_eq!(time, Some(DateTime { hour: 0, minute: 0, ..JANUARY_31 }));
}

#[test]
fn digits_fill_each_part_in_turn_within_its_range() {
    let both = edited(DateMode::DateTime, Some(JANUARY_31), "press fire 1 9 8 5 \n type 04990825");
    assert_eq!(both, Some(DateTime { year: 1985, month: 4, day: 30, hour: 8, minute: 25 }));
}

#[test]
fn a_gauge_reports_each_step_and_stops_at_its_ends() {
    let (mut phone, gauge) = Probe::item(Gauge::interactive(1..=3, 2));
    assert_eq!(phone.hears("press 6 right 4 left left"), ["Item changed"; 3]);
    assert_eq!(phone.with(move |cx| cx.display[gauge].value()), 1);
}

#[test]
fn a_held_key_crosses_the_widest_gauge_and_a_tap_sets_it() {
    let (mut phone, gauge) = Probe::item(Gauge::interactive(i32::MIN..=i32::MAX, i32::MIN));
    phone.run("hold right \n wait 3s \n release right \n expect text 2147483647 \n tap 8 54");
    assert_eq!(phone.with(move |cx| cx.display[gauge].value()), i32::MIN);
}

#[test]
fn a_progress_bar_takes_no_input() {
    let (mut phone, _) = Probe::item(Gauge::progress(0..=9, 2));
    assert!(phone.hears("press right \n tap 200 46").is_empty());
}

#[test]
fn only_a_running_gauge_moves_by_itself() {
    for (activity, moves) in
        [(Activity::Running, true), (Activity::Step, false), (Activity::Idle, false)]
    {
        let (mut phone, _) = Probe::item(Gauge::indefinite(activity));
        let before = phone.frame().pixels().to_vec();
        assert_eq!(phone.run("wait 200ms").frame().pixels() != before, moves, "{activity:?}");
    }
}

#[test]
fn a_pop_up_changes_only_when_another_element_is_picked() {
    let (mut phone, group) = Probe::item(ChoiceGroup::popup(["a", "b", "c"]));
    assert!(phone.hears("press fire fire fire down soft-right").is_empty());
    assert_eq!(phone.hears("press fire up fire left"), ["Item changed"; 2]);
    assert_eq!(phone.with(move |cx| cx.display[group].selected_index()), Some(1));
}

#[test]
fn a_pop_up_s_menu_closes_when_the_item_is_removed() {
    let (mut phone, group) = Probe::item(ChoiceGroup::popup(["a", "b"]));
    phone.run("press fire down");
    phone.with(move |cx| cx.display.remove_item(group));
    assert!(phone.hears("expect no-text Cancel \n press fire").is_empty());
}

#[test]
fn a_tap_marks_a_row_of_a_group() {
    let (mut phone, group) = Probe::item(ChoiceGroup::multiple(["a", "b", "c"]));
    assert_eq!(phone.hears("tap 100 78"), ["Item changed"]);
    assert!(phone.with(move |cx| cx.display[group].is_selected(1)));
}

fn custom_item_over_a_gauge() -> Probe {
    let (mut phone, ()) = Probe::new(|cx| {
        let form = cx.display.show("", Form::new());
        cx.display.append(form, "Custom", CustomItem::new((50, 20)));
        cx.display.append(form, "Gauge", Gauge::interactive(0..=9, 0));
    });
    assert_eq!(phone.hears(""), ["size 50x20", "show", "focus", "paint"]);
    phone
}

#[test]
fn a_custom_item_has_keys_and_directions_until_it_lets_the_focus_go() {
    let mut phone = custom_item_over_a_gauge();
    assert_eq!(phone.hears("press 1 right"), ["press 1", "release 1", "traverse Right"]);
    let heard = phone.hears("hold 3 \n press down right");
    assert_eq!(heard, ["press 3", "traverse Down", "release 3", "blur", "Gauge changed"]);
}

#[test]
fn a_touch_focuses_a_custom_item_and_arrives_in_its_own_coordinates() {
    let mut phone = custom_item_over_a_gauge();
    phone.hears("press down");
    let area = phone.area_of(WHOLE);
    let heard = phone.hears(&format!("tap {} {}", area.x + 7, area.y + 2));
    assert_eq!(heard, ["focus", "touch 7 2", "lift"]);
}
