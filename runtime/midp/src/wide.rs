//! Geometry in 64 bits. A guest's coordinates may be any `i32`, so their sums need the room.

use std::ops::{Add, Range, Sub};

use serde::{Deserialize, Serialize};

use crate::{Point, Size};

/// A [`Point`] with room for sums.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub x: i64,
    pub y: i64,
}

impl Spot {
    /// The nearest point.
    pub fn saturate(self) -> Point {
        let narrow = |n: i64| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Point::new(narrow(self.x), narrow(self.y))
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl<S: Into<Spot>> Add<S> for Spot {
    type Output = Self;

    fn add(self, other: S) -> Self {
        let other = other.into();
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Into<Spot>> Sub<S> for Spot {
    type Output = Self;

    fn sub(self, other: S) -> Self {
        let other = other.into();
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A [`Rect`](crate::Rect) with room for sums.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    pub columns: Range<i64>,
    pub rows: Range<i64>,
}

impl Area {
    pub fn at(Spot { x, y }: Spot, size: Size) -> Self {
        Self { columns: x..x + i64::from(size.width), rows: y..y + i64::from(size.height) }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }

    pub fn intersection(&self, other: &Area) -> Area {
        Self {
            columns: overlap(&self.columns, &other.columns),
            rows: overlap(&self.rows, &other.rows),
        }
    }
}

/// The numbers in both ranges. If there are none, it may run backwards.
pub(crate) fn overlap(a: &Range<i64>, b: &Range<i64>) -> Range<i64> {
    a.start.max(b.start)..a.end.min(b.end)
}
