//! What a guest with threads of its own needs of the services, beyond what any MIDlet has.

use crate::host::{Event, Surface};
use crate::{GameAction, Image, Rect, Services};

/// Calls for a guest whose callbacks take time. Its paint may be interrupted, so it draws on pixels
/// of its own, and presents them when it has finished.
pub trait Threaded {
    /// The next thing for the guest to handle.
    fn next_event(&mut self) -> Option<Event>;

    /// The surfaces that show and are due for a paint.
    fn due_surfaces(&self) -> impl Iterator<Item = Surface>;

    /// The area of a surface that is due for a paint, which then no longer is, and its pixels.
    fn take_paint(&mut self, surface: Surface) -> Option<(Rect, &Image)>;

    /// Shows an `area` of a finished `frame` on a surface, and says whether that is on the screen.
    fn present(&mut self, surface: Surface, frame: &Image, area: Rect) -> bool;

    /// What the current screen shows, if it is a canvas.
    fn picture(&self) -> Option<&Image>;

    /// Moves on from the focused item, which has no use for this direction.
    fn move_focus(&mut self, direction: GameAction);

    /// Whether the current screen is one that the phone draws, with a command for the user.
    fn offers_commands(&self) -> bool;
}

impl Threaded for Services {
    fn next_event(&mut self) -> Option<Event> {
        let Services { display, stores, media, posted, timers, clock, .. } = self;
        (display.next_event().map(Event::from))
            .or_else(|| stores.next_event().map(|(store, event)| Event::Record(store, event)))
            .or_else(|| media.next_event().map(|(player, event)| Event::Player(player, event)))
            .or_else(|| posted.pop_front())
            .or_else(|| timers.fire(clock.uptime()))
    }

    fn due_surfaces(&self) -> impl Iterator<Item = Surface> {
        self.display.due_surfaces()
    }

    fn take_paint(&mut self, surface: Surface) -> Option<(Rect, &Image)> {
        self.display.take_paint(surface)
    }

    fn present(&mut self, surface: Surface, frame: &Image, area: Rect) -> bool {
        self.display.present(surface, frame, area)
    }

    fn picture(&self) -> Option<&Image> {
        self.display.picture()
    }

    fn move_focus(&mut self, direction: GameAction) {
        self.display.move_focus(direction);
    }

    fn offers_commands(&self) -> bool {
        self.display.current().is_some_and(|screen| self.display[screen].offers_commands())
    }
}
