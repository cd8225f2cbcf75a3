//! Drawing images and arrays of pixels.

use super::View;
use super::color::Opacity;
use super::raster::{Raster, Strides};
use crate::wide::Spot;
use crate::{Anchor, Graphics, Image, Point, Rect, Result, Size, Transform};

impl Graphics<'_> {
    /// Draws an image with its `anchor` at a point.
    pub fn draw_image(&mut self, image: &Image, at: impl Into<Point>, anchor: Anchor) {
        self.draw_view(&image.whole(), corner(at.into(), anchor, image.size()));
    }

    /// Draws a `region` of an image, turned or mirrored, with the result's `anchor` at a point.
    /// It fails if the region is not within the image.
    pub fn draw_region(
        &mut self,
        image: &Image,
        region: impl Into<Rect>,
        transform: Transform,
        at: impl Into<Point>,
        anchor: Anchor,
    ) -> Result<()> {
        let view = image.view(region.into(), transform)?;
        self.draw_view(&view, corner(at.into(), anchor, view.size()));
        Ok(())
    }

    /// Draws a view, with the strings that it shows, from a corner in the current coordinates.
    pub(crate) fn draw_view(&mut self, view: &View, corner: Spot) {
        let corner = self.locate(corner);
        let drawn = self.blit(view.raster, corner);
        for (at, text) in view.captions() {
            let at = (corner + at).saturate();
            if drawn.contains(at) {
                self.captions.add(at, text);
            }
        }
    }

    /// Fills `area` with `0xAARRGGBB` pixels, whose rows start at `offset` in `rgb` and lie
    /// `scan_length` apart. Without `process_alpha`, all of them are opaque.
    pub fn draw_rgb(
        &mut self,
        rgb: &[u32],
        offset: usize,
        scan_length: i32,
        area: impl Into<Rect>,
        process_alpha: bool,
    ) -> Result<()> {
        let area = area.into();
        let strides = Strides::rows(area.size(), offset, scan_length, rgb.len())?;
        let opacity = if process_alpha { Opacity::Graded } else { Opacity::Opaque };
        let raster = Raster { pixels: rgb, strides, opacity };
        self.blit(raster, self.locate(area.origin()));
        Ok(())
    }

    /// Draws a copy of an `area` of the target with its `anchor` at a point. The two may overlap.
    pub fn copy_area(
        &mut self,
        area: impl Into<Rect>,
        to: impl Into<Point>,
        anchor: Anchor,
    ) -> Result<()> {
        let (area, opacity) = (area.into(), self.opacity);
        let (from, size) = (self.locate(area.origin()).saturate(), area.size());
        let strides = Strides::whole(self.size).region(Rect::at(from, size))?;
        let copy = Raster { pixels: self.pixels, strides, opacity }.to_vec();
        let raster = Raster { pixels: &copy, strides: Strides::whole(size), opacity };
        self.blit(raster, self.locate(corner(to.into(), anchor, size)));
        Ok(())
    }

    /// Draws `source` from a corner on the target, and returns the area that it reached.
    #[inline]
    fn blit(&mut self, source: Raster, corner: Spot) -> Rect {
        let area = self.pen.visible(corner, source.strides.size);
        if area.is_empty() {
            return area;
        }
        if source.opacity == Opacity::Opaque {
            self.captions.cover(area);
        }
        let first = (Spot::from(area.origin()) - corner).saturate();
        source.part(Rect::at(first, area.size())).draw_on(self.block(area));
        area
    }
}

/// Where something of `size` begins, if its `anchor` is at a point.
fn corner(at: Point, anchor: Anchor, size: Size) -> Spot {
    Spot::from(at) - anchor.of(size.into())
}
