//! What the user does to a display.

use serde::{Deserialize, Serialize};

use crate::{Key, Point};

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
