//! Image files: every kind that should decode, and damage that must do no harm.

use candybar_midp::{Color, Error, Image};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::memory::largest_allocation;
use crate::support::{damaged, seeded};

const BASELINE: &[u8] = include_bytes!("../samples/baseline.jpg");
const PROGRESSIVE: &[u8] = include_bytes!("../samples/progressive.jpg");
const GRAY: &[u8] = include_bytes!("../samples/gray.jpg");
const GIF: &[u8] = include_bytes!("../samples/holed.gif");

/// PNG's colour types, each with its number of channels.
type Kind = (u8, usize);
const GRAYS: Kind = (0, 1);
const RGB: Kind = (2, 3);
const INDEXED: Kind = (3, 1);
const GRAYS_ALPHA: Kind = (4, 2);
const RGB_ALPHA: Kind = (6, 4);

/// A PNG file's contents. The library's encoder writes only one kind, so this writes its own.
#[derive(Clone, Debug)]
struct Png {
    kind: Kind,
    depth: u8,
    width: usize,
    samples: Vec<u16>,
    interlaced: bool,
    /// Whether a `tRNS` chunk makes the first pixel's colour clear, or gives the palette alphas.
    keyed: bool,
}

impl Png {
    fn pixels(&self) -> Vec<&[u16]> {
        self.samples.chunks(self.kind.1).collect()
    }

    fn scanlines(&self) -> Vec<u8> {
        let adam7 = [
            (0, 0, 8, 8),
            (4, 0, 8, 8),
            (0, 4, 4, 8),
            (2, 0, 4, 4),
            (0, 2, 2, 4),
            (1, 0, 2, 2),
            (0, 1, 1, 2),
        ];
        let passes = if self.interlaced { &adam7[..] } else { &[(0, 0, 1, 1)] };
        let mut lines = Vec::new();
        for &(left, top, across, down) in passes.iter().filter(|pass| pass.0 < self.width) {
            for row in self.pixels().chunks(self.width).skip(top).step_by(down) {
                let samples = row[left..].iter().step_by(across).copied().flatten();
                let bits = samples
                    .flat_map(|sample| (0..self.depth).rev().map(move |bit| sample >> bit & 1));
                let byte = |bits: &[u16]| {
                    bits.iter().zip((0..8).rev()).map(|(bit, at)| (bit << at) as u8).sum::<u8>()
                };
                lines.push(0);
                lines.extend(bits.collect::<Vec<_>>().chunks(8).map(byte));
            }
        }
        lines
    }

    /// The file, uncompressed and with every checksum wrong.
    fn file(&self) -> Vec<u8> {
        let chunk = |name: &[u8], body: &[u8]| {
            [&(body.len() as u32).to_be_bytes(), name, body, &[0; 4]].concat()
        };
        let [width, height] =
            [self.width, self.pixels().len() / self.width].map(|side| (side as u32).to_be_bytes());
        let format = [self.depth, self.kind.0, 0, 0, self.interlaced.into()];
        let mut file =
            [&b"\x89PNG\r\n\x1A\n"[..], &chunk(b"IHDR", &[&width[..], &height, &format].concat())]
                .concat();
        let mut key: Vec<u8> =
            self.pixels()[0].iter().flat_map(|sample| sample.to_be_bytes()).collect();
        if self.kind == INDEXED {
            let palette =
                (0..1 << self.depth).flat_map(|index: u32| [index as u8, !index as u8, 9]);
            file.extend(chunk(b"PLTE", &palette.collect::<Vec<_>>()));
            key = vec![77];
        }
        if self.keyed {
            file.extend(chunk(b"tRNS", &key));
        }
        let lines = self.scanlines();
        let [len, complement] = [lines.len() as u16, !(lines.len() as u16)].map(u16::to_le_bytes);
        file.extend(chunk(
            b"IDAT",
            &[&[0x78, 1, 1][..], &len, &complement, &lines, &[0; 4]].concat(),
        ));
        [file, chunk(b"IEND", &[])].concat()
    }

    fn argb(&self, pixel: &[u16]) -> u32 {
        let level = |at: usize| match self.depth {
            16 => (pixel[at] >> 8) as u8,
            depth => (pixel[at] * 255 / ((1 << depth) - 1)) as u8,
        };
        let alpha = if self.keyed && pixel == self.pixels()[0] { 0 } else { 255 };
        u32::from_be_bytes(match (self.kind, pixel[0] as u8) {
            (INDEXED, index) => [if self.keyed && index == 0 { 77 } else { 255 }, index, !index, 9],
            (GRAYS, _) => [alpha, level(0), level(0), level(0)],
            (GRAYS_ALPHA, _) => [level(1), level(0), level(0), level(0)],
            (RGB, _) => [alpha, level(0), level(1), level(2)],
            _ => [level(3), level(0), level(1), level(2)],
        })
    }
}

fn png() -> impl Strategy<Value = Png> {
    let shallow =
        [GRAYS, INDEXED].into_iter().flat_map(|kind| [1, 2, 4, 8].map(|depth| (kind, depth)));
    let deep =
        [GRAYS, RGB, GRAYS_ALPHA, RGB_ALPHA].into_iter().flat_map(|kind| [(kind, 8), (kind, 16)]);
    let formats = select(shallow.chain(deep).collect::<Vec<_>>());
    (formats, 1..12_usize, 1..12_usize, any::<[bool; 2]>()).prop_flat_map(
        |((kind, depth), width, height, [interlaced, keyed])| {
            // Neighbouring values differ only in their low bits, which a key must not overlook.
            let sample = prop_oneof![0..2_u16, 0..=u16::MAX >> (16 - depth)];
            let keyed = keyed && ![GRAYS_ALPHA, RGB_ALPHA].contains(&kind);
            vec(sample, width * height * kind.1).prop_map(move |samples| Png {
                kind,
                depth,
                width,
                samples,
                interlaced,
                keyed,
            })
        },
    )
}

fn files() -> Vec<Vec<u8>> {
    let samples = (0..35).map(|sample| sample % 16).collect();
    let indexed = Png { kind: INDEXED, depth: 4, width: 7, samples, interlaced: true, keyed: true };
    let compressed = Image::decode(GIF).unwrap().to_png();
    [BASELINE, PROGRESSIVE, GRAY, GIF, &indexed.file(), &compressed].map(Vec::from).into()
}

#[track_caller]
fn assert_halves(file: &[u8], left: Color, right: Color) {
    let image = Image::decode(file).unwrap();
    assert_eq!((image.width(), image.height()), (32, 12));
    for (x, expected) in [(3, left), (28, right)] {
        let [found, wanted] =
            [image.pixel((x, 6)).unwrap(), expected].map(|c| c.to_argb().to_be_bytes());
        assert!(found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 4), "{found:?} at {x}");
    }
}

#[test]
fn baseline_progressive_and_gray_jpegs_decode() {
    assert_halves(BASELINE, Color::rgb(0xFF0000), Color::rgb(0x0000FF));
    assert_halves(PROGRESSIVE, Color::rgb(0xFF0000), Color::rgb(0x0000FF));
    assert_halves(GRAY, Color::BLACK, Color::WHITE);
}

#[test]
fn a_gif_keeps_its_transparency() {
    let image = Image::decode(GIF).unwrap();
    assert_eq!(image.pixel((3, 6)), Some(Color::rgb(0xFF0000)));
    assert_eq!(image.pixel((28, 6)).map(Color::alpha), Some(0));
}

#[test]
fn bytes_after_the_end_of_an_image_are_ignored() {
    for file in files() {
        let longer = [&file[..], b"level data", BASELINE].concat();
        assert_eq!(Image::decode(&longer), Ok(Image::decode(&file).unwrap()));
    }
}

#[test]
fn an_enormous_image_is_refused_before_its_pixels_are_allocated() {
    let jpeg_size = PROGRESSIVE.windows(2).position(|marker| marker == [0xFF, 0xC2]).unwrap() + 5;
    let png = Image::new((1, 1)).unwrap().to_png();
    let gif_frame = GIF.windows(7).position(|start| start == b",\0\0\0\0\x20\0").unwrap() + 5;
    for (file, at, size) in [
        (&png[..], 16, &[0, 0, 8, 1, 0, 0, 8, 0][..]),
        (&png, 16, &[0x7F; 8]),
        (PROGRESSIVE, jpeg_size, &[0x3F; 4]),
        (GIF, 6, &[9; 4]),
        (GIF, gif_frame, &[0xFF; 4]),
    ] {
        let file = [&file[..at], size, &file[at + size.len()..]].concat();
        let (decoded, largest) = largest_allocation(|| Image::decode(&file));
        assert!(matches!(decoded, Err(Error::Image(_))), "{decoded:?}");
        assert!(largest < 1 << 20, "{largest} bytes");
    }
}

#[test]
fn a_palette_that_was_cut_short_keeps_its_colours_and_its_alphas() {
    let file = Png {
        kind: INDEXED,
        depth: 1,
        width: 2,
        samples: vec![0, 1],
        interlaced: false,
        keyed: true,
    }
    .file();
    let chunks = b"\0\0\0\x04PLTE\x11\x22\x33\x44sum?\0\0\0\x03tRNS\x80\0\0sum?";
    let image = Image::decode(&[&file[..33], chunks, &file[64..]].concat()).unwrap();
    assert_eq!(image.pixels(), [0x8011_2233, 0]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_png_colour_type_and_depth_decodes_despite_its_checksums(png in png()) {
        let expected = png.pixels().into_iter().map(|pixel| png.argb(pixel)).collect();
        let size = (png.width as i32, (png.pixels().len() / png.width) as i32);
        let (decoded, expected) = (Image::decode(&png.file())?, Image::from_argb(size, expected)?);
        prop_assert_eq!((decoded.size(), decoded.pixels()), (expected.size(), expected.pixels()));
    }

    #[test]
    fn a_damaged_image_is_an_image_or_an_image_error(file in damaged(files())) {
        let (decoded, largest) = largest_allocation(|| Image::decode(&file));
        prop_assert!(matches!(decoded, Ok(_) | Err(Error::Image(_))), "{decoded:?}");
        prop_assert!(largest <= 8 * Image::MAX_PIXELS, "{largest} bytes");
    }
}
