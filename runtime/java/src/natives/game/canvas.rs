//! `GameCanvas`: its buffer, and the keys that it polls.

use candybar_jvm::{Ref, Result};
use candybar_midp::host::{CanvasEvent, GameKeys, Surface};
use candybar_midp::{Anchor, Image, Rect};
use serde::{Deserialize, Serialize};

use crate::guest::frames;
use crate::natives::lcdui::keys::ACTIONS;
use crate::natives::lcdui::widgets::holder_of;
use crate::natives::lcdui::{image, painter, thrown};
use crate::natives::{Cx, natives};

natives! {
    "javax/microedition/lcdui/game/GameCanvas" {
        "open(Ljavax/microedition/lcdui/Image;Z)V" => open,
        "getKeyStates()I" => key_states,
        "flush(IIII)V" => flush,
    }
}

/// What a `GameCanvas` has beyond a `Canvas`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameScreen {
    keys: GameKeys,
    buffer: Ref,
}

/// Notes an event as it comes, so that keys can be polled while the event thread is busy, and says
/// whether the canvas is to hear of it too.
pub(crate) fn observe(cx: &mut Cx, surface: Surface, event: CanvasEvent) -> bool {
    let canvas = cx.peers.widgets.object(holder_of(surface));
    let Some(game) = canvas.and_then(|canvas| cx.peers.games.get_mut(&canvas)) else { return true };
    let (is_wanted, buffer) = (game.keys.observe(event), game.buffer);
    if let CanvasEvent::Resized(_) = event {
        // With no room in the heap, the game goes on in the buffer that it has.
        fit_to_screen(cx, buffer).ok();
    }
    is_wanted
}

/// Makes a buffer at least as large as the phone's screen, and keeps its pixels.
fn fit_to_screen(cx: &mut Cx, buffer: Ref) -> Result<()> {
    let old = cx.peers.images.get(buffer)?;
    let size = Rect::from(old.size()).union(cx.services.device().screen.into()).size();
    if size == old.size() {
        return Ok(());
    }
    let mut new = Image::new(size).map_err(thrown)?;
    new.graphics().draw_image(old, (0, 0), Anchor::TopLeft);
    let was_whole = Rect::from(old.size());
    image::adopt(cx, buffer, new)?;
    let image = cx.peers.images.get_mut(buffer)?;
    for brush in cx.peers.brushes.values_mut().filter(|brush| brush.target == buffer) {
        let mut g = image.graphics_with(brush.pen);
        if g.clip().size() == was_whole.size() {
            g.set_clip(g.bounds());
        }
        brush.pen = g.pen();
    }
    Ok(())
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
