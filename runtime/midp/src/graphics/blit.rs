//! Drawing images and arrays of pixels.

use super::blend;
use super::color::OPAQUE;
use super::raster::{Raster, Strides};
use crate::{Anchor, Graphics, Image, Point, Rect, Result, Size, Transform};

impl Graphics<'_> {
    /// Draws an image with its `anchor` at a point.
    pub fn draw_image(&mut self, image: &Image, at: impl Into<Point>, anchor: Anchor) {
        let whole = self.draw_region(image, image.size(), Transform::None, at, anchor);
        debug_assert!(whole.is_ok(), "an image encloses itself");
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
        let region = region.into();
        let raster = image.raster(region, transform)?;
        let (x, y) = self.corner(at.into(), anchor, raster.strides.size);
        let drawn = self.blit(raster, (x, y));
        for (at, text) in image.captions.iter().filter(|(at, _)| region.contains(*at)) {
            let at = transform.pixel(at - region.origin(), region.size()) + (x as i32, y as i32);
            if drawn.contains(at) {
                self.captions.add(at, text);
            }
        }
        Ok(())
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
        let raster = Raster { pixels: rgb, strides, opaque: !process_alpha };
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
        let strides = Strides::whole(self.size).region(area.into().offset(self.pen.origin))?;
        let (size, opaque) = (strides.size, self.opaque);
        let copy = Raster { pixels: self.pixels, strides, opaque }.to_vec();
        let raster = Raster { pixels: &copy, strides: Strides::whole(size), opaque };
        self.blit(raster, self.corner(to.into(), anchor, size));
        Ok(())
    }

    /// Where on the target something of `size` begins, if its `anchor` is at a point.
    fn corner(&self, at: Point, anchor: Anchor, size: Size) -> (i64, i64) {
        let ((x, y), offset) = (self.locate(at), anchor.of(size.into()));
        (x - i64::from(offset.x), y - i64::from(offset.y))
    }

    /// Draws `source` from a corner on the target, and returns the area that it reached.
    fn blit(&mut self, source: Raster, (left, top): (i64, i64)) -> Rect {
        let area = self.visible((left, top), source.strides.size);
        if area.is_empty() {
            return area;
        }
        if source.opaque {
            self.captions.cover(area);
        }
        let (source_x, source_y) = (i64::from(area.x) - left, i64::from(area.y) - top);
        let (target, len) = (Strides::whole(self.size), area.width as usize);
        let mut scratch = Vec::new();
        for row in 0..area.height {
            let above = source.row(source_x as i32, source_y as i32 + row, len, &mut scratch);
            let below = &mut self.pixels[target.index(area.x, area.y + row)..][..len];
            if source.opaque {
                below.iter_mut().zip(above).for_each(|(below, above)| *below = above | OPAQUE);
            } else {
                blend(below, above.iter().copied(), self.opaque);
            }
        }
        area
    }
}
