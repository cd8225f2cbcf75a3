//! A canvas that a game draws on when it likes, and whose keys it polls.

use serde::{Deserialize, Serialize};

use super::GameKeys;
use crate::lcdui::event::CanvasEvent;
use crate::{Anchor, CanvasId, Font, FontSize, Graphics, Image, KeyStates, Rect, Services, Size};

/// An off-screen buffer and the state of the game keys, for a game that runs as a loop.
///
/// A [`Canvas`](crate::Canvas) owns it, paints it, and returns it from
/// [`game_canvas`](crate::Canvas::game_canvas) so that the phone can keep it up to date.
///
/// ```
/// # use candybar_midp::*;
/// struct Game {
///     canvas: GameCanvas,
///     ship: Sprite,
/// }
///
/// impl Canvas<()> for Game {
///     fn game_canvas(&mut self) -> Option<&mut GameCanvas> {
///         Some(&mut self.canvas)
///     }
///
///     fn paint(&self, g: &mut Graphics) {
///         self.canvas.paint(g);
///     }
///
///     fn tick(&mut self, cx: &mut Context<()>) {
///         if self.canvas.key_states().contains(GameAction::Right) {
///             self.ship.move_by((2, 0));
///         }
///         let g = &mut self.canvas.graphics();
///         g.clear(Color::BLACK);
///         self.ship.paint(g);
///         self.canvas.flush_graphics(cx);
///     }
/// }
///
/// # let cx = &mut host::Environment::new(Default::default(), Default::default()).services;
/// let screen = cx.display.show("", CanvasScreen::full_screen());
/// cx.start_ticks(screen, std::time::Duration::from_millis(40));
/// let game = Game { canvas: GameCanvas::new(cx, screen), ship: Sprite::new(Image::new((8, 8))?) };
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameCanvas {
    screen: CanvasId,
    buffer: Image,
    /// What has been flushed. The phone may ask for a paint while the buffer is half drawn.
    flushed: Image,
    font: Font,
    keys: GameKeys,
}

impl GameCanvas {
    /// A white buffer for a canvas screen, whose size it follows.
    pub fn new(cx: &Services, screen: CanvasId) -> Self {
        let buffer = Image::blank(cx.display.size(screen));
        Self {
            screen,
            flushed: buffer.clone(),
            buffer,
            font: cx.device().font(FontSize::Medium),
            keys: GameKeys::default(),
        }
    }

    /// The same, but keys with a [`GameAction`](crate::GameAction) no
    /// longer reach the canvas's key callbacks.
    pub fn suppressing_key_events(mut self) -> Self {
        self.keys.suppresses_events = true;
        self
    }

    /// The buffer's width and height.
    pub fn size(&self) -> Size {
        self.buffer.size()
    }

    /// Starts drawing on the buffer. None of it shows until it is flushed.
    pub fn graphics(&mut self) -> Graphics<'_> {
        let mut g = self.buffer.graphics();
        g.set_font(self.font);
        g
    }

    /// Shows the buffer, which keeps its pixels.
    pub fn flush_graphics(&mut self, cx: &mut Services) {
        self.flush_area(cx, self.size());
    }

    /// Shows the part of the buffer that is inside `area`.
    pub fn flush_area(&mut self, cx: &mut Services, area: impl Into<Rect>) {
        let (area, mut g) = (area.into(), self.flushed.graphics());
        g.set_clip(area);
        g.draw_image(&self.buffer, (0, 0), Anchor::TopLeft);
        cx.display.repaint_area(self.screen, area);
    }

    /// Draws what has been flushed.
    pub fn paint(&self, g: &mut Graphics) {
        g.draw_image(&self.flushed, (0, 0), Anchor::TopLeft);
    }

    /// The game keys that are down, or were pressed since the last call, so that no tap is missed.
    /// There are none while the canvas is hidden, or unless
    /// [`Canvas::game_canvas`](crate::Canvas::game_canvas) returns this.
    pub fn key_states(&mut self) -> KeyStates {
        self.keys.poll()
    }

    /// Takes note of an event, and says whether the canvas is to hear of it too.
    pub(crate) fn observe(&mut self, cx: &Services, event: CanvasEvent) -> bool {
        if let CanvasEvent::Resized(size) = event {
            self.font = cx.device().font(FontSize::Medium);
            for image in [&mut self.buffer, &mut self.flushed] {
                let old = std::mem::replace(image, Image::blank(size));
                image.graphics().draw_image(&old, (0, 0), Anchor::TopLeft);
            }
        }
        self.keys.observe(event)
    }
}
