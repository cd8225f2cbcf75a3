//! The geometry of rounded boxes and sectors, a row at a time from any row on.

use std::ops::Range;
use std::sync::LazyLock;

use super::lines::Quotients;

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

    /// How many pixels at each end of a row have their centres outside. However thin the ellipse,
    /// it touches all four sides of the box.
    #[inline(always)]
    pub fn inset(self, y: i64) -> i64 {
        let ((arc_width, arc_height), depth) =
            (self.arc, (y - self.y).min(self.rows().end - 1 - y));
        // Distances from the ellipse's centre are in half pixels.
        let rise = arc_height - 1 - 2 * depth;
        if depth < 0 {
            return self.width;
        } else if rise <= 1 || arc_width <= 2 {
            return 0;
        }
        let reach = if arc_width.max(arc_height) < 1 << 11 {
            // At this size, floats give the same result.
            let chord = ((arc_width.pow(2) * (arc_height.pow(2) - rise.pow(2))) as f64).sqrt();
            i64::from((chord / arc_height as f64) as i32)
        } else {
            exact_reach(self.arc, rise)
        };
        (arc_width - reach).min(arc_width - 1) >> 1
    }

    /// The pixels of a row with this inset.
    #[inline(always)]
    pub fn inside(self, inset: i64) -> Range<i64> {
        self.x + inset..self.x + self.width - inset
    }

    /// Of the middle one of three rows, the runs that have a neighbour outside: left and right.
    #[inline(always)]
    pub fn edges(self, [above, inset, below]: [i64; 3]) -> [Range<i64>; 2] {
        let (row, inner) = (self.inside(inset), self.inside(above.max(below).max(inset + 1)));
        if inner.is_empty() { [row, 0..0] } else { [row.start..inner.start, inner.end..row.end] }
    }
}

#[cold]
fn exact_reach((width, height): (i64, i64), rise: i64) -> i64 {
    let square = |n: i64| n as u128 * n as u128;
    ((square(width) * (square(height) - square(rise))).isqrt() / height as u128) as i64
}

/// The part of an ellipse between two angles, where 45 degrees points at its box's corner.
pub(super) struct Sector {
    /// They meet in the sector or, if that is more than half, in the rest.
    halves: [Half; 2],
    is_reflex: bool,
}

impl Sector {
    /// `sweep` degrees anticlockwise from `start`, from row `y` on. There is none if that is the
    /// whole ellipse.
    pub fn new(ellipse: RoundBox, start: i32, sweep: i32, y: i64) -> Option<Self> {
        let (start, sweep) = (i64::from(start) + i64::from(sweep.min(0)), i64::from(sweep).abs());
        let is_reflex = sweep > 180;
        let half = |degrees| Half::new(ellipse, degrees, y, is_reflex);
        (sweep < 360).then(|| Self { halves: [half(start), half(start + sweep + 180)], is_reflex })
    }

    /// The runs of the next row that are between the two angles, and among `columns`. They don't
    /// overlap.
    #[inline(always)]
    pub fn next_row(&mut self, columns: Range<i64>) -> [Range<i64>; 2] {
        let [a, b] = [self.halves[0].next_row(), self.halves[1].next_row()];
        let start = a.start.max(b.start).max(columns.start).min(columns.end);
        let end = a.end.min(b.end).min(columns.end).max(start);
        if self.is_reflex { [columns.start..start, end..columns.end] } else { [start..end, 0..0] }
    }
}

/// Each degree's sine and cosine, in 2^-24. Rounding makes the right angles and diagonals exact, and
/// the same on every platform.
static DIRECTIONS: LazyLock<[(i64, i64); 360]> = LazyLock::new(|| {
    let fixed = |unit: f64| (unit * f64::from(1 << 24)).round() as i64;
    std::array::from_fn(|degrees| {
        let (sin, cos) = (degrees as f64).to_radians().sin_cos();
        (fixed(sin), fixed(cos))
    })
});

/// One side of a line through the centre of a box.
struct Half {
    /// In each row, the first column that is right of the line.
    cuts: Quotients,
    /// Where it ends in each row, far to the left or the right.
    far: i64,
}

impl Half {
    /// Up to half a turn anticlockwise from a direction, or else the `rest`.
    fn new(
        RoundBox { x, y: top, width, height, .. }: RoundBox,
        degrees: i64,
        y: i64,
        rest: bool,
    ) -> Self {
        let (sin, cos) = DIRECTIONS[degrees.rem_euclid(360) as usize];
        let (cos, sin, up) = (cos * width, sin * height, height - 1 - 2 * (y - top));
        // The cross product of the direction with the box's first column, which falls by twice
        // `sin` with each next column.
        let cross = i128::from(cos) * i128::from(up) + i128::from(sin) * i128::from(width - 1);
        let (divisor, left) = (2 * sin.abs(), i128::from(x));
        let cuts = match sin {
            1.. => Quotients::new(cross + (left + 1) * i128::from(divisor), -2 * cos, divisor),
            ..0 => Quotients::new((left + 1) * i128::from(divisor) - 1 - cross, 2 * cos, divisor),
            // A level line leaps across the box. No image is so tall that the clamp shows.
            0 => {
                let (leap, up) = (cos.signum() * width, up.clamp(-1 << 24, 1 << 24));
                Quotients::new((x + width + leap * up).into(), -2 * leap, 1)
            }
        };
        Self { cuts, far: if (sin >= 0) != rest { i64::MIN } else { i64::MAX } }
    }

    #[inline(always)]
    fn next_row(&mut self) -> Range<i64> {
        let cut = self.cuts.take();
        cut.min(self.far)..cut.max(self.far)
    }
}
