//! Images: pixels that can be drawn, and drawn on.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};
// Unlike the standard one, it can tell that it is not shared without an atomic write.
use triomphe::Arc;

use super::captions::Captions;
use super::color::Opacity;
use super::raster::Strides;
use crate::error::require;
use crate::{Color, Error, Graphics, Pen, Point, Rect, Result, Size, Transform};

/// A picture. Clones share their pixels until one of them is drawn on.
///
/// ```
/// # use candybar_midp::{Color, Image};
/// let mut image = Image::new((8, 8))?;
/// let mut g = image.graphics();
/// g.set_color(0xFF0000);
/// g.fill_rect((2, 2, 4, 4));
///
/// assert_eq!(image.pixel((0, 0)), Some(Color::WHITE));
/// assert_eq!(image.pixel((3, 3)), Some(Color::rgb(0xFF0000)));
/// # Ok::<(), candybar_midp::Error>(())
/// ```
#[derive(Clone, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Image {
    pub(super) size: Size,
    pub(super) pixels: Arc<Vec<u32>>,
    pub(super) opacity: Opacity,
    pub(super) captions: Captions,
}

impl Image {
    /// The most pixels that an image may have: 2048x2048, or the same area in another shape.
    pub const MAX_PIXELS: usize = 2048 * 2048;

    /// A white image.
    pub fn new(size: impl Into<Size>) -> Result<Self> {
        Self::filled(size, Color::WHITE)
    }

    /// An image of one colour, which may be [`Color::CLEAR`].
    pub fn filled(size: impl Into<Size>, color: Color) -> Result<Self> {
        let size = size.into();
        check_size(size)?;
        Ok(Self::assemble(size, vec![color.to_argb(); size.area()]))
    }

    /// A white image as near to `size` as an image can be, for the phone's own use.
    pub(crate) fn blank(size: Size) -> Self {
        let size = Size::new(size.width.clamp(1, 2048), size.height.clamp(1, 2048));
        Self::assemble(size, vec![Color::WHITE.to_argb(); size.area()])
    }

    /// An image of `0xAARRGGBB` pixels, row by row.
    pub fn from_argb(size: impl Into<Size>, pixels: Vec<u32>) -> Result<Self> {
        let size = size.into();
        check_size(size)?;
        require(pixels.len() == size.area(), "the number of pixels does not match the size")?;
        Ok(Self::assemble(size, pixels))
    }

    /// Pixel art: a line of text for each row. A character that `palette` lacks is clear.
    ///
    /// ```
    /// # use candybar_midp::{Color, Image};
    /// let arrow = Image::from_art(".#.\n###", &[('#', Color::BLACK)])?;
    /// assert_eq!((arrow.width(), arrow.height()), (3, 2));
    /// assert_eq!(arrow.pixel((0, 0)), Some(Color::CLEAR));
    /// # Ok::<(), candybar_midp::Error>(())
    /// ```
    pub fn from_art(art: &str, palette: &[(char, Color)]) -> Result<Self> {
        let rows: Vec<&str> = art.split_whitespace().collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        require(rows.iter().all(|row| row.chars().count() == width), "the rows differ in length")?;
        let color = |symbol: char| palette.iter().find(|(known, _)| *known == symbol);
        let pixels = rows.iter().flat_map(|row| row.chars());
        let pixels = pixels.map(|symbol| color(symbol).map_or(0, |(_, color)| color.to_argb()));
        Self::from_argb((width as i32, rows.len() as i32), pixels.collect())
    }

    fn assemble(size: Size, pixels: Vec<u32>) -> Self {
        let opacity = Opacity::of(&pixels);
        Self { size, pixels: Arc::new(pixels), opacity, captions: Captions::default() }
    }

    /// A copy of a `region` of this image, turned or mirrored.
    pub fn region(&self, region: impl Into<Rect>, transform: Transform) -> Result<Self> {
        let raster = self.view(region.into(), transform)?.raster;
        Self::from_argb(raster.strides.size, raster.to_vec())
    }

    /// A copy stretched to `size`, with each pixel taken from the nearest one here.
    pub fn scaled(&self, size: impl Into<Size>) -> Result<Self> {
        let size = size.into();
        check_size(size)?;
        let nearest = |from: i32, to: i32| {
            (0..to as usize).map(move |at| (2 * at + 1) * from as usize / (2 * to as usize))
        };
        let rows = nearest(self.height(), size.height).map(|y| y * self.width() as usize);
        let columns = || nearest(self.width(), size.width);
        let pixels = rows.flat_map(|row| columns().map(move |x| self.pixels[row + x]));
        Ok(Self::assemble(size, pixels.collect()))
    }

    /// This image, or a smaller copy that is at most `side` pixels each way.
    pub fn shrunk(&self, side: i32) -> Cow<'_, Self> {
        let longer = self.width().max(self.height());
        let scale =
            |length: i32| (i64::from(length) * i64::from(side) / i64::from(longer)).max(1) as i32;
        let smaller =
            (longer > side).then(|| self.scaled((scale(self.width()), scale(self.height()))));
        smaller.and_then(Result::ok).map_or(Cow::Borrowed(self), Cow::Owned)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Pixels across.
    pub fn width(&self) -> i32 {
        self.size.width
    }

    /// Pixels down.
    pub fn height(&self) -> i32 {
        self.size.height
    }

    /// Starts drawing on the image.
    pub fn graphics(&mut self) -> Graphics<'_> {
        Graphics::new(self, Pen::new(self.size))
    }

    /// Goes on drawing with the settings that [`Graphics::pen`] gave.
    #[inline(always)]
    pub fn graphics_with(&mut self, pen: Pen) -> Graphics<'_> {
        Graphics::new(self, pen.fitted(self.size))
    }

    /// Every pixel as `0xAARRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The bytes that its pixels take, divided among the clones that share them.
    pub fn weight(&self) -> usize {
        size_of_val(self.pixels()) / Arc::strong_count(&self.pixels)
    }

    /// The pixel at a point, unless that is outside the image.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let at = at.into();
        let index = || Strides::whole(self.size).index(at.x, at.y);
        Rect::from(self.size).contains(at).then(|| Color::argb(self.pixels[index()]))
    }

    /// Copies a `region` into `rgb`, with its rows from `offset` on and `scan_length` apart.
    pub fn get_rgb(
        &self,
        rgb: &mut [u32],
        offset: usize,
        scan_length: i32,
        region: impl Into<Rect>,
    ) -> Result<()> {
        let region = region.into();
        let (width, height) = (region.width.max(0), region.height.max(0));
        let source = Strides::whole(self.size).region(Rect { width, height, ..region })?;
        require(scan_length.unsigned_abs() >= width as u32, "the rows would overlap")?;
        let target = Strides::rows(source.size, offset, scan_length, rgb.len())?;
        for y in (0..height).filter(|_| width > 0) {
            let row = &self.pixels[source.index(0, y)..][..width as usize];
            rgb[target.index(0, y)..][..row.len()].copy_from_slice(row);
        }
        Ok(())
    }

    /// The strings that were drawn on the image and still show, in drawing order.
    pub fn text(&self) -> impl Iterator<Item = &str> {
        self.captions.iter().map(|(_, text)| text)
    }

    /// Turns each pixel black or white, as a monochrome screen does.
    pub fn make_monochrome(&mut self) {
        for pixel in Arc::make_mut(&mut self.pixels) {
            let color = Color::argb(*pixel);
            *pixel = color.monochrome().with_alpha(color.alpha()).to_argb();
        }
    }
}

pub(super) fn check_size(size: Size) -> Result<()> {
    require(size.area() > 0, "an image's width and height must be positive")?;
    if size.area() > Image::MAX_PIXELS {
        return Err(Error::Image(format!("{size} is more than {} pixels", Image::MAX_PIXELS)));
    }
    Ok(())
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.pixels, &self.captions) == (other.size, &other.pixels, &other.captions)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({})", self.size)
    }
}

/// An image as it is serialised, with its pixels as one byte string.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: Size,
    #[serde(with = "serde_bytes")]
    argb: Vec<u8>,
    /// It decides which strings the image hides, so a restored run needs the same answer.
    opacity: Opacity,
    captions: Captions,
}

impl From<Image> for Stored {
    fn from(image: Image) -> Self {
        let argb: Vec<_> = image.pixels.iter().map(|pixel| pixel.to_be_bytes()).collect();
        let argb = argb.into_flattened();
        Self { size: image.size, argb, opacity: image.opacity, captions: image.captions }
    }
}

impl TryFrom<Stored> for Image {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let pixels = stored.argb.as_chunks().0.iter().copied().map(u32::from_be_bytes);
        let image = Self::from_argb(stored.size, pixels.collect())?;
        Ok(Self { opacity: image.opacity.max(stored.opacity), captions: stored.captions, ..image })
    }
}
