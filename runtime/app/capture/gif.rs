//! Writing frames as a GIF. Each holds only what has changed, in a palette of its own.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::Result;
use candybar_midp::{Rect, Size};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The index of a pixel that stays as it was. The colours follow it.
const UNCHANGED: u8 = 0;
const COLORS: usize = 255;
/// The quantiser learns from one pixel in so many.
const SAMPLING: i32 = 20;

pub struct Writer {
    encoder: Encoder<BufWriter<File>>,
    width: usize,
    /// The last frame's pixels. No screen's are clear, as they are at first.
    shown: Vec<u32>,
}

impl Writer {
    pub fn new(file: File, size: Size) -> Result<Self> {
        let mut encoder =
            Encoder::new(BufWriter::new(file), size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, width: size.width as usize, shown: vec![0; size.area()] })
    }

    /// Adds a frame that shows for so many hundredths of a second.
    pub fn add(&mut self, pixels: &[u32], mut ticks: u64) -> Result<()> {
        // A frame can last 11 minutes, so empty ones follow it for the rest of a longer time.
        while ticks > 0 {
            let delay = ticks.min(u16::MAX.into());
            self.encoder.write_frame(&Frame { delay: delay as u16, ..self.changes(pixels) })?;
            self.shown.copy_from_slice(pixels);
            ticks -= delay;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn changes(&self, pixels: &[u32]) -> Frame<'static> {
        let rows = || pixels.chunks(self.width).zip(self.shown.chunks(self.width));
        let spans = rows().zip(0..).filter_map(|((new, old), y)| {
            let differs = |(new, old)| new != old;
            let left = new.iter().zip(old).position(differs)?;
            let right = new.iter().zip(old).rposition(differs)?;
            Some(Rect::new(left as i32, y, (right + 1 - left) as i32, 1))
        });
        let area = spans.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let columns = area.x as usize..area.right() as usize;
        let changes: Vec<Option<u32>> = (rows().take(area.bottom() as usize).skip(area.y as usize))
            .flat_map(|(new, old)| new[columns.clone()].iter().zip(&old[columns.clone()]))
            .map(|(new, old)| (new != old).then_some(*new))
            .collect();
        let (palette, indices) = exact(&changes).unwrap_or_else(|| quantised(&changes));
        Frame {
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([vec![0; 3], palette].concat()),
            buffer: indices.into(),
            ..Frame::default()
        }
    }
}

fn rgba(pixel: u32) -> [u8; 4] {
    pixel.rotate_left(8).to_be_bytes()
}

/// Each pixel's index, unless `place` has no room for its colour. That is asked once for each.
fn index(changes: &[Option<u32>], mut place: impl FnMut(u32) -> Option<usize>) -> Option<Vec<u8>> {
    let (mut known, mut indices) = (HashMap::new(), Vec::with_capacity(changes.len()));
    for run in changes.chunk_by(PartialEq::eq) {
        let index = match run[0] {
            Some(color) => (*known.entry(color).or_insert_with(|| place(color)))? as u8 + 1,
            None => UNCHANGED,
        };
        indices.resize(indices.len() + run.len(), index);
    }
    Some(indices)
}

/// A palette of the very colours and the pixels' indices, if there are few enough.
fn exact(changes: &[Option<u32>]) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut palette = Vec::new();
    let indices = index(changes, |color| {
        palette.extend(&rgba(color)[..3]);
        Some(palette.len() / 3 - 1).filter(|&place| place < COLORS)
    })?;
    Some((palette, indices))
}

fn quantised(changes: &[Option<u32>]) -> (Vec<u8>, Vec<u8>) {
    let bytes: Vec<u8> = changes.iter().flatten().copied().flat_map(rgba).collect();
    // A small area has too few pixels to leave any out.
    let sampling = (bytes.len() as i32 / 4 / 2000).clamp(1, SAMPLING);
    let quantiser = NeuQuant::new(sampling, COLORS, &bytes);
    let indices = index(changes, |color| Some(quantiser.index_of(&rgba(color))));
    (quantiser.color_map_rgb(), indices.unwrap_or_default())
}
