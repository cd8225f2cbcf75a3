//! The error that ends a game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Collision {
    #[error("the snake hit a wall")]
    Wall,
    #[error("the snake bit itself")]
    Itself,
}
