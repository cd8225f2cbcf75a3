//! What all items share: a label, a layout and a size.

use candybar_jvm::{Ref, Result};
use candybar_midp::{
    Align, ChoiceGroup, Content, CustomItem, DateField, DateMode, FontSize, Gauge, ImageItem,
    Layout, Size, Spacer, StringItem, TextField,
};

use super::{charge_pixels, illegal, text, thrown};
use crate::natives::{Cx, natives};
use crate::peers::no_peer;
use crate::peers::widgets::{self, Widget};

/// No side of an item is longer, so that a row's sums can't overflow.
const LONGEST_SIDE: i32 = 1 << 20;

natives! {
    "javax/microedition/lcdui/Item" {
        "create(I)V" => create,
        "setFrame(Ljava/lang/String;III)V" => set_frame,
        "setSize(II)V" => set_size,
        "width(Z)I" => width,
        "height()I" => height,
        "labelHeight()I" => label_height,
        "announceChange()V" => announce_change,
    }
}

/// `kind` is one of `Item`'s numbers.
fn create(cx: &mut Cx, this: Ref, kind: i32) -> Result<()> {
    let none: [&str; 0] = [];
    widgets::create(cx, this, |display| {
        Ok(match kind {
            1 => Widget::ChoiceGroup(display.add_item("", ChoiceGroup::exclusive(none))),
            2 => Widget::ChoiceGroup(display.add_item("", ChoiceGroup::multiple(none))),
            4 => Widget::ChoiceGroup(display.add_item("", ChoiceGroup::popup(none))),
            5 => Widget::StringItem(display.add_item("", StringItem::default())),
            6 => Widget::ImageItem(display.add_item("", ImageItem::new(None))),
            7 => Widget::Spacer(display.add_item("", Spacer::new((0, 0)))),
            8 => Widget::TextField(
                display.add_item("", TextField::new("", 1, Content::Any).map_err(thrown)?),
            ),
            9 => Widget::DateField(display.add_item("", DateField::new(DateMode::Date, None))),
            10 => Widget::Gauge(display.add_item("", Gauge::progress(0..=1, 0))),
            11 => Widget::Gauge(display.add_item("", Gauge::interactive(0..=1, 0))),
            12 => Widget::CustomItem(display.add_item("", CustomItem::new((0, 0)))),
            _ => return Err(illegal("there is no such item")),
        })
    })
}

fn set_frame(cx: &mut Cx, this: Ref, label: Ref, bits: i32, width: i32, height: i32) -> Result<()> {
    let align = |bits: i32| {
        [None, Some(Align::Start), Some(Align::End), Some(Align::Center)][(bits & 3) as usize]
    };
    let has = |directive: i32| bits & directive != 0;
    let locked = |side: i32| (side >= 0).then_some(side.min(LONGEST_SIDE));
    let item = cx.services.display.item_mut(cx.peers.widgets.item(this)?);
    item.label = text(cx.vm, label)?;
    item.layout = Layout {
        align: align(bits),
        vertical_align: align(bits >> 4),
        newline_before: has(0x100),
        newline_after: has(0x200),
        shrink: has(0x400),
        expand: has(0x800),
        vertical_expand: has(0x2000),
        inline: has(0x4000),
        width: locked(width),
        height: locked(height),
    };
    widgets::weigh(cx, this)
}

fn set_size(cx: &mut Cx, this: Ref, width: i32, height: i32) -> Result<()> {
    let size = Size::new(width.clamp(0, LONGEST_SIDE), height.clamp(0, LONGEST_SIDE));
    match cx.peers.widgets.get(this)? {
        Widget::Spacer(id) => cx.services.display[id].size = size,
        Widget::CustomItem(id) => cx.services.display[id].size = size,
        _ => return Err(no_peer(this)),
    }
    Ok(())
}

/// The room that an item takes, with or without the sides that the guest has locked.
fn measure(cx: &mut Cx, this: Ref, change: impl FnOnce(&mut Layout)) -> Result<Size> {
    let (display, id) = (&mut cx.services.display, cx.peers.widgets.item(this)?);
    let layout = display[id].layout;
    change(&mut display[id].layout);
    let size = display.item_size(id);
    display[id].layout = layout;
    charge_pixels(cx.vm, size.area() / 4);
    Ok(size)
}

/// Text wraps, so that all but a picture can be as narrow as a few letters.
fn width(cx: &mut Cx, this: Ref, least: bool) -> Result<i32> {
    let width = measure(cx, this, |layout| layout.width = None)?.width;
    let narrows = least && !matches!(cx.peers.widgets.get(this)?, Widget::ImageItem(_));
    Ok(if narrows {
        width.min(2 * cx.services.device().font(FontSize::Medium).height())
    } else {
        width
    })
}

fn height(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(measure(cx, this, |layout| layout.height = None)?.height)
}

fn label_height(cx: &mut Cx, this: Ref) -> Result<i32> {
    let (id, whole) = (cx.peers.widgets.item(this)?, height(cx, this)?);
    let label = std::mem::take(&mut cx.services.display[id].label);
    let bare = height(cx, this);
    cx.services.display[id].label = label;
    Ok(whole - bare?)
}

fn announce_change(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.charge_poll();
    cx.services.display.notify_state_changed(cx.peers.widgets.item(this)?);
    Ok(())
}
