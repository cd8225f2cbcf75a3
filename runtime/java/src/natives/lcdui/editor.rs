//! The text of a `TextBox` or a `TextField`. Java counts UTF-16 units, and an editor characters.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Capitals, Constraints, Content, Editor, InputMode};

use super::{charge_pixels, constant, index, part, text, thrown};
use crate::natives::{Cx, natives};
use crate::peers::no_peer;
use crate::peers::widgets::{self, Widget};

// The flags of `TextField`.
const PASSWORD: i32 = 1 << 16;
const UNEDITABLE: i32 = 1 << 17;
const CAPS_WORD: i32 = 1 << 20;
const CAPS_SENTENCE: i32 = 1 << 21;
const ALL_FLAGS: i32 = 0x3F << 16;

natives! {
    "javax/microedition/lcdui/Editor" {
        "text([CII)Ljava/lang/String;" => string_of,
        "getString()Ljava/lang/String;" => string,
        "setString(Ljava/lang/String;)V" => set_string,
        "insert(Ljava/lang/String;I)V" => insert,
        "delete(II)V" => delete,
        "getMaxSize()I" => max_size,
        "setMaxSize(I)I" => set_max_size,
        "getCaretPosition()I" => caret_position,
        "setInitialInputMode(Ljava/lang/String;)V" => set_initial_input_mode,
        "constrain(I)V" => constrain,
    }
}

fn editor<'a>(cx: &'a Cx, this: Ref) -> Result<&'a Editor> {
    match cx.peers.widgets.get(cx.vm.field(this, 0)?)? {
        Widget::TextBox(id) => Ok(&cx.services.display[id]),
        Widget::TextField(id) => Ok(&cx.services.display[id]),
        _ => Err(no_peer(this)),
    }
}

fn edit<T>(
    cx: &mut Cx,
    this: Ref,
    change: impl FnOnce(&mut Editor) -> candybar_midp::Result<T>,
) -> Result<T> {
    let holder = cx.vm.field(this, 0)?;
    // This is one change behind, since a failure after the change would have it made again.
    widgets::weigh(cx, holder)?;
    let editor: &mut Editor = match cx.peers.widgets.get(holder)? {
        Widget::TextBox(id) => &mut cx.services.display[id],
        Widget::TextField(id) => &mut cx.services.display[id],
        _ => return Err(no_peer(this)),
    };
    charge_pixels(cx.vm, editor.size() * 4);
    change(editor).map_err(thrown)
}

fn units(cx: &mut Cx, this: Ref) -> Result<Vec<u16>> {
    let units: Vec<u16> = editor(cx, this)?.text().encode_utf16().collect();
    charge_pixels(cx.vm, units.len() * 4);
    Ok(units)
}

fn characters(units: &[u16]) -> usize {
    char::decode_utf16(units.iter().copied()).count()
}

fn string_of(cx: &mut Cx, array: Ref, offset: i32, len: i32) -> Result<Ref> {
    let units = cx.vm.slice::<u16>(array, offset, len)?.to_vec();
    charge_pixels(cx.vm, units.len());
    cx.vm.new_string_utf16(&units)
}

fn string(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let units = units(cx, this)?;
    cx.vm.new_string_utf16(&units)
}

fn set_string(cx: &mut Cx, this: Ref, string: Ref) -> Result<()> {
    let text = text(cx.vm, string)?;
    edit(cx, this, |editor| editor.set_text(&text))?;
    widgets::weigh(cx, cx.vm.field(this, 0)?)
}

fn insert(cx: &mut Cx, this: Ref, string: Ref, position: i32) -> Result<()> {
    let (text, units) = (text(cx.vm, string.non_null()?)?, units(cx, this)?);
    let position = characters(&units[..index(position.max(0)).min(units.len())]);
    edit(cx, this, |editor| editor.insert(position, &text))
}

fn delete(cx: &mut Cx, this: Ref, offset: i32, len: i32) -> Result<()> {
    let units = units(cx, this)?;
    let end = index(offset) + part(&units, offset, len)?.len();
    edit(cx, this, |editor| {
        editor.delete(characters(&units[..index(offset)])..characters(&units[..end]))
    })
}

fn max_size(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(editor(cx, this)?.max_size() as i32)
}

fn set_max_size(cx: &mut Cx, this: Ref, size: i32) -> Result<i32> {
    Ok(edit(cx, this, |editor| editor.set_max_size(index(size.max(0))))? as i32)
}

fn caret_position(cx: &mut Cx, this: Ref) -> Result<i32> {
    let editor = editor(cx, this)?;
    Ok(editor.text().chars().take(editor.caret_position()).map(char::len_utf16).sum::<usize>()
        as i32)
}

/// The keypad has Latin letters and digits only, so any other subset gets the default.
fn set_initial_input_mode(cx: &mut Cx, this: Ref, subset: Ref) -> Result<()> {
    let mode = match text(cx.vm, subset)?.as_str() {
        "MIDP_UPPERCASE_LATIN" => InputMode::Upper,
        "MIDP_LOWERCASE_LATIN" => InputMode::Lower,
        "IS_LATIN_DIGITS" | "IS_FULLWIDTH_DIGITS" => InputMode::Digits,
        _ => InputMode::Auto,
    };
    edit(cx, this, |editor| {
        editor.initial_mode = mode;
        Ok(())
    })
}

fn constrain(cx: &mut Cx, this: Ref, bits: i32) -> Result<()> {
    use Content::{Any, Decimal, Email, Numeric, Phone, Url};
    let content =
        constant(&[Any, Email, Numeric, Phone, Url, Decimal], 0, bits & !ALL_FLAGS, "constraint")?;
    let has = |flag: i32| bits & flag != 0;
    let capitals = match (has(CAPS_WORD), has(CAPS_SENTENCE)) {
        (true, _) => Capitals::Words,
        (_, true) => Capitals::Sentences,
        _ => Capitals::None,
    };
    let constraints =
        Constraints { content, password: has(PASSWORD), uneditable: has(UNEDITABLE), capitals };
    edit(cx, this, |editor| {
        editor.set_constraints(constraints);
        Ok(())
    })
}
