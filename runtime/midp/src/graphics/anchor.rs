//! Which part of a string or an image goes at a given point.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect, Size};

/// The part of a string or an image that is placed at a point. An image's baseline is its bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the place")]
pub enum Anchor {
    #[default]
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    BaselineLeft,
    Baseline,
    BaselineRight,
}

impl Anchor {
    /// Where this anchor is in `area`.
    ///
    /// ```
    /// # use candybar_midp::{Anchor, Point, Rect};
    /// assert_eq!(Anchor::Right.of(Rect::new(10, 10, 100, 20)), Point::new(110, 20));
    /// ```
    pub fn of(self, area: Rect) -> Point {
        area.origin() + self.within(area.size(), area.height)
    }

    /// How far this anchor is from the top left corner of something of `size`.
    pub(super) fn within(self, size: Size, baseline: i32) -> Point {
        let columns = [0, size.width / 2, size.width];
        let rows = [0, size.height / 2, size.height, baseline];
        Point::new(columns[self as usize % 3], rows[self as usize / 3])
    }
}
