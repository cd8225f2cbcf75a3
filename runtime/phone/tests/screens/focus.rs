//! Scrolling a form and moving its focus.

use std::collections::BTreeSet;

use candybar_midp::*;

use crate::probe::{CLASSIC, Probe, SIZES};

/// Items that take the focus, among texts and gaps that are taller than some screens.
fn mixed_form(screen: (i32, i32)) -> (Probe, Vec<ItemId>) {
    Probe::on(screen, |cx| {
        let form = cx.display.show("", Form::new());
        let text = |from: i32| {
            StringItem::new((from..from + 15).map(|n| format!("L{n}\n")).collect::<String>())
        };
        let display = &mut cx.display;
        display.append(form, "", text(0));
        let field =
            display.append(form, "Field", TextField::new("a\nb\nc", 9, Content::Any).unwrap());
        let gauge = display.append(form, "Gauge", Gauge::interactive(0..=5, 1));
        display.append(form, "", text(15));
        let group = display.append(form, "Group", ChoiceGroup::multiple(["1", "2", "3", "4", "5"]));
        let tall = display.append(form, "", CustomItem::new((300, 150)));
        display.append(form, "", Spacer::new((300, 150)));
        let empty = display.append(form, "", StringItem::hyperlink(""));
        let date = display.append(form, "Date", DateField::new(DateMode::Date, None));
        display.append(form, "", text(30));
        cx.add_command(empty, Command::select("link".into()));
        vec![field.into(), gauge.into(), group.into(), tall.into(), empty.into(), date.into()]
    })
}

/// The items that get the focus in turn as a key is pressed again and again, and the lines seen.
fn walk(phone: &mut Probe, key: &str) -> (Vec<ItemId>, BTreeSet<String>) {
    let (mut focused, mut seen) = (Vec::new(), BTreeSet::new());
    for _ in 0..110 {
        focused.extend(phone.with(|cx| cx.display.focused_item()));
        seen.extend(phone.text().into_iter().filter(|text| text.starts_with('L')));
        phone.run(&format!("press {key}"));
    }
    focused.dedup();
    (focused, seen)
}

#[test]
fn every_item_and_every_line_is_reached_in_order_both_ways() {
    for screen in SIZES {
        let (mut phone, mut items) = mixed_form(screen);
        for key in ["down", "up"] {
            let (focused, seen) = walk(&mut phone, key);
            assert_eq!((&focused, seen.len()), (&items, 45), "{key} on {screen:?}");
            items.reverse();
        }
    }
}

#[test]
fn no_line_of_text_is_ever_cut_by_an_edge() {
    for screen in SIZES {
        let (mut phone, ()) = Probe::on(screen, |cx| {
            let form = cx.display.show("", Form::new());
            (0..20).for_each(|_| _ = cx.display.append(form, "", StringItem::new("H\nH\n")));
        });
        let (ink, paper) =
            (Palette::of(phone.device()).foreground, Palette::of(phone.device()).background);
        for _ in 0..8 {
            let (page, frame) = (phone.area_of(paper), phone.frame().clone());
            let has_ink = |y: &i32| (0..20).any(|x| frame.pixel((x, *y)) == Some(ink));
            let rows: Vec<_> = (page.y..page.bottom()).filter(has_ink).collect();
            let heights: BTreeSet<_> = rows.chunk_by(|a, b| a + 1 == *b).map(<[_]>::len).collect();
            assert_eq!(heights.len(), 1, "letters of heights {heights:?} on {screen:?}");
            phone.run("press down");
        }
    }
}

#[test]
fn four_lines_fit_the_classic_screen() {
    let (mut phone, ()) = Probe::on(CLASSIC, |cx| {
        let form = cx.display.show("", Form::new());
        cx.display.append(form, "1", StringItem::new("2"));
        cx.display.append(form, "", StringItem::new("3\n4\n5"));
    });
    assert_eq!(phone.text(), ["1", "2", "3", "4"]);
}

#[test]
fn a_midlet_can_bring_an_item_into_view_and_focus() {
    let (mut phone, items) = mixed_form(CLASSIC);
    let date = items[5];
    phone.with(move |cx| cx.display.set_current_item(date)).unwrap();
    assert!(phone.shows("Date"));
    assert_eq!(phone.with(|cx| cx.display.focused_item()), Some(date));
}

#[test]
fn the_focus_stays_on_its_item_until_that_is_removed() {
    let (mut phone, (form, gauges)) = Probe::new(|cx| {
        let form = cx.display.show("", Form::new());
        (form, ["A", "B"].map(|label| cx.display.append(form, label, Gauge::interactive(0..=9, 0))))
    });
    phone.run("press down");
    phone.with(move |cx| {
        let text = cx.display.add_item("", StringItem::new("New"));
        cx.display.insert(form, 0, text).unwrap();
    });
    assert_eq!(phone.hears("press right"), ["B changed"]);
    phone.with(move |cx| cx.display.remove_item(gauges[1]));
    assert_eq!(phone.hears("press right"), ["A changed"]);
}
