//! The peers of a `Layer` and a `GameCanvas`.

use candybar_jvm::{Ref, Result, Throw};
use candybar_midp::host::{CanvasEvent, GameKeys, Surface};
use candybar_midp::{Anchor, Image, Rect, Sprite, TiledLayer};
use serde::{Deserialize, Serialize};

use super::widgets::holder_of;
use super::{Cx, pictures};

/// The peer of a `Layer`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum AnyLayer {
    Sprite(Sprite),
    Tiled(TiledLayer),
}

/// What a `GameCanvas` has beyond a `Canvas`.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameScreen {
    pub keys: GameKeys,
    pub buffer: Ref,
}

/// Notes an event as it comes, so that keys can be polled while the event thread is busy, and says
/// whether the canvas is to hear of it too.
pub(super) fn observe(cx: &mut Cx, surface: Surface, event: CanvasEvent) -> bool {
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
pub(crate) fn fit_to_screen(cx: &mut Cx, buffer: Ref) -> Result<()> {
    let old = cx.peers.images.get(buffer)?;
    let size = Rect::from(old.size()).union(cx.services.device().screen.into()).size();
    if size == old.size() {
        return Ok(());
    }
    let mut new = Image::new(size).map_err(|_| Throw::out_of_memory())?;
    new.graphics().draw_image(old, (0, 0), Anchor::TopLeft);
    let was_whole = Rect::from(old.size());
    pictures::adopt(cx, buffer, new)?;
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
