//! Painting a canvas or a custom item: off the screen, until the frame is finished.

use candybar_jvm::{Ref, Result};
use candybar_midp::host::{Surface, Threaded};
use candybar_midp::{Image, Palette, Rect};

use super::{charge_pixels, graphics};
use crate::natives::{Cx, natives};
use crate::peers::frames::{self, Service};

natives! {
    "javax/microedition/lcdui/Painter" {
        "repaint(Ljava/lang/Object;IIII)V" => repaint,
        "claim(Ljavax/microedition/lcdui/Canvas;)I" => claim,
        "await(Ljavax/microedition/lcdui/Canvas;)V" => wait,
        "begin(Ljavax/microedition/lcdui/Graphics;Ljavax/microedition/lcdui/Image;)Z" => begin,
        "finish(Ljavax/microedition/lcdui/Graphics;Z)V" => finish,
    }
}

fn repaint(cx: &mut Cx, object: Ref, x: i32, y: i32, width: i32, height: i32) -> Result<()> {
    cx.charge_poll();
    cx.services.display.repaint_area(cx.peers.widgets.surface(object)?, (x, y, width, height));
    frames::note_driver(cx);
    cx.peers.events.wake(cx.vm);
    Ok(())
}

fn claim(cx: &mut Cx, canvas: Ref) -> Result<i32> {
    let surface = cx.peers.widgets.surface(canvas)?;
    Ok(match frames::service(cx, surface) {
        Service::Done => 0,
        Service::Wait(_) => 1,
        Service::Paint => {
            frames::claim(cx, surface);
            2
        }
        Service::Tell => 3,
    })
}

/// It looks again, since other threads may have run after the claim.
fn wait(cx: &mut Cx, canvas: Ref) -> Result<()> {
    if let Service::Wait(time) = frames::service(cx, cx.peers.widgets.surface(canvas)?) {
        cx.vm.park(Some(time));
    }
    Ok(())
}

/// Readies `g` and `frame` for the paint that this thread has claimed, unless that is no longer due.
fn begin(cx: &mut Cx, g: Ref, frame: Ref) -> Result<bool> {
    let Some(surface) = cx.peers.frames.claim_of(cx.vm.current_thread()) else { return Ok(false) };
    let paint = cx.services.take_paint(surface).filter(|(dirty, _)| !dirty.is_empty());
    let Some((dirty, pixels)) = paint else { return Ok(false) };
    let is_buffered = cx.peers.frames.buffered.replace(surface) == Some(surface);
    if !is_buffered || cx.peers.images.get(frame).map(Image::size) != Ok(pixels.size()) {
        cx.peers.images.insert(frame, pixels.clone());
    }
    cx.peers.frames.frame = Some(frame);
    graphics::reset(cx, g, frame)?;
    graphics::pen(cx, g)?.set_clip(dirty);
    if let Surface::Item(_) = surface {
        cx.peers.graphics(g)?.clear(Palette::of(cx.services.device()).background);
    }
    Ok(true)
}

/// Presents the frame. A paint that has thrown is over too, and shows as far as it got.
fn finish(cx: &mut Cx, g: Ref, succeeded: bool) -> Result<()> {
    let claim = cx.peers.frames.claim_of(cx.vm.current_thread());
    frames::release(cx);
    if let Some(surface) = claim.filter(|_| claim == cx.peers.frames.buffered) {
        let frame = cx.peers.brushes.get(g)?.target;
        present(cx, surface, frame, None, succeeded)?;
        // A paint that was blocked by this thread goes on with the same `Graphics`.
        if cx.peers.frames.is_painting() {
            graphics::reset(cx, g, frame)?;
        }
    }
    Ok(())
}

/// Shows an `area` of an `Image`, or all of it, on a surface.
pub(crate) fn present(
    cx: &mut Cx,
    surface: Surface,
    frame: Ref,
    area: Option<Rect>,
    is_whole: bool,
) -> Result<()> {
    let image = cx.peers.images.get(frame)?;
    let area = area.map_or(image.size().into(), |area| area.intersection(image.size().into()));
    if cx.services.present(surface, image, area) && is_whole {
        cx.peers.frames.last_shown = cx.vm.now();
    }
    charge_pixels(cx.vm, area.size().area());
    Ok(())
}
