//! The board's cells, and the four ways between them.

use candybar_midp::{Device, GameAction, Point, Rect};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A column and a row.
pub type Cell = Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn of(action: GameAction) -> Option<Self> {
        match action {
            GameAction::Up => Some(Self::Up),
            GameAction::Down => Some(Self::Down),
            GameAction::Left => Some(Self::Left),
            GameAction::Right => Some(Self::Right),
            _ => None,
        }
    }

    /// The offset of `count` steps this way.
    pub fn times(self, count: i32) -> Point {
        match self {
            Self::Up => Point::new(0, -count),
            Self::Down => Point::new(0, count),
            Self::Left => Point::new(-count, 0),
            Self::Right => Point::new(count, 0),
        }
    }

    /// Whether going `other` way is a turn, rather than straight on or straight back.
    pub fn crosses(self, other: Self) -> bool {
        (self.times(1).x == 0) != (other.times(1).x == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    #[serde(deserialize_with = "cell_count")]
    pub columns: i32,
    #[serde(deserialize_with = "cell_count")]
    pub rows: i32,
}

/// A number of cells in a line. A save or a state may claim so many that painting would never end.
pub fn cell_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    let count = i32::deserialize(deserializer)?;
    let fits = (1..=Device::MAX_SCREEN.width).contains(&count);
    fits.then_some(count).ok_or_else(|| de::Error::custom("no screen has so many cells"))
}

impl Grid {
    pub fn len(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        Rect::new(0, 0, self.columns, self.rows).contains(cell)
    }

    /// Brings a cell beyond one edge in from the other.
    pub fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.x.rem_euclid(self.columns), cell.y.rem_euclid(self.rows))
    }

    /// A cell's place among [`cells`](Self::cells).
    pub fn index(self, cell: Cell) -> usize {
        (cell.y * self.columns + cell.x) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Cell::new(x, y)))
    }
}
