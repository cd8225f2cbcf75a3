//! How far the player is with a game.

use serde::{Deserialize, Serialize};

use super::collision::Collision;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Nothing has been played since the launch. There may be a game from an earlier one.
    Title,
    Running,
    Paused,
    /// `place` is the score's among the top three.
    Over {
        cause: Option<Collision>,
        place: Option<usize>,
    },
}
