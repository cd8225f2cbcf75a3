//! A rectangle of someone else's pixels, read in any direction.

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
        Ok(Self { size: region.size(), start: self.index(region.x, region.y) as isize, ..self })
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

impl Raster<'_> {
    /// The `len` pixels to the right of `x`, `y`, gathered in `scratch` unless they lie in order.
    #[inline]
    pub fn row<'r>(&'r self, x: i32, y: i32, len: usize, scratch: &'r mut Vec<u32>) -> &'r [u32] {
        let (first, across) = (self.strides.index(x, y), self.strides.across);
        if across == 1 {
            return &self.pixels[first..first + len];
        }
        scratch.clear();
        if across == -1 {
            scratch.extend(self.pixels[first + 1 - len..=first].iter().rev());
        } else {
            let index = |step: isize| first.wrapping_add_signed(step * across);
            scratch.extend((0..len as isize).map(|step| self.pixels[index(step)]));
        }
        scratch
    }

    pub fn to_vec(self) -> Vec<u32> {
        let size = self.strides.size;
        let (mut pixels, mut scratch) = (Vec::with_capacity(size.area()), Vec::new());
        for y in (0..size.height).filter(|_| size.width > 0) {
            pixels.extend_from_slice(self.row(0, y, size.width as usize, &mut scratch));
        }
        pixels
    }
}
