//! Stretching the phone's screen to its place in the window.

use std::iter;

use candybar_midp::Size;

const WHOLE: u32 = 256;

/// The source pixels under one target pixel, along one axis.
#[derive(PartialEq)]
struct Taps {
    first: usize,
    /// The share of each, out of [`WHOLE`].
    weights: Vec<u32>,
}

impl Taps {
    fn along(from: i32, to: i32) -> Vec<Self> {
        let (from, to) = (from as usize, to as usize);
        let taps = |index: usize| {
            // In units of a `to`th of a source pixel.
            let (start, end) = (index * from, (index + 1) * from);
            let share_before =
                |pixel: usize| ((pixel * to).clamp(start, end) - start) * WHOLE as usize / from;
            let weights = (start / to..end.div_ceil(to))
                .map(|pixel| (share_before(pixel + 1) - share_before(pixel)) as u32);
            Self { first: start / to, weights: weights.collect() }
        };
        (0..to).map(taps).collect()
    }

    #[inline]
    fn mix(&self, pixel: impl Fn(usize) -> u32) -> u32 {
        if self.weights.len() == 1 {
            return pixel(self.first);
        }
        let (mut red_blue, mut green) = (0, 0);
        for (index, weight) in (self.first..).zip(&self.weights) {
            red_blue += (pixel(index) & 0xFF_00FF) * weight;
            green += (pixel(index) & 0xFF00) * weight;
        }
        ((red_blue / WHOLE) & 0xFF_00FF) | ((green / WHOLE) & 0xFF00)
    }
}

/// Averages the source over each target pixel. Whole multiples come out exact, other enlargements
/// blur only where two pixels meet, and reductions lose no line.
pub struct Scaler {
    width: usize,
    /// How many times wider the target is, if that is a whole number.
    repeat: Option<usize>,
    columns: Vec<Taps>,
    rows: Vec<Taps>,
}

impl Scaler {
    pub fn new(from: Size, to: Size) -> Self {
        let (columns, rows) =
            (Taps::along(from.width, to.width), Taps::along(from.height, to.height));
        let repeat = (to.width % from.width == 0).then_some((to.width / from.width) as usize);
        Self { width: from.width as usize, repeat, columns, rows }
    }

    /// Calls `emit` with each target row's index and pixels.
    pub fn scale(&self, source: &[u32], mut emit: impl FnMut(usize, &[u32])) {
        let (mut merged, mut row, mut last) = (Vec::new(), vec![0; self.columns.len()], None);
        for (y, taps) in self.rows.iter().enumerate() {
            if last.replace(taps) != Some(taps) {
                let mut line = &source[taps.first * self.width..][..self.width];
                if taps.weights.len() > 1 {
                    merged.clear();
                    merged
                        .extend((0..self.width).map(|x| taps.mix(|y| source[y * self.width + x])));
                    line = &merged;
                }
                self.stretch(line, &mut row);
            }
            emit(y, &row);
        }
    }

    fn stretch(&self, line: &[u32], row: &mut [u32]) {
        match self.repeat {
            Some(1) => row.copy_from_slice(line),
            Some(2) => {
                iter::zip(row.as_chunks_mut().0, line).for_each(|(to, &from)| *to = [from; 2])
            }
            Some(times @ 3..) => {
                iter::zip(row.chunks_mut(times), line).for_each(|(to, &from)| to.fill(from))
            }
            _ => iter::zip(row, &self.columns).for_each(|(to, taps)| *to = taps.mix(|x| line[x])),
        }
    }

    /// For each target column, and each row, whether it is the last of a source pixel.
    pub fn seams(&self) -> [Vec<bool>; 2] {
        [&self.columns, &self.rows].map(|axis| {
            let starts_next = |index: usize| {
                axis.get(index + 1).is_none_or(|next| next.first != axis[index].first)
            };
            (0..axis.len()).map(starts_next).collect()
        })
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
    fn other_sizes_average_what_each_pixel_covers() {
        assert_eq!(scaled(&[0, 0xFEFEFE], 3), [0, 0x7F7F7F, 0xFEFEFE]);
        assert_eq!(scaled(&[0, 0xFEFEFE, 0x10, 0x10], 2), [0x7F7F7F, 0x10]);
    }
}
