//! The geometry of lines, rounded boxes and sectors. Each answers for any one row in constant time,
//! so only the rows inside the clip are ever visited.

use std::ops::Range;

use crate::wide::{Spot, overlap};

/// The pixels nearest to a straight line, one for each step along its longer axis.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// The upper end.
    x: i64,
    y: i64,
    across: i64,
    down: i64,
}

impl Line {
    pub fn new(a: Spot, b: Spot) -> Self {
        let (Spot { x, y }, end) = if a.y <= b.y { (a, b) } else { (b, a) };
        Self { x, y, across: end.x - x, down: end.y - y }
    }

    pub fn rows(self) -> Range<i64> {
        self.y..self.y + self.down + 1
    }

    pub fn is_steep(self) -> bool {
        self.across.abs() < self.down
    }

    /// The first pixel of a row whose centre is not left of the line, if that passes through the row.
    pub fn crossing(self, y: i64) -> Option<i64> {
        let [across, down, row] = [self.across, self.down, y - self.y].map(i128::from);
        let step = || ((2 * row + 1) * across + down - 1).div_euclid(2 * down) as i64;
        (0..down).contains(&row).then(|| self.x + step())
    }

    /// The line's pixels in one of its rows.
    pub fn columns(self, y: i64) -> Range<i64> {
        let (run, rise, row) = (self.across.abs(), self.down, y - self.y);
        let steps = if rise == 0 {
            0..run + 1
        } else if self.is_steep() {
            let step = mul_add_div(2 * row, run, rise, 2 * rise);
            step..step + 1
        } else {
            // The step at which the line is first nearer to `row` than to the row above.
            let entry = |row: i64| mul_add_div(2 * row - 1, run, 2 * rise - 1, 2 * rise);
            entry(row).max(0)..entry(row + 1).min(run + 1)
        };
        if self.across < 0 {
            self.x + 1 - steps.end..self.x + 1 - steps.start
        } else {
            self.x + steps.start..self.x + steps.end
        }
    }
}

/// `(a * b + c) / d`, even where the product overflows.
#[inline]
fn mul_add_div(a: i64, b: i64, c: i64, d: i64) -> i64 {
    match a.checked_mul(b).and_then(|product| product.checked_add(c)) {
        Some(sum) => sum / d,
        None => ((i128::from(a) * i128::from(b) + i128::from(c)) / i128::from(d)) as i64,
    }
}

/// A box whose corners are the quarters of an ellipse. With the largest corners it is that ellipse.
#[derive(Clone, Copy)]
pub(super) struct RoundBox {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
    /// The ellipse's width and height, no larger than the box's.
    pub arc: (i64, i64),
}

impl RoundBox {
    pub fn rows(self) -> Range<i64> {
        self.y..self.y + self.height
    }

    /// The pixels of a row whose centres are inside. However thin the ellipse, it touches all four
    /// sides of the box.
    pub fn columns(self, y: i64) -> Range<i64> {
        if !self.rows().contains(&y) {
            return self.x..self.x;
        }
        let (arc_width, arc_height) = self.arc;
        // Distances from the ellipse's centre are in half pixels.
        let rise = arc_height - 1 - 2 * (y - self.y).min(self.rows().end - 1 - y);
        let inset = if rise <= 1 || arc_width <= 2 {
            0
        } else {
            let square = |n: i64| n as u128 * n as u128;
            let scaled = square(arc_width) * (square(arc_height) - square(rise));
            let root = u64::try_from(scaled).map_or_else(|_| scaled.isqrt() as u64, u64::isqrt);
            let reach = (root / arc_height as u64) as i64;
            (arc_width - reach).min(arc_width - 1) / 2
        };
        self.x + inset..self.x + self.width - inset
    }

    /// The runs of a row's pixels that have a neighbour outside: the left one and the right one.
    pub fn edges(self, y: i64) -> [Range<i64>; 2] {
        let [above, row, below] = [y - 1, y, y + 1].map(|y| self.columns(y));
        let start = above.start.max(below.start).max(row.start + 1);
        let end = above.end.min(below.end).min(row.end - 1);
        if start < end { [row.start..start, end..row.end] } else { [row, 0..0] }
    }
}

/// The part of an ellipse between two angles, where 45 degrees points at its box's corner.
#[derive(Clone, Copy)]
pub(super) struct Sector {
    ellipse: RoundBox,
    from: (i64, i64),
    to: (i64, i64),
    reflex: bool,
}

impl Sector {
    /// `sweep` degrees anticlockwise from `start`, or nothing if that is the whole ellipse.
    pub fn new(ellipse: RoundBox, start: i32, sweep: i32) -> Option<Self> {
        let (start, sweep) = (i64::from(start) + i64::from(sweep.min(0)), i64::from(sweep).abs());
        // Rounding makes the right angles and diagonals exact, and the same on every platform.
        let direction = |degrees: i64| {
            let (sin, cos) = (degrees.rem_euclid(360) as f64).to_radians().sin_cos();
            let fixed = |unit: f64| (unit * f64::from(1 << 24)).round() as i64;
            (fixed(cos) * ellipse.width, fixed(sin) * ellipse.height)
        };
        let (from, to) = (direction(start), direction(start + sweep));
        (sweep < 360).then_some(Self { ellipse, from, to, reflex: sweep > 180 })
    }

    /// The runs of a row that are between the two angles. They don't overlap.
    pub fn columns(self, y: i64) -> [Range<i64>; 2] {
        let [past_from, before_from] = self.split(y, self.from);
        let [before_to, _] = self.split(y, (-self.to.0, -self.to.1));
        if self.reflex {
            [past_from, overlap(&before_from, &before_to)]
        } else {
            [overlap(&past_from, &before_to), 0..0]
        }
    }

    /// Cuts a row of the box in two: the pixels up to half a turn anticlockwise from a direction,
    /// and the rest.
    fn split(self, y: i64, (cos, sin): (i64, i64)) -> [Range<i64>; 2] {
        let RoundBox { x: left, y: top, width, height, .. } = self.ellipse;
        let (cos, sin, up) = (i128::from(cos), i128::from(sin), height - 1 - 2 * (y - top));
        // The cross product with the box's first column, which falls by `2 * sin` with each next one.
        let first = cos * i128::from(up) + sin * i128::from(width - 1);
        let cut = match sin {
            1.. => first.div_euclid(2 * sin) + 1,
            0 if first >= 0 => width.into(),
            0 => 0,
            _ => -first.div_euclid(-2 * sin),
        };
        let cut = left + cut.clamp(0, width.into()) as i64;
        let (start, end) = (left..cut, cut..left + width);
        if sin >= 0 { [start, end] } else { [end, start] }
    }
}
