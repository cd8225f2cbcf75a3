//! `Display`: what the screen can show, and which `Displayable` it does.

use std::time::Duration;

use candybar_jvm::{Ref, Result};
use candybar_midp::{Display, FontSize, Palette, State};

use super::{constant, illegal, thrown};
use crate::natives::{Cx, natives};
use crate::peers::widgets::id_of;

natives! {
    "javax/microedition/lcdui/Display" {
        "getColor(I)I" => color,
        "isColor()Z" => is_color,
        "numColors()I" => num_colors,
        "getBestImageWidth(I)I" => best_image_width,
        "getCurrent()Ljavax/microedition/lcdui/Displayable;" => current,
        "show(Ljavax/microedition/lcdui/Displayable;)V" => show,
        "showAlert(Ljavax/microedition/lcdui/Alert;Ljavax/microedition/lcdui/Displayable;)V" => show_alert,
        "showItem(Ljavax/microedition/lcdui/Item;)V" => show_item,
        "flashBacklight(I)Z" => flash_backlight,
        "vibrate(I)Z" => vibrate,
    }
}

fn color(cx: &mut Cx, _: Ref, specifier: i32) -> Result<u32> {
    let Palette { background, foreground, highlight, on_highlight, border, .. } =
        Palette::of(cx.services.device());
    let colors = [background, foreground, highlight, on_highlight, border, highlight];
    Ok(constant(&colors, 0, specifier, "colour specifier")?.with_alpha(0).to_argb())
}

fn is_color(cx: &mut Cx, _: Ref) -> Result<bool> {
    Ok(cx.services.device().is_color())
}

fn num_colors(cx: &mut Cx, _: Ref) -> Result<u32> {
    Ok(cx.services.device().colors)
}

fn best_image_width(cx: &mut Cx, _: Ref, image_type: i32) -> Result<i32> {
    let device = cx.services.device();
    let line = device.font(FontSize::Medium).height();
    constant(&[line, line, device.screen.shorter_side() / 3], 1, image_type, "image type")
}

fn current(cx: &mut Cx, _: Ref) -> Result<Ref> {
    cx.charge_poll();
    let current = cx.services.display.current();
    Ok(current.and_then(|id| cx.peers.widgets.object(id.into())).unwrap_or(Ref::NULL))
}

fn show(cx: &mut Cx, screen: Ref) -> Result<()> {
    cx.services.display.set_current(cx.peers.widgets.screen(screen)?);
    Ok(())
}

fn show_alert(cx: &mut Cx, alert: Ref, next: Ref) -> Result<()> {
    cx.services.display.set_current_then(id_of!(cx, alert, Alert), cx.peers.widgets.screen(next)?);
    Ok(())
}

fn show_item(cx: &mut Cx, item: Ref) -> Result<()> {
    cx.services.display.set_current_item(cx.peers.widgets.item(item)?).map_err(thrown)
}

/// Starts an effect, unless the MIDlet is in the background, and says whether it did.
fn start_effect(cx: &mut Cx, millis: i32, start: fn(&mut Display, Duration)) -> Result<bool> {
    let millis = u64::try_from(millis).map_err(|_| illegal("the duration is negative"))?;
    let is_active = cx.services.state() == State::Active;
    if is_active {
        start(&mut cx.services.display, Duration::from_millis(millis));
    }
    Ok(is_active)
}

fn flash_backlight(cx: &mut Cx, _: Ref, millis: i32) -> Result<bool> {
    start_effect(cx, millis, Display::flash_backlight)
}

fn vibrate(cx: &mut Cx, _: Ref, millis: i32) -> Result<bool> {
    start_effect(cx, millis, Display::vibrate)
}
