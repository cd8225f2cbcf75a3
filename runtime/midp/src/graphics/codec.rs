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
    let header = decoder.read_header_info().map_err(unusable)?;
    let (size, is_indexed) =
        (checked_size(header.size())?, header.color_type == png::ColorType::Indexed);
    if !is_indexed {
        decoder.set_transformations(png::Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(unusable)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(unusable)?;
    if (frame.width, frame.height) != reader.info().size() {
        return Err(unusable("its first frame is not the whole picture"));
    }
    if is_indexed {
        from_indices(size, samples.chunks(frame.line_size), reader.info())
    } else {
        from_samples(size, &samples, frame.color_type.samples())
    }
}

/// An image from rows of packed palette indices. Games trim their palettes carelessly, and `png`
/// would panic on a partial colour and drop all the alphas if there are more of them than colours.
fn from_indices<'a>(
    size: Size,
    rows: impl Iterator<Item = &'a [u8]>,
    info: &png::Info,
) -> Result<Image> {
    let colors = info.palette.as_deref().ok_or_else(|| unusable("it lacks its palette"))?;
    let (colors, alphas) = (colors.as_chunks().0, info.trns.as_deref().unwrap_or_default());
    let palette: [u32; 256] = std::array::from_fn(|index| {
        let [red, green, blue] = colors.get(index).copied().unwrap_or_default();
        u32::from_be_bytes([alphas.get(index).copied().unwrap_or(u8::MAX), red, green, blue])
    });
    let (depth, mut pixels) = (info.bit_depth as usize, Vec::with_capacity(size.area()));
    for row in rows {
        let index = |bit: usize| row[bit / 8] << (bit % 8) >> (8 - depth);
        pixels.extend((0..size.width as usize).map(|x| palette[usize::from(index(x * depth))]));
    }
    Image::from_argb(size, pixels)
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
    fn pack<const N: usize>(samples: &[u8], argb: impl Fn([u8; N]) -> [u8; 4]) -> Vec<u32> {
        samples.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(argb(pixel))).collect()
    }
    let pixels = match channels {
        1 => pack(samples, |[gray]| [u8::MAX, gray, gray, gray]),
        2 => pack(samples, |[gray, alpha]| [alpha, gray, gray, gray]),
        3 => pack(samples, |[red, green, blue]| [u8::MAX, red, green, blue]),
        _ => pack(samples, |[red, green, blue, alpha]| [alpha, red, green, blue]),
    };
    Image::from_argb(size, pixels)
}

fn unusable(reason: impl Display) -> Error {
    Error::Image(reason.to_string())
}
