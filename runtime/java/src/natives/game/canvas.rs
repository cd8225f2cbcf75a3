//! `GameCanvas`: its buffer, and the keys that it polls.

use candybar_jvm::{Ref, Result};
use candybar_midp::Rect;
use candybar_midp::host::{GameKeys, Surface};

use crate::natives::lcdui::keys::ACTIONS;
use crate::natives::lcdui::painter;
use crate::natives::{Cx, natives};
use crate::peers::frames;
use crate::peers::game::{GameScreen, fit_to_screen};

natives! {
    "javax/microedition/lcdui/game/GameCanvas" {
        "open(Ljavax/microedition/lcdui/Image;Z)V" => open,
        "getKeyStates()I" => key_states,
        "flush(IIII)V" => flush,
    }
}

fn open(cx: &mut Cx, this: Ref, buffer: Ref, suppresses_events: bool) -> Result<()> {
    fit_to_screen(cx, buffer)?;
    let mut keys = GameKeys::default();
    keys.suppresses_events = suppresses_events;
    cx.peers.games.insert(this, GameScreen { keys, buffer });
    Ok(())
}

fn key_states(cx: &mut Cx, this: Ref) -> Result<i32> {
    cx.charge_poll();
    let states = cx.peers.games.get_mut(&this).map(|game| game.keys.poll()).unwrap_or_default();
    let is_shown = cx.services.display.is_shown(cx.peers.widgets.screen(this)?);
    let down = ACTIONS.iter().filter(|&&(action, ..)| is_shown && states.contains(action));
    Ok(down.map(|(_, code, _)| 1 << code).sum())
}

fn flush(cx: &mut Cx, this: Ref, x: i32, y: i32, width: i32, height: i32) -> Result<()> {
    let surface = cx.peers.widgets.surface(this)?;
    let buffer = cx.peers.games.get(&this).map_or(Ref::NULL, |game| game.buffer);
    show(cx, surface, buffer, Rect::new(x, y, width, height))
}

/// Shows an `area` of an `Image` on a surface with no paint, and at the phone's pace.
pub(crate) fn show(cx: &mut Cx, surface: Surface, buffer: Ref, area: Rect) -> Result<()> {
    painter::present(cx, surface, buffer, Some(area), true)?;
    // The next paint starts from what was flushed. One in progress has its own frame to finish.
    if !cx.peers.frames.is_painting() {
        cx.peers.frames.buffered = None;
    }
    frames::note_driver(cx);
    frames::hold(cx);
    Ok(())
}
