//! The snake.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::collision::Collision;
use super::grid::{Cell, Direction, Grid};
use super::link::Link;

/// A queue of links, tail first, with a map of the cells that they cover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snake {
    grid: Grid,
    links: VecDeque<Link>,
    occupied: Vec<bool>,
}

impl Snake {
    pub const STARTING_LEN: i32 = 8;

    /// A snake near the left edge, heading right.
    pub fn new(grid: Grid) -> Self {
        let start = Cell::new(1, grid.rows / 2);
        let link = Link { start, direction: Direction::Right, len: Self::STARTING_LEN };
        let mut occupied = vec![false; grid.len()];
        link.cells(grid).for_each(|cell| occupied[grid.index(cell)] = true);
        Self { grid, links: VecDeque::from([link]), occupied }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn head(&self) -> Cell {
        self.head_link().end(self.grid)
    }

    pub fn heading(&self) -> Direction {
        self.head_link().direction
    }

    pub fn len(&self) -> usize {
        self.links.iter().map(|link| link.len as usize).sum()
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.occupied[self.grid.index(cell)]
    }

    /// Each cell from the tail to the head, with the way that the snake went to enter it.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.links.iter().flat_map(|link| link.cells(self.grid).map(|cell| (cell, link.direction)))
    }

    /// Moves the head one cell, through the edge if need be. The tail follows unless it `grows`.
    pub fn step(&mut self, direction: Direction, grows: bool) -> Result<(), Collision> {
        let target = self.grid.wrap(self.head() + direction.times(1));
        let is_being_left = !grows && target == self.links[0].start;
        if self.covers(target) && !is_being_left {
            return Err(Collision::Itself);
        }
        if !grows {
            self.shorten_tail();
        }
        match self.links.back_mut() {
            Some(head) if head.direction == direction => head.len += 1,
            _ => self.links.push_back(Link { start: target, direction, len: 1 }),
        }
        self.occupied[self.grid.index(target)] = true;
        Ok(())
    }

    fn shorten_tail(&mut self) {
        let tail = &mut self.links[0];
        self.occupied[self.grid.index(tail.start)] = false;
        (tail.start, tail.len) = (tail.cell(1, self.grid), tail.len - 1);
        if tail.len == 0 {
            self.links.pop_front();
        }
    }

    fn head_link(&self) -> Link {
        self.links[self.links.len() - 1]
    }
}
