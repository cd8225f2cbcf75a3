//! One straight run of the snake's body.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Direction, Grid};

/// `len` cells from `start`, the one nearest the tail. It may run off one edge and on at the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub start: Cell,
    pub direction: Direction,
    #[serde(deserialize_with = "super::grid::cell_count")]
    pub len: i32,
}

impl Link {
    /// The cell so many steps from the start.
    pub fn cell(self, steps: i32, grid: Grid) -> Cell {
        grid.wrap(self.start + self.direction.times(steps))
    }

    /// The cell nearest the head.
    pub fn end(self, grid: Grid) -> Cell {
        self.cell(self.len - 1, grid)
    }

    pub fn cells(self, grid: Grid) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |steps| self.cell(steps, grid))
    }
}
