//! What goes into the services, and what they tell a guest.

use serde::{Deserialize, Serialize};

use crate::host::Token;
use crate::{
    CanvasId, CustomItem, GameAction, Id, ItemId, Key, Player, PlayerEvent, Point, RecordEvent,
    Size,
};

/// Where a key is in its stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are MIDP's")]
pub enum KeyPhase {
    Pressed,
    Repeated,
    Released,
}

/// Where a touch is in its stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are MIDP's")]
pub enum PointerPhase {
    Pressed,
    Dragged,
    Released,
}

/// Something that the user does to a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key of the phone.
    Key(KeyPhase, Key),
    /// A touch, in screen pixels.
    Pointer(PointerPhase, Point),
    /// A character from the host's keyboard.
    Text(char),
}

/// Something that a guest paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Surface {
    /// A whole screen.
    Screen(CanvasId),
    /// A part of a form.
    Item(Id<CustomItem>),
}

impl From<CanvasId> for Surface {
    fn from(id: CanvasId) -> Self {
        Self::Screen(id)
    }
}

impl From<Id<CustomItem>> for Surface {
    fn from(id: Id<CustomItem>) -> Self {
        Self::Item(id)
    }
}

/// A call of one of [`Canvas`](crate::Canvas)'s methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is documented on its method")]
pub enum CanvasEvent {
    Key(KeyPhase, Key),
    Pointer(PointerPhase, Point),
    Shown,
    Hidden,
    Resized(Size),
    Tick,
    Focus(bool),
    Traverse(GameAction),
}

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
