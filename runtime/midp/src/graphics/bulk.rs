//! Writing rectangles of pixels, several at a time. Each routine is compiled for the widest
//! instructions too, and the processor picks one when it runs.

use multiversion::multiversion;

use super::color::{OPAQUE, Opacity, over_opaque};
use crate::Color;

/// A rectangle of pixels to write to.
pub(super) struct Block<'a> {
    /// From its first pixel on.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    pub opacity: Opacity,
}

/// Something to lay over a block.
trait Paint: Copy {
    fn pixels<const N: usize>(self, row: usize, column: usize) -> [u32; N];
}

impl Paint for Color {
    #[inline(always)]
    fn pixels<const N: usize>(self, _: usize, _: usize) -> [u32; N] {
        [self.to_argb(); N]
    }
}

/// Rows of pixels that run from left to right.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub pixels: &'a [u32],
    pub start: usize,
    pub stride: isize,
}

impl Paint for Rows<'_> {
    #[inline(always)]
    fn pixels<const N: usize>(self, row: usize, column: usize) -> [u32; N] {
        let at = self.start.wrapping_add_signed(row as isize * self.stride) + column;
        *self.pixels[at..].first_chunk().expect("the rows are as large as the block")
    }
}

/// Rows that run from their start to the left.
#[derive(Clone, Copy)]
struct Mirrored<'a>(Rows<'a>);

impl Paint for Mirrored<'_> {
    #[inline(always)]
    fn pixels<const N: usize>(self, row: usize, column: usize) -> [u32; N] {
        let start = self.0.start + 1 - N - column;
        let pixels: [u32; N] = Rows { start, ..self.0 }.pixels(row, 0);
        std::array::from_fn(|at| pixels[N - 1 - at])
    }
}

/// A colour wherever a bit is set. A row's first pixel is its top bit.
#[derive(Clone, Copy)]
pub(super) struct Stencil<'a> {
    pub rows: &'a [u32],
    /// The columns that are left of the block.
    pub hidden: usize,
    pub color: Color,
}

impl Paint for Stencil<'_> {
    #[inline(always)]
    fn pixels<const N: usize>(self, row: usize, column: usize) -> [u32; N] {
        let bytes = (self.rows[row] << (self.hidden + column)).to_be_bytes();
        let mask = |at: usize| MASKS[usize::from(bytes[at / 8])][at % 8];
        std::array::from_fn(|at| mask(at) & self.color.to_argb())
    }
}

/// Each byte's bits as words of ones or zeros. Shifting a word for each does not vectorise.
static MASKS: [[u32; 8]; 256] = {
    let (mut masks, mut at) = ([[0; 8]; 256], 0);
    while at < 256 * 8 {
        masks[at / 8][at % 8] = all_or_none((at as u32 / 8) << (24 + at % 8));
        at += 1;
    }
    masks
};

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn fill(block: Block, color: Color) {
    block.lay(color, if color.alpha() == u8::MAX { Opacity::Opaque } else { Opacity::Graded });
}

/// [`fill`] for one row of a shape, which is mostly too short to pay for a call.
#[inline(always)]
pub(super) fn span(block: Block, color: Color) {
    match block.width {
        _ if color.alpha() != u8::MAX => fill(block, color),
        // Most spans of outlines are this short, and their lengths are hard to predict.
        width @ 1..4 => {
            let span = &mut block.pixels[..width];
            [0, width / 2, width - 1].into_iter().for_each(|at| span[at] = color.to_argb());
        }
        _ => Block { height: 1, ..block }.lay(color, Opacity::Opaque),
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn copy(block: Block, rows: Rows, opacity: Opacity) {
    block.lay(rows, opacity);
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn copy_mirrored(block: Block, rows: Rows, opacity: Opacity) {
    block.lay(Mirrored(rows), opacity);
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn stencil(block: Block, stencil: Stencil) {
    let opacity = if stencil.color.alpha() == u8::MAX { Opacity::Masked } else { Opacity::Graded };
    block.lay(stencil, opacity);
}

/// A word of copies of the top bit. Unlike a branch, it vectorises.
#[inline(always)]
const fn all_or_none(word: u32) -> u32 {
    (word.cast_signed() >> 31).cast_unsigned()
}

impl Block<'_> {
    #[inline(always)]
    fn lay(self, paint: impl Paint, opacity: Opacity) {
        match (opacity, self.opacity) {
            (Opacity::Opaque, _) => self.mix(paint, |above, _| above | OPAQUE),
            (Opacity::Masked, _) => self.mix(paint, |above, below| {
                above & all_or_none(above) | below & !all_or_none(above)
            }),
            (Opacity::Graded, Opacity::Opaque) => self.mix(paint, over_opaque),
            (Opacity::Graded, _) => self.mix_by::<1>(paint, |above, below| {
                Color::argb(above).over(Color::argb(below)).to_argb()
            }),
        }
    }

    #[inline(always)]
    fn mix(self, paint: impl Paint, mix: impl Fn(u32, u32) -> u32) {
        match self.width {
            16.. => self.mix_by::<16>(paint, mix),
            8.. => self.mix_by::<8>(paint, mix),
            4.. => self.mix_by::<4>(paint, mix),
            _ => self.mix_by::<1>(paint, mix),
        }
    }

    /// A row's last `N` pixels overlap those before them, so that there is no remainder.
    #[inline(always)]
    fn mix_by<const N: usize>(self, paint: impl Paint, mix: impl Fn(u32, u32) -> u32) {
        let Some(last) = self.width.checked_sub(N) else { return };
        for y in 0..self.height {
            let row = &mut self.pixels[y * self.stride..][..self.width];
            let end = mixed(paint.pixels::<N>(y, last), &row[last..], &mix);
            let mut x = 0;
            while x < last {
                let pixels = mixed(paint.pixels::<N>(y, x), &row[x..x + N], &mix);
                row[x..x + N].copy_from_slice(&pixels);
                x += N;
            }
            row[last..].copy_from_slice(&end);
        }
    }
}

#[inline(always)]
fn mixed<const N: usize>(
    mut above: [u32; N],
    below: &[u32],
    mix: impl Fn(u32, u32) -> u32,
) -> [u32; N] {
    for (at, pixel) in above.iter_mut().enumerate() {
        *pixel = mix(*pixel, below[at]);
    }
    above
}
