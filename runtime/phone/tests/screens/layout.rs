//! How a form packs items into rows. The items are blocks of colour, to find on the screen.

use candybar_midp::{Align, Color, Form, Gauge, Id, Image, ImageItem, Layout, Rect, StringItem};

use crate::probe::{Cx, Probe};

/// The edges of a row on a 240x320 screen, and the room between two items.
const LEFT: i32 = 6;
const RIGHT: i32 = 234;
const SPACING: i32 = 7;

fn color(index: usize) -> Color {
    Color::rgb(0xF0_0000 + index as u32)
}

fn add_block(cx: &mut Cx, form: Id<Form>, size: (i32, i32)) -> Id<ImageItem> {
    let image = Image::filled(size, color(cx.display[form].items().len())).unwrap();
    cx.display.append(form, "", ImageItem::new(image))
}

/// Where blocks of these sizes and layouts go.
fn places<const N: usize>(blocks: [((i32, i32), Layout); N]) -> [Rect; N] {
    let (mut phone, ()) = Probe::new(move |cx| {
        let form = cx.display.show("", Form::new());
        for (size, layout) in blocks {
            let block = add_block(cx, form, size);
            cx.display.item_mut(block).layout = layout;
        }
    });
    std::array::from_fn(|index| phone.area_of(color(index)))
}

fn plain() -> Layout {
    Layout::default()
}

#[test]
fn items_share_a_row_while_they_fit() {
    let [a, b, c] = places([((100, 10), plain()); 3]);
    assert_eq!((a.x, b.x, b.y), (LEFT, a.right() + SPACING, a.y));
    assert_eq!((c.x, c.y), (LEFT, a.bottom() + SPACING));
}

#[test]
fn a_newline_after_and_a_newline_before_make_one_break() {
    let after = Layout { newline_after: true, ..plain() };
    let before = Layout { newline_before: true, ..plain() };
    let [a, b, c] = places([((20, 10), after), ((20, 10), before), ((20, 10), before)]);
    assert_eq!((b.y, c.y), (a.bottom() + SPACING, b.bottom() + SPACING));
}

#[test]
fn an_alignment_starts_a_row_and_lasts_until_the_next() {
    let aligned = |align| ((20, 10), Layout { align: Some(align), ..plain() });
    let next_row = ((20, 10), Layout { newline_before: true, ..plain() });
    let [a, b, c, d] =
        places([aligned(Align::Center), aligned(Align::End), aligned(Align::End), next_row]);
    assert_eq!(a.center().x, 120);
    assert!(b.y > a.y && b.y == c.y && d.y > c.y);
    assert_eq!((c.right(), d.right()), (RIGHT, RIGHT));
}

#[test]
fn short_items_sit_at_the_bottom_of_a_row_unless_they_ask_otherwise() {
    let at = |vertical_align| ((20, 10), Layout { vertical_align, ..plain() });
    let [tall, a, b, c] =
        places([((20, 50), plain()), at(None), at(Some(Align::Start)), at(Some(Align::Center))]);
    assert_eq!((a.bottom(), b.y, c.center().y), (tall.bottom(), tall.y, tall.center().y));
}

#[test]
fn items_that_expand_share_all_the_spare_width() {
    let expand = ((20, 10), Layout { expand: true, ..plain() });
    let [a, b, c] = places([expand, expand, ((21, 10), plain())]);
    assert!(((b.x - a.x) - (c.x - b.x)).abs() <= 1);
    assert_eq!(c.right(), RIGHT);
}

#[test]
fn an_item_that_may_shrink_takes_what_is_left_of_a_row() {
    let [a, b] = places([((100, 20), plain()), ((200, 20), Layout { shrink: true, ..plain() })]);
    assert_eq!((b.x, b.right()), (a.right() + SPACING, RIGHT));
}

#[test]
fn a_gauge_has_a_row_to_itself_unless_it_is_inline() {
    let (mut phone, gauge) = Probe::new(|cx| {
        let form = cx.display.show("", Form::new());
        let gauge = cx.display.append(form, "", Gauge::progress(0..=1, 0));
        add_block(cx, form, (20, 20));
        gauge
    });
    assert_eq!(phone.area_of(color(1)).x, LEFT);
    phone.with(move |cx| cx.display.item_mut(gauge).layout.inline = true);
    assert!(phone.area_of(color(1)).x > 120);
}

#[test]
fn newlines_in_neighbouring_strings_leave_an_empty_row() {
    let top_after = |second: &'static str| {
        let (mut phone, _) = Probe::new(move |cx| {
            let form = cx.display.show("", Form::new());
            cx.display.append(form, "", StringItem::new("a\n"));
            cx.display.append(form, "", StringItem::new(second));
            add_block(cx, form, (20, 20))
        });
        phone.area_of(color(2)).y
    };
    assert_eq!(top_after("\nb\n") - top_after("b\n"), 14);
}

#[test]
fn the_rows_below_an_item_move_as_it_grows_and_goes() {
    let (mut phone, text) = Probe::new(|cx| {
        let form = cx.display.show("", Form::new());
        let text = cx.display.append(form, "", StringItem::new("a\n"));
        (0..3).for_each(|_| _ = add_block(cx, form, (200, 10)));
        text
    });
    let before = phone.area_of(color(3)).y;
    phone.with(move |cx| cx.display[text].text = "a\nb\n".into());
    assert_eq!(phone.area_of(color(3)).y, before + 14);
    phone.with(move |cx| cx.display.remove_item(text));
    assert_eq!(phone.area_of(color(3)).y, before - 14 - SPACING);
}

#[test]
fn text_of_several_lines_starts_below_the_item_before_it() {
    let place_of_block = |text: &'static str| {
        let (mut phone, ()) = Probe::new(move |cx| {
            let form = cx.display.show("", Form::new());
            add_block(cx, form, (20, 40));
            cx.display.append(form, "", StringItem::new(text));
            add_block(cx, form, (20, 10));
        });
        phone.area_of(color(2)).y - phone.area_of(color(0)).bottom()
    };
    assert!(place_of_block("One") < 0);
    assert!(place_of_block("One\nTwo") > 0);
}
