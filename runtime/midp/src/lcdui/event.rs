//! What a display tells its guest.

use serde::{Deserialize, Serialize};

use crate::input::{KeyPhase, PointerPhase};
use crate::token::Token;
use crate::{CanvasId, CustomItem, GameAction, Id, ItemId, Key, Point, Size};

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

/// The kinds of [`Event`](crate::host::Event) that come from a display.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum DisplayEvent {
    Action(Token),
    Canvas(Surface, CanvasEvent),
    ItemChanged(ItemId),
}
