//! The settings of a [`Graphics`](crate::Graphics), which can be kept apart from the pixels.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::wide::{Area, Spot};
use crate::{Color, Font, Point, Rect, Size, Stroke};

/// A colour, a font, an origin and a clip, for [`Image::graphics_with`](crate::Image::graphics_with).
/// Its methods are those of [`Graphics`](crate::Graphics).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pen {
    /// The colour that is drawn with.
    pub color: Color,
    /// The font that strings are drawn in.
    pub font: Font,
    /// How lines and outlines are drawn.
    pub stroke: Stroke,
    pub(super) origin: Spot,
    /// In the target's own coordinates, and within it.
    pub(super) clip: Rect,
    target: Size,
}

impl Pen {
    /// A black pen that reaches all of a `target` of this size.
    pub fn new(target: Size) -> Self {
        let (color, font, stroke) = (Color::BLACK, Font::default(), Stroke::Solid);
        Self { color, font, stroke, origin: Spot::default(), clip: target.into(), target }
    }

    /// The same for a `target` that may have another size.
    #[inline]
    pub(super) fn fitted(self, target: Size) -> Self {
        if target == self.target {
            return self;
        }
        let whole = Self { clip: target.into(), target, ..self };
        Self { clip: whole.visible(self.clip.origin().into(), self.clip.size()), ..whole }
    }

    /// How far the origin has moved in all.
    pub fn translation(&self) -> Point {
        self.origin.saturate()
    }

    /// Moves the origin. The clip stays where it is on the target.
    pub fn translate(&mut self, by: Point) {
        self.origin = self.origin + by;
    }

    /// The area that drawing may change, in the current coordinates.
    #[inline]
    pub fn clip(&self) -> Rect {
        Rect::at(self.clip_corner().saturate(), self.clip.size())
    }

    /// Replaces the clip.
    #[inline]
    pub fn set_clip(&mut self, area: Rect) {
        self.clip = self.target.into();
        self.clip_rect(area);
    }

    /// Narrows the clip to its part inside `area`.
    #[inline]
    pub fn clip_rect(&mut self, area: Rect) {
        self.clip = self.visible(self.origin + area.origin(), area.size());
    }

    pub(super) fn clip_corner(&self) -> Spot {
        Spot::from(self.clip.origin()) - self.origin
    }

    /// The part inside the clip of an area of the target.
    #[inline]
    pub(super) fn visible(&self, corner: Spot, size: Size) -> Rect {
        let Area { columns, rows } = Area::at(corner, size);
        let (columns, rows) = (self.visible_columns(columns), self.visible_rows(rows));
        let len = |range: &Range<i64>| (range.end - range.start) as i32;
        Rect::new(columns.start as i32, rows.start as i32, len(&columns), len(&rows))
    }

    #[inline]
    pub(super) fn visible_columns(&self, columns: Range<i64>) -> Range<i64> {
        within(columns, self.clip.x, self.clip.width)
    }

    #[inline]
    pub(super) fn visible_rows(&self, rows: Range<i64>) -> Range<i64> {
        within(rows, self.clip.y, self.clip.height)
    }
}

/// The part of `range` among the `len` numbers from `start`. It never runs backwards.
#[inline]
fn within(range: Range<i64>, start: i32, len: i32) -> Range<i64> {
    let (min, max) = (i64::from(start), i64::from(start) + i64::from(len));
    let start = range.start.max(min).min(max);
    start..range.end.min(max).max(start)
}
