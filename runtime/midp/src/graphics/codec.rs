//! Reading and writing image files.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, Limits,
};

use super::image::check_size;
use crate::{Error, Image, Result, Size};

/// What a decoder may allocate: the largest image, and a GIF frame of that size beside it.
const DECODER_BYTES: usize = 8 * Image::MAX_PIXELS;

impl Image {
    /// Reads a PNG file, a JPEG file or the first frame of a GIF file. The bytes decide which it
    /// is, and any after the image's end are ignored.
    ///
    /// It fails with [`Error::Image`] if the file is damaged or has more than
    /// [`MAX_PIXELS`](Self::MAX_PIXELS). Wrong PNG checksums are forgiven, since games change a
    /// file's palette in memory and phones did not mind.
    ///
    /// ```
    /// # use candybar_midp::{Color, Image};
    /// let image = Image::filled((3, 2), Color::argb(0x80FF_0000))?;
    /// assert_eq!(Image::decode(&image.to_png())?, image);
    /// assert!(Image::decode(b"not a picture").is_err());
    /// # Ok::<(), candybar_midp::Error>(())
    /// ```
    pub fn decode(file: &[u8]) -> Result<Self> {
        match image::guess_format(file) {
            Ok(ImageFormat::Png) => decode_png(file),
            Ok(format @ (ImageFormat::Jpeg | ImageFormat::Gif)) => decode_as(format, file),
            _ => Err(unusable("it is not a PNG, JPEG or GIF file")),
        }
    }

    /// The image as a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let rgba: Vec<u8> =
            self.pixels.iter().flat_map(|p| p.rotate_left(8).to_be_bytes()).collect();
        let (width, height) = (self.width() as u32, self.height() as u32);
        let mut file = Cursor::new(Vec::new());
        PngEncoder::new(&mut file)
            .write_image(&rgba, width, height, ExtendedColorType::Rgba8)
            .expect("an image has a size that PNG allows, and memory takes every write");
        file.into_inner()
    }
}

/// This uses `png` itself, because `image` can't be told to ignore checksums.
fn decode_png(file: &[u8]) -> Result<Image> {
    let limits = png::Limits { bytes: DECODER_BYTES };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), limits);
    decoder.ignore_checksums(true);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let size = checked_size(decoder.read_header_info().map_err(unusable)?.size())?;
    let mut reader = decoder.read_info().map_err(unusable)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; size.area() * channels];
    reader.next_frame(&mut samples).map_err(unusable)?;
    from_samples(size, &samples, channels)
}

fn decode_as(format: ImageFormat, file: &[u8]) -> Result<Image> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(file), format), Limits::default());
    limits.max_alloc = Some(DECODER_BYTES as u64);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(unusable)?;
    let size = checked_size(decoder.dimensions())?;
    let decoded = DynamicImage::from_decoder(decoder).map_err(unusable)?;
    from_samples(size, decoded.as_bytes(), decoded.color().channel_count().into())
}

/// The size that a header states, if an image can have it.
fn checked_size((width, height): (u32, u32)) -> Result<Size> {
    let side = |side: u32| i32::try_from(side).unwrap_or(i32::MAX);
    let size = Size::new(side(width), side(height));
    if size.area() == 0 {
        return Err(unusable("it has no pixels"));
    }
    check_size(size).map(|()| size)
}

/// An image from a byte for each of one to four channels.
fn from_samples(size: Size, samples: &[u8], channels: usize) -> Result<Image> {
    let pixels = samples.chunks_exact(channels).map(|pixel| match *pixel {
        [gray] => [u8::MAX, gray, gray, gray],
        [gray, alpha] => [alpha, gray, gray, gray],
        [red, green, blue] => [u8::MAX, red, green, blue],
        _ => [pixel[3], pixel[0], pixel[1], pixel[2]],
    });
    Image::from_argb(size, pixels.map(u32::from_be_bytes).collect())
}

fn unusable(reason: impl Display) -> Error {
    Error::Image(reason.to_string())
}
