//! The elements of a `List` or a `ChoiceGroup`.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Choice, ChoiceKind, Element, Error};

use super::{charge_pixels, font, illegal, image, index, text, thrown};
use crate::natives::{Cx, natives};
use crate::peers::no_peer;
use crate::peers::widgets::Widget;

natives! {
    "javax/microedition/lcdui/Elements" {
        "put(IZLjava/lang/Object;Ljava/lang/String;Ljavax/microedition/lcdui/Image;Ljavax/microedition/lcdui/Font;)V" => put,
        "remove(I)V" => remove,
        "clear()V" => clear,
        "setWraps(Z)V" => set_wraps,
        "isSelected(I)Z" => is_selected,
        "getSelectedIndex()I" => selected_index,
        "getSelectedFlags([Z)I" => selected_flags,
        "setSelectedIndex(IZ)V" => set_selected_index,
        "setSelectedFlags([Z)V" => set_selected_flags,
    }
}

fn choice<'a>(cx: &'a Cx, this: Ref) -> Result<&'a Choice> {
    match cx.peers.widgets.get(cx.vm.field(this, 0)?)? {
        Widget::List(id) => Ok(&cx.services.display[id]),
        Widget::ChoiceGroup(id) => Ok(&cx.services.display[id]),
        _ => Err(no_peer(this)),
    }
}

fn choice_mut<'a>(cx: &'a mut Cx, this: Ref) -> Result<&'a mut Choice> {
    match cx.peers.widgets.get(cx.vm.field(this, 0)?)? {
        Widget::List(id) => Ok(&mut cx.services.display[id]),
        Widget::ChoiceGroup(id) => Ok(&mut cx.services.display[id]),
        _ => Err(no_peer(this)),
    }
}

/// Charges for moving the elements from one on.
fn charge_shift(cx: &mut Cx, this: Ref, from: i32) -> Result<()> {
    let moved = choice(cx, this)?.len().saturating_sub(index(from));
    charge_pixels(cx.vm, moved * 10);
    Ok(())
}

/// The element's room in the heap is counted on `keeper`, which lives as long as it does.
#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
fn put(
    cx: &mut Cx,
    this: Ref,
    at: i32,
    inserts: bool,
    keeper: Ref,
    string: Ref,
    picture: Ref,
    font: Ref,
) -> Result<()> {
    let mut element = Element::new(text(cx.vm, string)?, image::optional(cx.peers, picture)?);
    element.font = font::optional(cx, font)?;
    cx.vm.attach(keeper, size_of::<Element>() + element.text.len())?;
    charge_shift(cx, this, at)?;
    let choice = choice_mut(cx, this)?;
    if inserts { choice.insert(index(at), element) } else { choice.set(index(at), element) }
        .map_err(thrown)
}

fn remove(cx: &mut Cx, this: Ref, at: i32) -> Result<()> {
    charge_shift(cx, this, at)?;
    choice_mut(cx, this)?.delete(index(at)).map_err(thrown)
}

fn clear(cx: &mut Cx, this: Ref) -> Result<()> {
    choice_mut(cx, this).map(Choice::delete_all)
}

fn set_wraps(cx: &mut Cx, this: Ref, wraps: bool) -> Result<()> {
    choice_mut(cx, this).map(|choice| choice.wraps = wraps)
}

fn is_selected(cx: &mut Cx, this: Ref, at: i32) -> Result<bool> {
    let (choice, index) = (choice(cx, this)?, index(at));
    if index >= choice.len() {
        return Err(thrown(Error::IndexOutOfBounds { index, len: choice.len() }));
    }
    Ok(choice.is_selected(index))
}

fn selected_index(cx: &mut Cx, this: Ref) -> Result<i32> {
    Ok(choice(cx, this)?.selected_index().map_or(-1, |index| index as i32))
}

/// The flags of an array, which must have one for each element.
fn flags(cx: &mut Cx, this: Ref, array: Ref) -> Result<Vec<u8>> {
    let flags = cx.vm.array::<u8>(array)?.to_vec();
    charge_pixels(cx.vm, flags.len() * 2);
    if flags.len() < choice(cx, this)?.len() {
        return Err(illegal("the array is shorter than the choice"));
    }
    Ok(flags)
}

fn selected_flags(cx: &mut Cx, this: Ref, array: Ref) -> Result<i32> {
    let (len, choice) = (flags(cx, this, array)?.len(), choice(cx, this)?);
    let flags: Vec<u8> = (0..len).map(|index| choice.is_selected(index).into()).collect();
    cx.vm.array_mut(array)?.copy_from_slice(&flags);
    Ok(flags.into_iter().map(i32::from).sum())
}

fn set_selected_index(cx: &mut Cx, this: Ref, at: i32, selected: bool) -> Result<()> {
    choice_mut(cx, this)?.set_selected(index(at), selected).map_err(thrown)
}

/// Where only one can be selected, the first that is set wins, and with none the first element.
fn set_selected_flags(cx: &mut Cx, this: Ref, array: Ref) -> Result<()> {
    let (flags, choice) = (flags(cx, this, array)?, choice_mut(cx, this)?);
    let is_multiple = choice.kind() == ChoiceKind::Multiple;
    let first = flags[..choice.len()].iter().position(|&flag| flag != 0).unwrap_or(0);
    (0..choice.len())
        .try_for_each(|at| {
            choice.set_selected(at, if is_multiple { flags[at] != 0 } else { at == first })
        })
        .map_err(thrown)
}
