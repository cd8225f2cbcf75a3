//! Points, sizes and rectangles in pixels. Tuples convert to each, and arithmetic saturates.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A position. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// Pixels from the left.
    pub x: i32,
    /// Pixels from the top.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl<P: Into<Point>> Add<P> for Point {
    type Output = Self;

    fn add(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl<P: Into<Point>> Sub<P> for Point {
    type Output = Self;

    fn sub(self, other: P) -> Self {
        let other = other.into();
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// A width and a height. It prints as `240x320`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// The number of pixels, which is 0 if a side is negative.
    pub fn area(self) -> usize {
        (self.width.max(0) as usize).saturating_mul(self.height.max(0) as usize)
    }

    /// The lesser of width and height.
    pub fn shorter_side(self) -> i32 {
        self.width.min(self.height)
    }
}

impl From<(i32, i32)> for Size {
    fn from((width, height): (i32, i32)) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// An area: its top left corner and its size.
///
/// ```
/// # use candybar_midp::Rect;
/// let (bar, rest) = Rect::new(0, 0, 240, 320).split_top(20);
/// assert_eq!(bar, Rect::new(0, 0, 240, 20));
/// assert_eq!(rest.inset(10, 10), Rect::new(10, 30, 220, 280));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Rect {
    /// The area `width` by `height` whose top left corner is `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The area of `size` whose top left corner is `origin`.
    pub fn at(origin: impl Into<Point>, size: impl Into<Size>) -> Self {
        let (origin, size) = (origin.into(), size.into());
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    fn between(start: Point, end: Point) -> Self {
        let size = end - start;
        Self::at(start, (size.x.max(0), size.y.max(0)))
    }

    /// The top left corner.
    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and height.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column past the area.
    pub fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past the area.
    pub fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The middle, rounded up and to the left.
    pub fn center(self) -> Point {
        self.origin() + (self.width / 2, self.height / 2)
    }

    /// Whether it holds no pixel.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether it holds the pixel at `point`.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether `other` has no negative side and lies within this area.
    pub fn encloses(self, other: Rect) -> bool {
        let fits = |start: i32, len: i32, from: i32, to: i32| {
            len >= 0 && start >= from && i64::from(start) + i64::from(len) <= i64::from(to)
        };
        fits(other.x, other.width, self.x, self.right())
            && fits(other.y, other.height, self.y, self.bottom())
    }

    /// The pixels that both areas hold.
    pub fn intersection(self, other: Rect) -> Rect {
        Self::between(
            Point::new(self.x.max(other.x), self.y.max(other.y)),
            Point::new(self.right().min(other.right()), self.bottom().min(other.bottom())),
        )
    }

    /// The least area that holds the pixels of both.
    pub fn union(self, other: Rect) -> Rect {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::between(
                Point::new(self.x.min(other.x), self.y.min(other.y)),
                Point::new(self.right().max(other.right()), self.bottom().max(other.bottom())),
            ),
        }
    }

    /// The same size, moved `by`.
    pub fn offset(self, by: impl Into<Point>) -> Rect {
        Self::at(self.origin() + by, self.size())
    }

    /// Narrower by `x` on each side and shorter by `y` at each end. Negative margins grow it.
    pub fn inset(self, x: i32, y: i32) -> Rect {
        Self::between(self.origin() + (x, y), Point::new(self.right(), self.bottom()) - (x, y))
    }

    /// An area of `size` in the middle of this one.
    pub fn centered(self, size: impl Into<Size>) -> Rect {
        let size = size.into();
        let spare = Point::new(self.width, self.height) - (size.width, size.height);
        Self::at(self.origin() + (spare.x / 2, spare.y / 2), size)
    }

    /// The top `height` rows, and the rest.
    pub fn split_top(self, height: i32) -> (Rect, Rect) {
        let height = height.min(self.height).max(0);
        let rest = Self { height: self.height - height, ..self.offset((0, height)) };
        (Self { height, ..self }, rest)
    }

    /// The left `width` columns, and the rest.
    pub fn split_left(self, width: i32) -> (Rect, Rect) {
        let width = width.min(self.width).max(0);
        let rest = Self { width: self.width - width, ..self.offset((width, 0)) };
        (Self { width, ..self }, rest)
    }
}

impl From<(i32, i32, i32, i32)> for Rect {
    fn from((x, y, width, height): (i32, i32, i32, i32)) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at((0, 0), size)
    }
}
