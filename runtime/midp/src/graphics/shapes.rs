//! Lines, rectangles, rounded rectangles, arcs, triangles and polygons.

use std::cmp::Ordering;
use std::ops::Range;

use super::curves::{RoundBox, Sector};
use super::lines::Line;
use crate::wide::{Area, Spot, overlap};
use crate::{Graphics, Pen, Point, Rect, Size, Stroke};

/// How a [`RoundBox`] is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Filled,
    Outlined,
}

impl Graphics<'_> {
    /// Draws a line, both ends included.
    pub fn draw_line(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        let line = Line::new(self.locate(from.into()), self.locate(to.into()));
        let Pen { color, stroke, clip, .. } = self.pen;
        let (clip, width) =
            (Area::at(clip.origin().into(), clip.size()), i64::from(self.size.width));
        if stroke == Stroke::Solid && color.alpha() == u8::MAX {
            let pixels = &mut *self.pixels;
            line.trace(clip, |x, y| pixels[(y * width + x) as usize] = color.to_argb());
        } else {
            line.trace(clip, |x, y| {
                if stroke == Stroke::Solid || (if line.is_steep() { y } else { x }) % 2 == 0 {
                    self.fill_span(y, x..x + 1);
                }
            });
        }
    }

    /// Fills a rectangle.
    pub fn fill_rect(&mut self, area: impl Into<Rect>) {
        let area = area.into();
        self.fill_visible(self.pen.visible(self.locate(area.origin()), area.size()));
    }

    /// Outlines a rectangle.
    pub fn draw_rect(&mut self, area: impl Into<Rect>) {
        self.draw_round_rect(area, (0, 0));
    }

    /// Fills a rectangle whose corners are the quarters of an ellipse of size `arc`.
    pub fn fill_round_rect(&mut self, area: impl Into<Rect>, arc: impl Into<Size>) {
        self.round_box(area.into(), arc.into(), Style::Filled, (0, 360));
    }

    /// Outlines a rectangle whose corners are the quarters of an ellipse of size `arc`.
    pub fn draw_round_rect(&mut self, area: impl Into<Rect>, arc: impl Into<Size>) {
        self.round_box(area.into(), arc.into(), Style::Outlined, (0, 360));
    }

    /// Fills a slice of the ellipse in `area`: `sweep` degrees anticlockwise from `start`, where 0
    /// is three o'clock and 45 is the top right corner.
    pub fn fill_arc(&mut self, area: impl Into<Rect>, start: i32, sweep: i32) {
        let area = area.into();
        self.round_box(area, area.size(), Style::Filled, (start, sweep));
    }

    /// Draws the curved edge of what [`fill_arc`](Self::fill_arc) fills.
    pub fn draw_arc(&mut self, area: impl Into<Rect>, start: i32, sweep: i32) {
        let area = area.into();
        self.round_box(area, area.size(), Style::Outlined, (start, sweep));
    }

    /// Fills a triangle, the lines between its corners included.
    pub fn fill_triangle(&mut self, a: impl Into<Point>, b: impl Into<Point>, c: impl Into<Point>) {
        let mut corners = [a.into(), b.into(), c.into()].map(|corner| self.locate(corner));
        corners.sort_unstable_by_key(|corner| corner.y);
        let [top, middle, bottom] = corners;
        let rows = self.pen.visible_rows(top.y..bottom.y + 1);
        let runs = |from: Spot, to| Line::new(from, to).runs_from(rows.start.max(from.y));
        let (mut long, mut upper, mut lower) =
            (runs(top, bottom), runs(top, middle), runs(middle, bottom));
        let hull = |a: Range<i64>, b: Range<i64>| a.start.min(b.start)..a.end.max(b.end);
        for y in rows {
            let short = match y.cmp(&middle.y) {
                Ordering::Less => upper.next_row(),
                Ordering::Equal => hull(upper.next_row(), lower.next_row()),
                Ordering::Greater => lower.next_row(),
            };
            self.fill_span(y, hull(long.next_row(), short));
        }
    }

    /// Draws a line from each corner to the next, and from the last to the first.
    pub fn draw_polygon(&mut self, corners: &[Point]) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.draw_line(from, to);
        }
    }

    /// Fills the pixels whose centres are inside a polygon, by the even-odd rule. Polygons that
    /// share an edge neither overlap nor leave a gap.
    pub fn fill_polygon(&mut self, corners: &[Point]) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.locate(corner)).collect();
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let edges: Vec<_> = ends.map(|(&from, &to)| Line::new(from, to)).collect();
        let rows = corners.iter().map(|corner| corner.y);
        let rows = rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0);
        let mut crossings = Vec::new();
        for y in self.pen.visible_rows(rows) {
            crossings.clear();
            crossings.extend(edges.iter().filter_map(|edge| edge.crossing(y)));
            crossings.sort_unstable();
            for &[start, end] in crossings.as_chunks().0 {
                self.fill_span(y, start..end);
            }
        }
    }

    fn round_box(&mut self, area: Rect, arc: Size, style: Style, (start, sweep): (i32, i32)) {
        let grown = |side: i32| i64::from(side) + i64::from(style == Style::Outlined);
        let (Spot { x, y }, width, height) =
            (self.locate(area.origin()), grown(area.width), grown(area.height));
        if width <= 0 || height <= 0 || sweep == 0 {
            return;
        }
        let arc = (grown(arc.width).clamp(0, width), grown(arc.height).clamp(0, height));
        let shape = RoundBox { x, y, width, height, arc };
        let rows = self.pen.visible_rows(shape.rows());
        let mut sector = Sector::new(shape, start, sweep, rows.start);
        let dotted = style == Style::Outlined && self.pen.stroke == Stroke::Dotted;
        if style == Style::Filled && sector.is_none() && self.pen.color.alpha() == u8::MAX {
            // A quarter of each corner's size in, everything is covered.
            let inner = area.inset((arc.0 / 4) as i32, (arc.1 / 4) as i32);
            self.captions.cover(self.pen.visible(self.locate(inner.origin()), inner.size()));
        }
        let columns = self.pen.visible_columns(shape.inside(0));
        // A square root is slow, so each is begun a row before it is needed.
        let mut insets = [-1, 0, 1].map(|down| shape.inset(rows.start + down));
        for y in rows {
            let [above, inset, below] = insets;
            insets = [inset, below, shape.inset(y + 2)];
            let runs = match style {
                Style::Filled => [shape.inside(inset), 0..0],
                Style::Outlined => shape.edges([above, inset, below]),
            };
            let slices = match &mut sector {
                Some(sector) => sector.next_row(columns.clone()),
                None => [columns.clone(), 0..0],
            };
            for slice in slices.iter().filter(|slice| !slice.is_empty()) {
                self.stroke_span(y, overlap(&runs[0], slice), dotted);
                self.stroke_span(y, overlap(&runs[1], slice), dotted);
            }
        }
    }

    /// Fills a run of visible pixels, or every other one of them.
    #[inline(always)]
    fn stroke_span(&mut self, y: i64, columns: Range<i64>, dotted: bool) {
        if dotted {
            columns.filter(|x| (x + y) % 2 == 0).for_each(|x| self.fill_visible_span(y, x..x + 1));
        } else {
            self.fill_visible_span(y, columns);
        }
    }
}
