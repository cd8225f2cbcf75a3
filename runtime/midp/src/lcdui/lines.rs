//! Lines of text or rows of a choice, measured once. They let a screen draw only what is in view,
//! and never cut a line in half.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::kinds::wraps;
use crate::{Anchor, Font, Graphics, Rect};

/// Something that shows whole or not at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Line {
    /// Its top and its bottom, from the top of what it is a line of.
    pub rows: Range<i32>,
    /// Where in a text it is from.
    pub source: Range<usize>,
}

/// Lines, from the top down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lines(Vec<Line>);

wraps!(Lines.0: Vec<Line>);

impl Lines {
    /// The lines of `text` in a column, with their places in it in bytes.
    pub fn of_text(text: &str, font: Font, width: i32) -> Self {
        let mut lines = Self::default();
        font.line_ranges(text, width).for_each(|source| lines.add(font.height(), source));
        lines
    }

    /// Lines of these heights that are from no text.
    pub fn of_heights(heights: impl IntoIterator<Item = i32>) -> Self {
        let mut lines = Self::default();
        heights.into_iter().for_each(|height| lines.add(height, 0..0));
        lines
    }

    pub fn add(&mut self, height: i32, source: Range<usize>) {
        let top = self.height();
        self.push(Line { rows: top..top.saturating_add(height), source });
    }

    pub fn height(&self) -> i32 {
        self.last().map_or(0, |line| line.rows.end)
    }

    /// The same inside a box, whose edges go with the first line and the last.
    pub fn padded(mut self, padding: i32) -> Self {
        let last = self.len().saturating_sub(1);
        for (index, Line { rows, .. }) in self.iter_mut().enumerate() {
            rows.start = if index == 0 { 0 } else { rows.start.saturating_add(padding) };
            rows.end = rows.end.saturating_add(if index == last { 2 * padding } else { padding });
        }
        self
    }

    /// The indices of those that are at least partly inside `view`, if the first is at `top`.
    pub fn in_view(&self, top: i32, view: Rect) -> Range<usize> {
        let view = view.offset((0, -top));
        let first = self.partition_point(|line| line.rows.end <= view.y);
        first..first + self[first..].partition_point(|line| line.rows.start < view.bottom())
    }

    /// The top and the bottom of the one that an edge at `y` would cut, if the first is at `top`.
    pub fn cut_at(&self, top: i32, y: i32) -> Option<Range<i32>> {
        let line = self[self.in_view(top, Rect::new(0, y, 0, 0))].first()?;
        Some(top.saturating_add(line.rows.start)..top.saturating_add(line.rows.end))
    }

    /// Draws the part of `text` that is in the clip. These are its lines in the current font, and
    /// `anchor` is one of the top three.
    pub fn draw(&self, g: &mut Graphics, text: &str, area: Rect, anchor: Anchor) {
        let (source, area) = self.visible_text(g, area);
        g.draw_paragraph(text.get(source).unwrap_or_default(), area, anchor);
    }

    /// The part of a text that is in the clip, and where that part goes if the whole goes in `area`.
    pub fn visible_text(&self, g: &Graphics, area: Rect) -> (Range<usize>, Rect) {
        let (clip, pitch) = (g.clip().offset((0, -area.y)), g.font().height());
        let count = |height: i32| ((height / pitch).max(0) as usize).min(self.len());
        let (first, end) = (count(clip.y), count(clip.bottom().saturating_add(pitch - 1)));
        let source = match &self[first..end] {
            [] => 0..0,
            lines => lines[0].source.start..lines[lines.len() - 1].source.end,
        };
        (source, area.offset((0, first as i32 * pitch)))
    }
}

/// `view` without a line that its top or its bottom would cut, unless no view could hold that line.
pub(crate) fn trimmed(view: Rect, cut_at: impl Fn(i32) -> Option<Range<i32>>) -> Rect {
    let cut_at = |y: i32| cut_at(y).filter(|line| line.end - line.start <= view.height);
    let top = cut_at(view.y).map_or(view.y, |line| line.end);
    let bottom = cut_at(view.bottom()).map_or(view.bottom(), |line| line.start);
    Rect { y: top, height: (bottom - top).max(0), ..view }
}
