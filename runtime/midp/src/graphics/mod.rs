//! Drawing. [`Graphics`] holds the colour, font, origin and clip; its methods are in `shapes`,
//! `blit` and `text`, and all of them end in `bulk`.

mod anchor;
mod blit;
mod bulk;
mod captions;
mod codec;
mod color;
mod curves;
mod font;
mod image;
mod lines;
mod pen;
mod raster;
mod shapes;
mod text;
mod transform;
mod view;
mod wrap;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use triomphe::Arc;

pub use self::anchor::Anchor;
use self::bulk::Block;
use self::captions::Captions;
pub use self::color::Color;
use self::color::Opacity;
pub use self::font::{Font, FontSize};
pub use self::image::Image;
pub use self::pen::Pen;
pub use self::transform::Transform;
pub(crate) use self::view::View;
use crate::wide::{Area, Spot};
use crate::{Point, Rect, Size};

/// How lines and outlines are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    /// Every pixel.
    #[default]
    Solid,
    /// Every other pixel.
    Dotted,
}

/// Draws on a canvas or an [`Image`], as MIDP's `Graphics` does.
///
/// Fills cover `width` by `height` pixels. Outlines are a pixel larger each way, so
/// `draw_rect((0, 0, 0, 0))` is one pixel. Any coordinates are safe, and a call costs no more than
/// the part of it inside the clip.
///
/// ```
/// # use candybar_midp::{Anchor, Image};
/// let mut image = Image::new((96, 65))?;
/// let mut g = image.graphics();
/// g.set_color(0x2F7DF6);
/// g.fill_round_rect((8, 20, 80, 24), (12, 12));
/// g.set_color(0xFFFFFF);
/// g.draw_string("Hello", g.bounds().center(), Anchor::Center);
///
/// assert!(image.text().eq(["Hello"]));
/// # Ok::<(), candybar_midp::Error>(())
/// ```
pub struct Graphics<'a> {
    pixels: &'a mut [u32],
    size: Size,
    opacity: Opacity,
    captions: &'a mut Captions,
    pen: Pen,
}

impl<'a> Graphics<'a> {
    #[inline]
    fn new(target: &'a mut Image, pen: Pen) -> Self {
        if target.opacity == Opacity::Masked {
            // What is drawn on its clear pixels may be translucent.
            target.opacity = Opacity::Graded;
        }
        Self {
            pixels: Arc::make_mut(&mut target.pixels).as_mut_slice(),
            size: target.size,
            opacity: target.opacity,
            captions: &mut target.captions,
            pen,
        }
    }

    /// All of its settings.
    pub fn pen(&self) -> Pen {
        self.pen
    }

    /// The whole canvas or image, in the current coordinates.
    pub fn bounds(&self) -> Rect {
        Rect::at((Spot::default() - self.pen.origin).saturate(), self.size)
    }

    /// The colour that is drawn with; black at first.
    pub fn color(&self) -> Color {
        self.pen.color
    }

    /// Sets the colour: a [`Color`], or `0xRRGGBB`.
    pub fn set_color(&mut self, color: impl Into<Color>) {
        self.pen.color = color.into();
    }

    /// The font that strings are drawn in.
    pub fn font(&self) -> Font {
        self.pen.font
    }

    /// Sets the font.
    pub fn set_font(&mut self, font: Font) {
        self.pen.font = font;
    }

    /// How lines and outlines are drawn.
    pub fn stroke(&self) -> Stroke {
        self.pen.stroke
    }

    /// Sets how lines and outlines are drawn.
    pub fn set_stroke(&mut self, stroke: Stroke) {
        self.pen.stroke = stroke;
    }

    /// How far the origin has moved in all.
    pub fn translation(&self) -> Point {
        self.pen.translation()
    }

    /// Moves the origin. The clip stays where it is on the screen.
    pub fn translate(&mut self, by: impl Into<Point>) {
        self.pen.translate(by.into());
    }

    /// The area that drawing may change, in the current coordinates.
    pub fn clip(&self) -> Rect {
        self.pen.clip()
    }

    /// Replaces the clip.
    pub fn set_clip(&mut self, area: impl Into<Rect>) {
        self.pen.set_clip(area.into());
    }

    /// Narrows the clip to its part inside `area`.
    pub fn clip_rect(&mut self, area: impl Into<Rect>) {
        self.pen.clip_rect(area.into());
    }

    /// Runs `draw` with the clip narrowed to `area`, then puts back every setting.
    pub fn clipped<T>(&mut self, area: impl Into<Rect>, draw: impl FnOnce(&mut Self) -> T) -> T {
        let pen = self.pen;
        self.clip_rect(area);
        let result = draw(self);
        self.pen = pen;
        result
    }

    /// Fills all of the clip with `color`, which stays the current colour.
    pub fn clear(&mut self, color: impl Into<Color>) {
        self.set_color(color);
        self.fill_visible(self.pen.clip);
    }

    /// The clip in the current coordinates, however far the origin has moved.
    pub(crate) fn clip_area(&self) -> Area {
        Area::at(self.pen.clip_corner(), self.pen.clip.size())
    }

    /// Where a point is on the target.
    fn locate(&self, point: impl Into<Spot>) -> Spot {
        point.into() + self.pen.origin
    }

    /// Fills an area that is inside the clip.
    fn fill_visible(&mut self, area: Rect) {
        if self.pen.color.alpha() == u8::MAX {
            self.captions.cover(area);
        }
        let color = self.pen.color;
        bulk::fill(self.block(area), color);
    }

    /// Fills the visible part of `columns` in a visible row.
    #[inline(always)]
    fn fill_span(&mut self, y: i64, columns: Range<i64>) {
        self.fill_visible_span(y, self.pen.visible_columns(columns));
    }

    #[inline(always)]
    fn fill_visible_span(&mut self, y: i64, Range { start, end }: Range<i64>) {
        if start < end {
            let color = self.pen.color;
            let block = self.block(Rect::new(start as i32, y as i32, (end - start) as i32, 1));
            bulk::span(block, color);
        }
    }

    /// The pixels of an area that is inside the clip.
    #[inline(always)]
    fn block(&mut self, area: Rect) -> Block<'_> {
        let (stride, width, height) =
            (self.size.width as usize, area.width as usize, area.height as usize);
        let pixels =
            self.pixels.get_mut(area.y as usize * stride + area.x as usize..).unwrap_or_default();
        Block { pixels, stride, width, height, opacity: self.opacity }
    }
}
