//! Entering text on the keypad and on the keyboard.

use candybar_midp::{Capitals, Constraints, Content, Editor, TextBox, TextField};

use crate::probe::{CLASSIC, Probe};

/// What an empty field for eight characters holds after a script.
#[track_caller]
fn entered(constraints: impl Into<Constraints>, script: &str) -> String {
    let (mut phone, field) = Probe::item(TextField::new("", 8, constraints).unwrap());
    phone.run(script);
    phone.with(move |cx| cx.display[field].text())
}

#[test]
fn taps_step_through_a_key_s_letters_until_a_pause_or_another_key() {
    assert_eq!(entered(Content::Any, "press 2 2 2 3"), "cd");
    assert_eq!(entered(Content::Any, "press 2 2 2 2 2"), "a");
    assert_eq!(entered(Content::Any, "press 2 \n wait 1s \n press 2 right 2 0 5"), "aaa j");
}

#[test]
fn pound_steps_through_the_modes() {
    assert_eq!(entered(Content::Any, "press 2 pound 2 pound 2 2 pound 2"), "aA22a");
}

#[test]
fn a_held_key_gives_its_digit_once() {
    assert_eq!(entered(Content::Any, "hold 7 \n wait 2s \n release 7 \n press 7"), "7p");
}

#[test]
fn words_and_sentences_start_with_capitals() {
    let script = "press 2 3 0 4 1 0 5 5";
    assert_eq!(entered(Capitals::Words, script), "Ad G. K");
    assert_eq!(entered(Capitals::Sentences, script), "Ad g. K");
}

#[test]
fn a_password_shows_a_letter_only_while_it_is_being_tapped() {
    let secret = Constraints { password: true, ..Constraints::default() };
    let (mut phone, _) = Probe::item(TextField::new("你", 8, secret).unwrap());
    phone.run(
        "press 9 \n expect text '*w' \n wait 1s \n expect text '**' \n type z \n expect no-text z",
    );
}

#[test]
fn typed_text_keeps_to_the_constraint() {
    let cases = [
        (Content::Any, "é 你好!", "é 你好!"),
        (Content::Numeric, "-1a2.-3", "-123"),
        (Content::Numeric, "-", ""),
        (Content::Decimal, "-1.5.x2", "-1.52"),
        (Content::Phone, "+1 a5*#", "+1 5*#"),
        (Content::Email, "a@b\tc", "a@bc"),
        (Content::Url, "a/b?c", "a/b?c"),
    ];
    for (content, typed, kept) in cases {
        assert_eq!(entered(content, &format!("type '{typed}'")), kept, "{content:?}");
    }
}

#[test]
fn a_number_has_its_sign_on_star_and_its_point_on_pound() {
    assert_eq!(entered(Content::Decimal, "press 1 pound 5 5 star"), "-1.55");
    assert_eq!(entered(Content::Numeric, "press 4 star pound 2 star"), "42");
}

#[test]
fn a_full_field_takes_no_more_but_its_last_letter_can_still_change() {
    assert_eq!(entered(Content::Any, "type 0123456789"), "01234567");
    assert_eq!(entered(Content::Any, "type 0123456 \n press 2 2 3"), "0123456b");
    assert_eq!(
        entered(Content::Any, "type 0123456 \n press 2 \n wait 1s \n hold 2 \n wait 1s"),
        "0123456a"
    );
}

#[test]
fn the_caret_moves_and_clear_deletes_before_it() {
    assert_eq!(entered(Content::Any, "type abcd \n press left left clear \n type X"), "aXcd");
    assert_eq!(entered(Content::Any, "type abcd \n hold clear \n wait 2s"), "");
}

#[test]
fn only_the_user_s_changes_are_reported() {
    let (mut phone, field) = Probe::item(TextField::new("", 1, Content::Any).unwrap());
    assert_eq!(phone.hears("type ab \n press left"), ["Item changed"]);
    phone.with(move |cx| cx.display[field].set_text("c")).unwrap();
    assert!(phone.hears("expect text c").is_empty());
}

#[test]
fn text_that_breaks_the_rules_is_refused_and_changes_nothing() {
    let mut field = TextField::new("2147483647", 11, Content::Numeric).unwrap();
    assert!(field.insert(0, "1").is_err() && field.set_text("x").is_err());
    assert!(field.delete(5..20).is_err() && field.set_max_size(0).is_err());
    assert_eq!(field.text(), "2147483647");
}

#[test]
fn a_text_box_scrolls_with_its_caret() {
    let (mut phone, text_box) = Probe::on(CLASSIC, |cx| {
        cx.display.show("", TextBox::new("a\nb\nc\nd\ne\nf", 20, Content::Any).unwrap())
    });
    assert!(phone.shows("f") && !phone.shows("b"));
    phone.run("press up up up up up \n type X \n expect text aX \n expect no-text f");
    assert_eq!(phone.with(move |cx| cx.display[text_box].caret_position()), 2);
}

#[test]
fn a_read_only_text_box_starts_at_its_top_and_scrolls_by_lines() {
    let fixed = Constraints { uneditable: true, ..Constraints::default() };
    let (mut phone, _) = Probe::on(CLASSIC, move |cx| {
        cx.display.show("", TextBox::new("a\nb\nc\nd\ne\nf", 20, fixed).unwrap())
    });
    assert_eq!(phone.run("press clear 3").text(), ["a", "b", "c", "d"]);
    assert_eq!(phone.run("press down").text(), ["b", "c", "d", "e"]);
}

#[test]
fn the_largest_text_box_can_be_typed_full() {
    let (mut phone, text_box) =
        Probe::new(|cx| cx.display.show("", TextBox::new("", usize::MAX, Content::Any).unwrap()));
    phone.run(&format!("type '{}'", "word ".repeat(7000)));
    assert_eq!(phone.with(move |cx| cx.display[text_box].size()), Editor::MAX_SIZE);
}
