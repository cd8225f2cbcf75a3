//! A rectangle of someone else's pixels, read in any direction.

use super::bulk::{self, Block, Rows};
use super::color::Opacity;
use crate::error::require;
use crate::{Error, Rect, Result, Size, Transform};

/// Where each pixel of a rectangle lies in a slice. Construction checks that all of them do.
#[derive(Clone, Copy)]
pub(super) struct Strides {
    pub size: Size,
    start: isize,
    across: isize,
    down: isize,
}

impl Strides {
    /// Rows that begin at `offset` and lie `scan_length` apart in a slice of `len` pixels.
    pub fn rows(size: Size, offset: usize, scan_length: i32, len: usize) -> Result<Self> {
        if size.area() > 0 {
            let last_row = offset as i128 + i128::from(scan_length) * i128::from(size.height - 1);
            let first = last_row.min(offset as i128);
            let last = last_row.max(offset as i128) + i128::from(size.width - 1);
            if first < 0 || last >= len as i128 {
                return Err(Error::IndexOutOfBounds { index: last.max(len as i128) as usize, len });
            }
        }
        Ok(Self { size, start: offset as isize, across: 1, down: scan_length as isize })
    }

    /// All of an image of `size`.
    pub fn whole(size: Size) -> Self {
        Self { size, start: 0, across: 1, down: size.width as isize }
    }

    /// A part of this rectangle.
    pub fn region(self, region: Rect) -> Result<Self> {
        require(Rect::from(self.size).encloses(region), "the region is not within the image")?;
        Ok(self.part(region))
    }

    #[inline]
    fn part(self, region: Rect) -> Self {
        Self { size: region.size(), start: self.index(region.x, region.y) as isize, ..self }
    }

    pub fn transformed(self, transform: Transform) -> Self {
        let Self { size, mut start, mut across, mut down } = self;
        let (reverse_x, reverse_y, swap) = transform.steps();
        if reverse_x {
            start += across * (size.width as isize - 1);
            across = -across;
        }
        if reverse_y {
            start += down * (size.height as isize - 1);
            down = -down;
        }
        if swap {
            (across, down) = (down, across);
        }
        Self { size: transform.size(size), start, across, down }
    }

    #[inline]
    pub fn index(self, x: i32, y: i32) -> usize {
        (self.start + x as isize * self.across + y as isize * self.down) as usize
    }
}

/// Pixels as `0xAARRGGBB`, and how to walk them.
#[derive(Clone, Copy)]
pub(super) struct Raster<'a> {
    pub pixels: &'a [u32],
    pub strides: Strides,
    /// If it is `Opaque`, the alpha channel is ignored.
    pub opacity: Opacity,
}

impl<'a> Raster<'a> {
    /// A region that is known to be inside it.
    #[inline]
    pub fn part(self, region: Rect) -> Self {
        Self { strides: self.strides.part(region), ..self }
    }

    /// Lays it over a block of its size.
    #[inline]
    pub fn draw_on(self, block: Block) {
        let (Strides { size, start, across, down }, opacity) = (self.strides, self.opacity);
        let rows = Rows { pixels: self.pixels, start: start as usize, stride: down };
        match across {
            1 => bulk::copy(block, rows, opacity),
            -1 => bulk::copy_mirrored(block, rows, opacity),
            _ => {
                let turned = Rows { pixels: &self.to_vec(), start: 0, stride: size.width as isize };
                bulk::copy(block, turned, opacity);
            }
        }
    }

    /// Every pixel, row by row.
    pub fn to_vec(self) -> Vec<u32> {
        let (Strides { size, across, .. }, len) = (self.strides, self.strides.size.width as usize);
        let mut pixels = Vec::with_capacity(size.area());
        for first in (0..size.height).filter(|_| size.width > 0).map(|y| self.strides.index(0, y)) {
            let pixel = |step: isize| self.pixels[first.wrapping_add_signed(step * across)];
            match across {
                1 => pixels.extend_from_slice(&self.pixels[first..first + len]),
                -1 => pixels.extend(self.pixels[first + 1 - len..=first].iter().rev()),
                _ => pixels.extend((0..len as isize).map(pixel)),
            }
        }
        pixels
    }
}
