//! All that the services tell a guest, as one type. Each service queues its own kinds.

use serde::{Deserialize, Serialize};

use crate::lcdui::event::{CanvasEvent, DisplayEvent, Surface};
use crate::token::Token;
use crate::{Id, ItemId, Player, PlayerEvent, RecordEvent};

/// Something for a guest to handle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A command was chosen, a timer fired or an action was posted.
    Action(Token),
    /// Something happened to a canvas or a custom item.
    Canvas(Surface, CanvasEvent),
    /// The user changed an item.
    ItemChanged(ItemId),
    /// Something happened to a player.
    Player(Id<Player>, PlayerEvent),
    /// A record changed in the named store.
    Record(String, RecordEvent),
}

impl From<DisplayEvent> for Event {
    fn from(event: DisplayEvent) -> Self {
        match event {
            DisplayEvent::Action(action) => Self::Action(action),
            DisplayEvent::Canvas(surface, event) => Self::Canvas(surface, event),
            DisplayEvent::ItemChanged(item) => Self::ItemChanged(item),
        }
    }
}
