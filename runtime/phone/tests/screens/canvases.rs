//! The order of a canvas's events, and when screens are freed.

use candybar_midp::*;

use crate::probe::{CLASSIC, PART, Probe, SLATE, WHOLE, command};

fn canvas() -> (Probe, CanvasId) {
    let (mut phone, canvas) = Probe::new(|cx| cx.display.show("Game", CanvasScreen::new()));
    assert_eq!(phone.hears(""), ["size 240x280", "show", "paint"]);
    (phone, canvas)
}

#[test]
fn each_skin_s_canvas_has_its_size() {
    for (screen, size) in
        [(SLATE, "size 240x280"), (CLASSIC, "size 96x55"), ((128, 128), "size 128x102")]
    {
        let (mut phone, _) = Probe::on(screen, |cx| cx.display.show("Game", CanvasScreen::new()));
        assert_eq!(phone.hears("")[0], size);
    }
}

#[test]
fn a_held_key_is_pressed_repeated_and_released() {
    let heard = canvas().0.hears("hold 2 \n wait 500ms \n release 2");
    assert_eq!(heard, ["press 2", "repeat 2", "repeat 2", "release 2"]);
}

#[test]
fn a_meaning_is_down_while_any_of_its_keys_is_and_the_canvas_shows() {
    let (mut phone, _) = canvas();
    let mut left_and_up_after = |script| {
        phone.run(script);
        phone.with(|cx| [GameAction::Left, GameAction::Up].map(|key| cx.display.is_key_down(key)))
    };
    assert_eq!(left_and_up_after("hold 4 \n hold left \n release 4"), [true, false]);
    assert_eq!(left_and_up_after("release left \n hold 2"), [false, true]);
    assert_eq!(left_and_up_after("interrupt \n resume"), [false, false]);
}

#[test]
fn keys_and_touches_end_before_it_is_hidden_and_it_is_painted_whole_when_it_returns() {
    let (mut phone, _) = canvas();
    let heard = phone.hears("hold 2 \n touch 5 25 \n interrupt");
    assert_eq!(heard, ["press 2", "touch 5 5", "release 2", "lift", "hide Game"]);
    assert_eq!(phone.hears("resume \n wait 1s \n release 2 \n lift 5 25"), ["show", "paint"]);
}

#[test]
fn the_options_menu_hides_it_and_keeps_its_keys() {
    let (mut phone, canvas) = canvas();
    phone.with(move |cx| {
        cx.set_commands(canvas, ["A", "B", "C"].map(|label| command(label, CommandKind::Screen)))
    });
    assert_eq!(phone.hears("press soft-left 8 5"), ["hide Game", "show", "B", "paint"]);
}

#[test]
fn repaints_merge_and_the_rest_keeps_its_pixels() {
    let (mut phone, canvas) = canvas();
    phone.with(move |cx| {
        cx.display.repaint_area(canvas, (10, 10, 5, 5));
        cx.display.repaint_area(canvas, (20, 10, 5, 5));
    });
    assert_eq!(phone.hears("wait 1s"), ["paint part"]);
    assert_eq!(phone.area_of(PART), Rect::new(10, 30, 15, 5));
    assert_eq!(phone.area_of(WHOLE), Rect::new(0, 20, 240, 280));
}

#[test]
fn full_screen_is_one_change_of_size_and_commands_still_work() {
    let (mut phone, canvas) = canvas();
    for _ in 0..2 {
        phone.with(move |cx| {
            cx.display[canvas].full_screen = true;
            cx.add_command(canvas, command("Quit", CommandKind::Exit));
        });
    }
    assert_eq!(phone.hears("press soft-right"), ["size 240x320", "paint", "Quit"]);
    assert_eq!(phone.area_of(WHOLE), Rect::new(0, 0, 240, 320));
}

#[test]
fn a_shown_screen_is_freed_after_its_last_event() {
    let (mut phone, canvas) = canvas();
    phone.with(|cx| cx.display.show("Next", Form::new()));
    assert_eq!(phone.hears(""), ["hide Game"]);
    assert!(!phone.with(move |cx| cx.display.contains(canvas)));
}

#[test]
#[should_panic(expected = "make it with Display::add")]
fn returning_to_a_freed_screen_says_how_to_keep_one() {
    let (mut phone, canvas) = canvas();
    phone.with(|cx| cx.display.show("Next", Form::new()));
    phone.with(move |cx| cx.display.set_current(canvas));
}

#[test]
fn a_screen_outlives_its_replacement_if_it_was_added_or_an_alert_returns_to_it() {
    let (mut phone, (added, shown)) = Probe::new(|cx| {
        let added = cx.display.add("", Form::new());
        cx.display.set_current(added);
        (added, cx.display.show("", Form::new()))
    });
    let alert = phone.with(|cx| cx.display.show("", Alert::new(None, "News")));
    phone.run("wait 3s");
    let exist = phone.with(move |cx| {
        [added.into(), shown.into(), alert.into()].map(|id: ScreenId| cx.display.contains(id))
    });
    assert_eq!(exist, [true, true, false]);
}

#[test]
fn a_change_is_heard_before_its_form_is_freed_but_not_after_its_item_is_removed() {
    let (mut phone, item) = Probe::item(StringItem::new("Text"));
    phone.with(move |cx| {
        cx.display.notify_state_changed(item);
        cx.display.show("", Form::new());
    });
    assert_eq!(phone.hears(""), ["Item changed"]);

    let (mut phone, item) = Probe::item(CustomItem::new((9, 9)));
    phone.hears("hold 1");
    phone.with(move |cx| {
        cx.display.notify_state_changed(item);
        cx.display.remove_item(item);
    });
    assert!(phone.hears("release 1 \n expect state active").is_empty());
}

#[test]
fn a_backlog_of_events_does_not_let_a_paint_come_before_the_showing() {
    let (mut phone, item) = Probe::item(StringItem::new("Text"));
    phone.with(move |cx| {
        (0..150).for_each(|_| cx.display.notify_state_changed(item));
        cx.display.show("", CanvasScreen::new());
    });
    assert_eq!(phone.hears("wait 10ms")[150..], ["size 240x280", "show", "paint"]);
}
