//! The contents of the items that have neither elements nor text to edit.

use candybar_jvm::{Ref, Result};
use candybar_midp::host::Threaded;
use candybar_midp::{
    Activity, Appearance, DateField, DateMode, DateTime, ImageItem, Rect, StringItem,
};

use super::{constant, font, illegal, image, keys, line, text};
use crate::natives::{Cx, natives};
use crate::peers::widgets::{self, id_of};

const INDEFINITE: i32 = -1;
/// The text for a picture is cut to this many characters.
const LONGEST_ALT_TEXT: usize = 200;

natives! {
    "javax/microedition/lcdui/StringItem" {
        "setContent(Ljava/lang/String;Ljavax/microedition/lcdui/Font;I)V" => set_string,
    }
    "javax/microedition/lcdui/ImageItem" {
        "setContent(Ljavax/microedition/lcdui/Image;Ljava/lang/String;I)V" => set_image,
    }
    "javax/microedition/lcdui/Gauge" {
        "position()I" => gauge_position,
        "setContent(II)V" => set_gauge,
    }
    "javax/microedition/lcdui/DateField" {
        "parts()[I" => date_parts,
        "setContent(I[I)V" => set_date,
    }
    "javax/microedition/lcdui/CustomItem" {
        "border()I" => border,
        "hasFocus()Z" => has_focus,
        "visiblePart()[I" => visible_part,
        "reveal(IIII)V" => reveal,
        "leave(I)V" => leave,
    }
}

fn appearance(mode: i32) -> Result<Appearance> {
    constant(
        &[Appearance::Plain, Appearance::Hyperlink, Appearance::Button],
        0,
        mode,
        "appearance mode",
    )
}

fn set_string(cx: &mut Cx, this: Ref, string: Ref, font: Ref, mode: i32) -> Result<()> {
    let (text, font, appearance) =
        (text(cx.vm, string)?, font::optional(cx, font)?, appearance(mode)?);
    cx.services.display[id_of!(cx, this, StringItem)] = StringItem { text, font, appearance };
    widgets::weigh(cx, this)
}

fn set_image(cx: &mut Cx, this: Ref, picture: Ref, alt_text: Ref, mode: i32) -> Result<()> {
    let (image, appearance) = (image::optional(cx.peers, picture)?, appearance(mode)?);
    let alt_text = line(cx.vm, alt_text, LONGEST_ALT_TEXT)?;
    cx.services.display[id_of!(cx, this, ImageItem)] = ImageItem { image, alt_text, appearance };
    Ok(())
}

fn gauge_position(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(cx.services.display[id_of!(cx, this, Gauge)].value())
}

fn set_gauge(cx: &mut Cx, this: Ref, max: i32, value: i32) -> Result<()> {
    use Activity::{Idle, Running, Step};
    let gauge = &mut cx.services.display[id_of!(cx, this, Gauge)];
    if max == INDEFINITE {
        gauge.set_activity(constant(&[Idle, Idle, Running, Step], 0, value, "state")?);
    } else {
        gauge.set_range(0..=max);
        gauge.set_value(value);
    }
    Ok(())
}

/// The parts as `Calendar` numbers them, or null while the field is unset.
fn date_parts(cx: &mut Cx, this: Ref) -> Result<Ref> {
    match cx.services.display[id_of!(cx, this, DateField)].value() {
        Some(DateTime { year, month, day, hour, minute }) => {
            cx.vm.new_array(&[year, month - 1, day, hour, minute])
        }
        None => Ok(Ref::NULL),
    }
}

fn set_date(cx: &mut Cx, this: Ref, mode: i32, parts: Ref) -> Result<()> {
    let mode =
        constant(&[DateMode::Date, DateMode::Time, DateMode::DateTime], 1, mode, "input mode")?;
    let value = match if parts.is_null() { &[][..] } else { cx.vm.array::<i32>(parts)? } {
        [] => None,
        &[year, month, day, hour, minute] => {
            Some(DateTime { year, month: month.saturating_add(1), day, hour, minute })
        }
        _ => return Err(illegal("a date has five parts")),
    };
    cx.services.display[id_of!(cx, this, DateField)] = DateField::new(mode, value);
    Ok(())
}

fn border(cx: &mut Cx) -> Result<i32> {
    Ok(cx.services.display.custom_item_border())
}

fn has_focus(cx: &mut Cx, this: Ref) -> Result<bool> {
    Ok(cx.services.display.focused_item() == Some(cx.peers.widgets.item(this)?))
}

fn visible_part(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let Rect { x, y, width, height } =
        cx.services.display.visible_part(id_of!(cx, this, CustomItem));
    cx.vm.new_array(&[x, y, width, height])
}

fn reveal(cx: &mut Cx, this: Ref, x: i32, y: i32, width: i32, height: i32) -> Result<()> {
    cx.services.display.reveal(id_of!(cx, this, CustomItem), (x, y, width, height));
    Ok(())
}

fn leave(cx: &mut Cx, this: Ref, direction: i32) -> Result<()> {
    // The focus may have moved while the guest was being asked.
    if has_focus(cx, this)? {
        cx.services.move_focus(keys::action(direction)?);
    }
    Ok(())
}
