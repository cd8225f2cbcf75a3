//! A part of an image, turned or mirrored: what is drawn, and what collides.

use super::raster::{Raster, Strides};
use crate::wide::Spot;
use crate::{Image, Point, Rect, Result, Size, Transform};

/// A region that is known to be within its image.
pub(crate) struct View<'a> {
    image: &'a Image,
    region: Rect,
    transform: Transform,
    pub(super) raster: Raster<'a>,
}

impl Image {
    #[inline]
    pub(crate) fn view(&self, region: Rect, transform: Transform) -> Result<View<'_>> {
        let strides = Strides::whole(self.size).region(region)?.transformed(transform);
        let raster = Raster { pixels: &self.pixels, strides, opacity: self.opacity };
        Ok(View { image: self, region, transform, raster })
    }

    pub(crate) fn whole(&self) -> View<'_> {
        self.view(self.size.into(), Transform::None).expect("an image encloses itself")
    }
}

impl View<'_> {
    /// The size after the transform.
    pub fn size(&self) -> Size {
        self.raster.strides.size
    }

    /// Whether a pixel, which is inside the view, is not wholly clear.
    #[inline]
    pub fn shows(&self, pixel: Spot) -> bool {
        self.raster.pixels[self.raster.strides.index(pixel.x as i32, pixel.y as i32)] >> 24 != 0
    }

    /// The strings that it shows, and where in it they are.
    pub(super) fn captions(&self) -> impl Iterator<Item = (Point, &str)> {
        let Self { image, region, transform, .. } = *self;
        let inside = image.captions.iter().filter(move |(at, _)| region.contains(*at));
        inside.map(move |(at, text)| (transform.pixel(at - region.origin(), region.size()), text))
    }
}
