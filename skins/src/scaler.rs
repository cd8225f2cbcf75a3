//! Stretching the phone's screen to its place in the window.

use std::iter::zip;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use candybar_midp::Size;

/// The sum of a target pixel's weights.
const WHOLE: u16 = 256;

/// A pixel with 16 bits for each channel, which leaves room to weigh all of them at once.
type Wide = u64;

/// The source pixels under each target pixel, along one axis.
struct Axis {
    firsts: Vec<usize>,
    /// The share of each from the first on: `span` for each target pixel, of which some may be 0.
    weights: Vec<u16>,
    span: usize,
}

impl Axis {
    fn new(from: i32, to: i32) -> Self {
        // Places are in units of a `to`th of a source pixel.
        let (from, to) = (from as usize, to as usize);
        let firsts: Vec<usize> = (0..to).map(|index| index * from / to).collect();
        let spans = zip(1.., &firsts).map(|(next, first)| (next * from).div_ceil(to) - first);
        let span = spans.max().unwrap_or(1);
        let weights = firsts.iter().enumerate().flat_map(|(index, &first)| {
            let share_before = move |pixel: usize| {
                (pixel * to).saturating_sub(index * from).min(from) * usize::from(WHOLE) / from
            };
            (first..first + span).map(move |at| (share_before(at + 1) - share_before(at)) as u16)
        });
        Self { weights: weights.collect(), firsts, span }
    }

    fn taps(&self) -> impl Iterator<Item = (usize, &[u16])> {
        zip(self.firsts.iter().copied(), self.weights.chunks_exact(self.span))
    }
}

/// Averages the source over each target pixel. Whole multiples come out exact, other enlargements
/// blur only where two pixels meet, and reductions lose no line.
pub struct Scaler {
    width: usize,
    columns: Axis,
    rows: Axis,
}

impl Scaler {
    pub fn new(from: Size, to: Size) -> Self {
        let (columns, rows) = (Axis::new(from.width, to.width), Axis::new(from.height, to.height));
        Self { width: from.width as usize, columns, rows }
    }

    /// Calls `emit` with each target row's index and pixels.
    pub fn scale(&self, source: &[u32], mut emit: impl FnMut(usize, &[u32])) {
        let mut sums = vec![0; self.width + self.columns.span];
        let (mut row, mut last) = (vec![0; self.columns.firsts.len()], None);
        for (y, (first, weights)) in self.rows.taps().enumerate() {
            if last.replace((first, weights)) != last {
                let lines = &source[first * self.width..];
                if (self.columns.span, weights[0]) == (1, WHOLE) {
                    repeat(&lines[..self.width], &mut row);
                } else {
                    self.sum_down(lines, weights, &mut sums);
                    self.average_across(&sums, &mut row);
                }
            }
            emit(y, &row);
        }
    }

    fn sum_down(&self, lines: &[u32], weights: &[u16], sums: &mut [Wide]) {
        let sums: &mut [u16] = cast_slice_mut(sums);
        sums.fill(0);
        for (line, &weight) in zip(lines.chunks(self.width), weights).filter(|&(_, &w)| w > 0) {
            for (sum, &channel) in zip(&mut *sums, cast_slice::<u32, u8>(line)) {
                *sum += u16::from(channel) * weight;
            }
        }
        sums.iter_mut().for_each(|sum| *sum /= WHOLE);
    }

    fn average_across(&self, line: &[Wide], row: &mut [u32]) {
        for (pixel, (first, weights)) in zip(row, self.columns.taps()) {
            let weighed = zip(&line[first..], weights).map(|(&at, &by)| at * Wide::from(by));
            let channels: [u16; 4] = cast(weighed.sum::<Wide>());
            *pixel = cast(channels.map(|channel| (channel / WHOLE) as u8));
        }
    }

    /// For each target column, and each row, whether it is the last of a source pixel.
    pub fn seams(&self) -> [Vec<bool>; 2] {
        [&self.columns, &self.rows].map(|Axis { firsts, .. }| {
            (0..firsts.len()).map(|at| firsts.get(at + 1) != Some(&firsts[at])).collect()
        })
    }
}

/// Fills a row that is a whole multiple of a line's length.
fn repeat(line: &[u32], row: &mut [u32]) {
    match row.len() / line.len() {
        0 => {}
        1 => row.copy_from_slice(line),
        2 => zip(row.as_chunks_mut().0, line).for_each(|(to, &from)| *to = [from; 2]),
        times => zip(row.chunks_mut(times), line).for_each(|(to, &from)| to.fill(from)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scaled(row: &[u32], width: i32) -> Vec<u32> {
        let mut result = Vec::new();
        let scaler = Scaler::new(Size::new(row.len() as i32, 1), Size::new(width, 1));
        scaler.scale(row, |_, row| result.extend(row));
        result
    }

    #[test]
    fn a_whole_multiple_repeats_pixels_exactly() {
        for times in 1..5 {
            let repeated = [vec![1; times], vec![0xABCDEF; times]].concat();
            assert_eq!(scaled(&[1, 0xABCDEF], 2 * times as i32), repeated);
        }
    }

    #[test]
    fn rows_are_averaged_as_columns_are() {
        let line = [0xFF_0000, 0x12_3456, 0xFFFF_FFFF, 0, 0x80_FF01];
        for length in 1..12 {
            let mut column = Vec::new();
            Scaler::new(Size::new(1, 5), Size::new(1, length))
                .scale(&line, |_, row| column.push(row[0]));
            assert_eq!(column, scaled(&line, length));
        }
    }

    #[test]
    fn other_sizes_average_what_each_pixel_covers() {
        assert_eq!(scaled(&[0, 0xFEFEFE], 3), [0, 0x7F7F7F, 0xFEFEFE]);
        assert_eq!(scaled(&[0, 0xFEFEFE, 0x10, 0x10], 2), [0x7F7F7F, 0x10]);
    }
}
