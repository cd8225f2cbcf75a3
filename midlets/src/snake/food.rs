//! What the snake eats.

use candybar_midp::Random;
use serde::{Deserialize, Serialize};

use super::body::Snake;
use super::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Food(pub Cell);

impl Food {
    /// Food on a free cell, each as likely as the next. There is none once the board is full.
    pub fn place(snake: &Snake, random: &mut Random) -> Option<Self> {
        let free = snake.grid().len() - snake.len();
        let choice = (free > 0).then(|| random.below(free as i32) as usize)?;
        snake.grid().cells().filter(|&cell| !snake.covers(cell)).nth(choice).map(Self)
    }
}
