//! `Alert` and `AlertType`.

use std::time::Duration;

use candybar_jvm::{Ref, Result};
use candybar_midp::{Alert, AlertKind, Note};

use super::{PIXELS_A_CHAR, charge_pixels, image, index, text};
use crate::natives::{Cx, natives};
use crate::peers::widgets::{self, id_of};

/// Each kind of alert with the pitches of its sound, by `AlertType.kind` less one.
const KINDS: [(AlertKind, &[u8]); 5] = [
    (AlertKind::Info, &[81]),
    (AlertKind::Warning, &[76, 76]),
    (AlertKind::Error, &[69, 62]),
    (AlertKind::Alarm, &[88, 81, 88, 81, 88]),
    (AlertKind::Confirmation, &[76, 83]),
];
const NOTE_MILLIS: u64 = 90;

natives! {
    "javax/microedition/lcdui/Alert" {
        "defaultTimeout()I" => default_timeout,
        "setContent(Ljava/lang/String;Ljavax/microedition/lcdui/Image;ILjavax/microedition/lcdui/Gauge;I)V" => set_content,
        "scrolls()Z" => scrolls,
        "dismiss()V" => dismiss,
    }
    "javax/microedition/lcdui/AlertType" {
        "play(I)Z" => play,
    }
}

fn kind(number: i32) -> Option<(AlertKind, &'static [u8])> {
    KINDS.get(index(number.wrapping_sub(1))).copied()
}

fn default_timeout(_: &mut Cx) -> Result<i32> {
    Ok(Alert::DEFAULT_TIMEOUT.as_millis() as i32)
}

fn set_content(
    cx: &mut Cx,
    this: Ref,
    message: Ref,
    picture: Ref,
    number: i32,
    gauge: Ref,
    timeout: i32,
) -> Result<()> {
    let indicator = if gauge.is_null() {
        None
    } else {
        Some(cx.services.display[id_of!(cx, gauge, Gauge)].clone())
    };
    let alert = &mut cx.services.display[id_of!(cx, this, Alert)];
    (alert.text, alert.image) = (text(cx.vm, message)?, image::optional(cx.peers, picture)?);
    (alert.kind, alert.indicator) = (kind(number).map(|(kind, _)| kind), indicator);
    alert.timeout = u64::try_from(timeout).ok().map(Duration::from_millis);
    widgets::weigh(cx, this)
}

fn scrolls(cx: &mut Cx, this: Ref) -> Result<bool> {
    let (display, id) = (&cx.services.display, id_of!(cx, this, Alert));
    charge_pixels(cx.vm, display[id].text.len() * PIXELS_A_CHAR);
    Ok(display.overflows(id))
}

fn dismiss(cx: &mut Cx, this: Ref) -> Result<()> {
    if cx.services.display.current() == Some(cx.peers.widgets.screen(this)?) {
        cx.services.display.dismiss_alert();
    }
    Ok(())
}

fn play(cx: &mut Cx, number: i32) -> Result<bool> {
    let Some((_, pitches)) = kind(number) else { return Ok(false) };
    let notes = pitches
        .iter()
        .flat_map(|&pitch| [Note::new(pitch, NOTE_MILLIS), Note::rest(NOTE_MILLIS / 3)]);
    cx.services.media.play_tones(&notes.collect::<Vec<_>>());
    // This bounds how many sounds a guest can start in a second of its time.
    cx.vm.charge(Duration::from_millis(1));
    Ok(true)
}
