//! Colours, and laying one over another.

use serde::{Deserialize, Serialize};

pub(super) const OPAQUE: u32 = 0xFF00_0000;

/// The most that some pixels may need of blending. The less they need, the faster they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Opacity {
    /// Each pixel is opaque.
    Opaque,
    /// Each is opaque or clear.
    Masked,
    /// Each may have any alpha.
    Graded,
}

impl Opacity {
    pub fn of(pixels: &[u32]) -> Self {
        // An alpha is 00 or FF if all its bits equal the top one.
        let spread = |pixel: u32| (pixel as i32 >> 31) as u32;
        let (common, odd) = pixels.iter().fold((OPAQUE, 0), |(common, odd), &pixel| {
            (common & pixel, odd | pixel ^ spread(pixel))
        });
        match (common, odd & OPAQUE) {
            (OPAQUE, _) => Self::Opaque,
            (_, 0) => Self::Masked,
            _ => Self::Graded,
        }
    }
}

/// A colour with opacity. A plain `0xRRGGBB` converts to an opaque one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Color(u32);

impl Color {
    /// Opaque black.
    pub const BLACK: Color = Color::rgb(0);
    /// Opaque white.
    pub const WHITE: Color = Color::rgb(0xFF_FFFF);
    /// No colour at all.
    pub const CLEAR: Color = Color(0);

    /// The opaque colour `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb | OPAQUE)
    }

    /// The colour `0xAARRGGBB`, where an alpha of `FF` is opaque.
    pub const fn argb(argb: u32) -> Self {
        Self(argb)
    }

    /// The colour as `0xAARRGGBB`.
    pub const fn to_argb(self) -> u32 {
        self.0
    }

    /// The opacity, from 0 to 255.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The same colour with another opacity.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !OPAQUE | (alpha as u32) << 24)
    }

    /// The brightness, from 0 to 255.
    pub const fn gray(self) -> u8 {
        let [_, red, green, blue] = self.0.to_be_bytes();
        ((red as u32 * 77 + green as u32 * 150 + blue as u32 * 29) >> 8) as u8
    }

    /// Black or white, whichever a monochrome screen shows for this colour.
    pub const fn monochrome(self) -> Self {
        if self.gray() < 128 { Self::BLACK } else { Self::WHITE }
    }

    /// What shows when this colour is laid over `below`.
    pub fn over(self, below: Color) -> Color {
        let (alpha, below_alpha) = (u32::from(self.alpha()), u32::from(below.alpha()));
        let sum = alpha + (below_alpha * (255 - alpha) + 127) / 255;
        if sum == 0 {
            return below;
        }
        let share = self.with_alpha(((alpha * 255 + sum / 2) / sum) as u8);
        Self(over_opaque(share.0, below.0)).with_alpha(sum as u8)
    }
}

impl From<u32> for Color {
    fn from(rgb: u32) -> Self {
        Self::rgb(rgb)
    }
}

/// [`Color::over`] for an opaque pixel below. It has no branch, so loops over it vectorise.
#[inline(always)]
pub(super) fn over_opaque(above: u32, below: u32) -> u32 {
    const LANES: u32 = 0x00FF_00FF;
    let alpha = above >> 24;
    // Two channels at once, each divided by 255 and rounded.
    let mix = |above: u32, below: u32| {
        let sum = (above & LANES).wrapping_mul(alpha) + (below & LANES).wrapping_mul(255 - alpha);
        let sum = sum + 0x0080_0080;
        (sum + (sum >> 8 & LANES)) >> 8 & LANES
    };
    OPAQUE | mix(above >> 8, below >> 8) << 8 | mix(above, below)
}
