//! Small copies of screens.

use candybar_midp::{Image, Size};

/// A smaller copy of a picture, unless the size is empty. Each pixel is the mean of those that it
/// stands for, which keeps thin lines and small text in sight.
pub fn reduced(picture: &Image, Size { width, height }: Size) -> Option<Image> {
    let span = |at: i32, from: i32, to: i32| {
        let edge = |at: i32| (i64::from(at) * i64::from(from) / i64::from(to)) as usize;
        edge(at)..edge(at + 1)
    };
    let mean = |at: i32| {
        let columns = span(at % width, picture.width(), width);
        let rows = picture.pixels().chunks(picture.width() as usize);
        let range = span(at / width, picture.height(), height);
        let (count, mut sums) = (columns.len() * range.len(), [0; 4]);
        for pixel in rows.skip(range.start).take(range.len()).flat_map(|it| &it[columns.clone()]) {
            sums.iter_mut().zip(pixel.to_be_bytes()).for_each(|(sum, it)| *sum += usize::from(it));
        }
        u32::from_be_bytes(sums.map(|sum| (sum / count.max(1)) as u8))
    };
    let pixels = (0..width * height).map(mean).collect();
    Image::from_argb((width, height), pixels).ok()
}
