//! The geometry of lines, rounded boxes and sectors. Each can start at any row in constant time, so
//! only the rows inside the clip are ever visited.

use std::ops::Range;

use crate::wide::{Area, Spot, overlap};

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

    /// The line's pixels in each row from `y`, which is one of its own, on.
    #[inline]
    pub fn runs_from(self, y: i64) -> Runs {
        let (run, rise) = (self.across.abs(), self.down);
        // A steep line's step in a row, or the step at which a shallow one is first nearer to the
        // row than to that above.
        let offset = if self.is_steep() { rise } else { 2 * rise - 1 - run };
        let gain = 2 * run + 2 * i64::from(rise == 0);
        let first = i128::from(y - self.y) * i128::from(gain) + i128::from(offset);
        Runs { line: self, steps: Quotients::new(first, gain, (2 * rise).max(1)) }
    }

    /// Calls `plot` with the column and the row of each of its pixels inside `clip`.
    #[inline]
    pub fn trace(self, clip: Area, mut plot: impl FnMut(i64, i64)) {
        let (run, rise, sign) =
            (self.across.abs(), self.down, if self.across < 0 { -1 } else { 1 });
        let Area { columns, rows } = clip;
        let down = rows.start - self.y..rows.end - self.y;
        let across = match sign {
            1 => columns.start - self.x..columns.end - self.x,
            _ => self.x + 1 - columns.end..self.x + 1 - columns.start,
        };
        if self.is_steep() {
            walk((rise, down), (run, across), |down, across| {
                plot(self.x + sign * across, self.y + down)
            });
        } else {
            walk((run, across), (rise, down), |across, down| {
                plot(self.x + sign * across, self.y + down)
            });
        }
    }
}

/// Visits the steps of a line along its longer and its shorter axis, each with a length and with
/// the steps that are wanted.
#[inline(always)]
fn walk(long: (i64, Range<i64>), short: (i64, Range<i64>), mut visit: impl FnMut(i64, i64)) {
    let steps = overlap(&long.1, &(0..long.0 + 1));
    let first = i128::from(steps.start) * i128::from(2 * short.0) + i128::from(long.0);
    let mut nearest = Quotients::new(first, 2 * short.0, (2 * long.0).max(1));
    for step in steps {
        let side = nearest.take();
        if short.1.contains(&side) {
            visit(step, side);
        }
    }
}

/// A line's pixels, row after row.
pub(super) struct Runs {
    line: Line,
    steps: Quotients,
}

impl Runs {
    #[inline(always)]
    pub fn next_row(&mut self) -> Range<i64> {
        let (Line { x, across, .. }, start) = (self.line, self.steps.take());
        let (start, end) = (start.max(0), self.steps.quotient.max(start + 1).min(across.abs() + 1));
        if across < 0 { x + 1 - end..x + 1 - start } else { x + start..x + end }
    }
}

/// The quotients, rounded down, of a number that grows evenly. They are found by adding.
#[derive(Clone, Copy)]
struct Quotients {
    quotient: i64,
    remainder: i64,
    /// What a step adds to those two.
    gain: (i64, i64),
    divisor: i64,
}

impl Quotients {
    #[inline]
    fn new(first: i128, gain: i64, divisor: i64) -> Self {
        // Ordinary coordinates need no more than 64 bits, which divide far quicker.
        let divide = |dividend: i64| (dividend.div_euclid(divisor), dividend.rem_euclid(divisor));
        let wide =
            |_| (first.div_euclid(divisor.into()) as i64, first.rem_euclid(divisor.into()) as i64);
        let (quotient, remainder) = i64::try_from(first).map_or_else(wide, divide);
        Self { quotient, remainder, gain: divide(gain), divisor }
    }

    /// Gives the quotient, and moves on to the next.
    #[inline(always)]
    fn take(&mut self) -> i64 {
        let (quotient, sum) = (self.quotient, self.remainder + self.gain.1);
        self.remainder = if sum >= self.divisor { sum - self.divisor } else { sum };
        self.quotient += self.gain.0 + i64::from(sum >= self.divisor);
        quotient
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
    #[inline]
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
            let reach = if arc_width.max(arc_height) < 1 << 11 {
                // At this size, floats give the same result.
                let chord = ((arc_width.pow(2) * (arc_height.pow(2) - rise.pow(2))) as f64).sqrt();
                i64::from((chord / arc_height as f64) as i32)
            } else {
                let square = |n: i64| n as u128 * n as u128;
                let chord = (square(arc_width) * (square(arc_height) - square(rise))).isqrt();
                (chord / arc_height as u128) as i64
            };
            (arc_width - reach).min(arc_width - 1) / 2
        };
        self.x + inset..self.x + self.width - inset
    }

    /// Of the middle one of three rows, the runs that have a neighbour outside: left and right.
    pub fn edges([above, row, below]: [Range<i64>; 3]) -> [Range<i64>; 2] {
        let start = above.start.max(below.start).max(row.start + 1);
        let end = above.end.min(below.end).min(row.end - 1);
        if start < end { [row.start..start, end..row.end] } else { [row, 0..0] }
    }
}

/// The part of an ellipse between two angles, where 45 degrees points at its box's corner.
pub(super) struct Sector {
    from: Cut,
    /// The opposite of the direction where it ends.
    to: Cut,
    reflex: bool,
}

impl Sector {
    /// `sweep` degrees anticlockwise from `start`, from row `y` on. There is none if that is the
    /// whole ellipse.
    pub fn new(ellipse: RoundBox, start: i32, sweep: i32, y: i64) -> Option<Self> {
        let (start, sweep) = (i64::from(start) + i64::from(sweep.min(0)), i64::from(sweep).abs());
        let cut = |degrees| Cut::new(ellipse, degrees, y);
        (sweep < 360).then(|| Self {
            from: cut(start),
            to: cut(start + sweep + 180),
            reflex: sweep > 180,
        })
    }

    /// The runs of the next row that are between the two angles. They don't overlap.
    #[inline]
    pub fn next_row(&mut self) -> [Range<i64>; 2] {
        let ([past_from, before_from], [before_to, _]) = (self.from.next_row(), self.to.next_row());
        if self.reflex {
            [past_from, overlap(&before_from, &before_to)]
        } else {
            [overlap(&past_from, &before_to), 0..0]
        }
    }
}

/// A line through the centre of a box, in some direction.
struct Cut {
    columns: Range<i64>,
    sin: i64,
    /// The cross product of the direction with the box's first column, by how much that falls with
    /// each next column.
    steps: Quotients,
}

impl Cut {
    fn new(RoundBox { x, y: top, width, height, .. }: RoundBox, degrees: i64, y: i64) -> Self {
        // Rounding makes the right angles and diagonals exact, and the same on every platform.
        let (sin, cos) = (degrees.rem_euclid(360) as f64).to_radians().sin_cos();
        let fixed = |unit: f64| (unit * f64::from(1 << 24)).round() as i64;
        let (cos, sin, up) = (fixed(cos) * width, fixed(sin) * height, height - 1 - 2 * (y - top));
        // Of a level line, only the sign matters.
        let cos = if sin == 0 { cos.signum() } else { cos };
        let first = i128::from(cos) * i128::from(up) + i128::from(sin) * i128::from(width - 1);
        Self {
            columns: x..x + width,
            sin,
            steps: Quotients::new(first, -2 * cos, (2 * sin.abs()).max(1)),
        }
    }

    /// Cuts the next row in two: the pixels up to half a turn anticlockwise from the direction, and
    /// the rest.
    #[inline]
    fn next_row(&mut self) -> [Range<i64>; 2] {
        let (Range { start, end }, steps) = (self.columns.clone(), self.steps.take());
        let cut = match self.sin {
            1.. => start + steps + 1,
            0 if steps >= 0 => end,
            0 => start,
            _ => start - steps,
        };
        let (left, right) = (start..cut.max(start).min(end), cut.max(start).min(end)..end);
        if self.sin >= 0 { [left, right] } else { [right, left] }
    }
}
