//! The geometry of lines. One can start at any row in constant time, so only the rows inside the clip
//! are ever visited.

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
pub(super) struct Quotients {
    quotient: i64,
    remainder: i64,
    /// What a step adds to those two.
    gain: (i64, i64),
    divisor: i64,
}

impl Quotients {
    #[inline]
    pub fn new(first: i128, gain: i64, divisor: i64) -> Self {
        // Ordinary coordinates need no more than 64 bits, which divide far quicker.
        let divide = |dividend: i64| (dividend.div_euclid(divisor), dividend.rem_euclid(divisor));
        let wide =
            |_| (first.div_euclid(divisor.into()) as i64, first.rem_euclid(divisor.into()) as i64);
        let (quotient, remainder) = i64::try_from(first).map_or_else(wide, divide);
        Self { quotient, remainder, gain: divide(gain), divisor }
    }

    /// Gives the quotient, and moves on to the next.
    #[inline(always)]
    pub fn take(&mut self) -> i64 {
        let (quotient, sum) = (self.quotient, self.remainder + self.gain.1);
        self.remainder = if sum >= self.divisor { sum - self.divisor } else { sum };
        self.quotient += self.gain.0 + i64::from(sum >= self.divisor);
        quotient
    }
}
