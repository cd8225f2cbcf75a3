//! Reading and writing image files.

use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::Image;

impl Image {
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
