//! A skin in a window: its pixels, and what is under the pointer.

use std::collections::{BTreeMap, BTreeSet};

use candybar_midp::{Color, Image, Key, Point, Rect, Size};
use resvg::tiny_skia::{Pixmap, Transform};

use crate::Skin;
use crate::scaler::Scaler;

/// A scale is rounded down to a whole number if that keeps this much of the size.
const SNAP: f32 = 0.84;
/// What the backlight's being off does to the screen.
const UNLIT: Color = Color::argb(0xA000_0000);

/// What is at a point of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// A key.
    Key(Key),
    /// The screen. [`Face::to_screen`] says where on it.
    Screen,
}

/// The window's pixels that a pressed key changes.
#[derive(Default)]
struct Patch {
    area: Rect,
    /// Each one's index, and its other colour.
    pixels: Vec<(usize, u32)>,
}

/// A [`Skin`] drawn to fit a window.
pub struct Face {
    skin: Skin,
    window: Size,
    view: Transform,
    pixels: Vec<u32>,
    screen: Size,
    /// Where the screen is in the window.
    glass: Rect,
    scaler: Scaler,
    /// Made when a key is first pressed, and swapped with the window's pixels each time it moves.
    patches: BTreeMap<Key, Patch>,
    lit: BTreeSet<Key>,
    changes: Vec<Rect>,
}

/// How much to scale `size` by to fit `room`: by a whole number, where that loses little.
fn fit(size: Size, room: Size) -> f32 {
    let exact =
        (room.width as f32 / size.width as f32).min(room.height as f32 / size.height as f32);
    if exact.floor() >= exact * SNAP { exact.floor() } else { exact }
}

fn fitted(size: Size, room: Rect) -> Rect {
    let scale = fit(size, room.size());
    let side = |length: i32| (length as f32 * scale).round() as i32;
    room.centered((side(size.width), side(size.height)))
}

/// A pixmap's pixels as `0xRRGGBB`, over a backdrop.
fn flatten(pixmap: &Pixmap, backdrop: Color) -> impl Iterator<Item = u32> {
    let [_, red, green, blue] = backdrop.to_argb().to_be_bytes();
    pixmap.pixels().iter().map(move |pixel| {
        let over = |above: u8, below: u8| {
            above + (u16::from(below) * u16::from(255 - pixel.alpha()) / 255) as u8
        };
        u32::from_be_bytes([
            0,
            over(pixel.red(), red),
            over(pixel.green(), green),
            over(pixel.blue(), blue),
        ])
    })
}

impl Face {
    /// Draws a skin in the middle of a `window`, for a phone with this `screen`.
    pub fn new(skin: &Skin, window: Size, screen: Size) -> Self {
        let (size, whole) = (skin.size(screen), Rect::from(window));
        let (scale, body) = (fit(size, window), fitted(size, whole));
        let view = Transform::from_scale(scale, scale).post_translate(body.x as f32, body.y as f32);
        let picture = skin.artwork.as_ref().and_then(|artwork| artwork.render(view, whole, false));
        let pixels = match picture {
            Some(picture) => flatten(&picture, skin.backdrop).collect(),
            None => vec![skin.backdrop.to_argb(); window.area()],
        };
        let room = skin.artwork.as_ref().map_or(whole, |artwork| artwork.screen(view));
        let glass = fitted(screen, room.intersection(whole));
        let scaler = Scaler::new(screen, glass.size());
        Self {
            skin: skin.clone(),
            window,
            view,
            pixels,
            screen,
            glass,
            scaler,
            patches: BTreeMap::new(),
            lit: BTreeSet::new(),
            changes: Vec::new(),
        }
    }

    /// The window's size.
    pub fn size(&self) -> Size {
        self.window
    }

    /// The window's pixels as `0xRRGGBB`, row by row. The top byte means nothing.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The areas whose pixels have changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Rect> {
        std::mem::take(&mut self.changes)
    }

    /// Shows a frame on the screen, with the backlight on or off.
    pub fn show(&mut self, frame: &Image, is_backlit: bool) {
        if frame.size() != self.screen {
            return;
        }
        let lcd = self.skin.lcd;
        let seams = lcd
            .filter(|lcd| lcd.grid && self.glass.width * 2 >= self.screen.width * 5)
            .map(|_| self.scaler.seams());
        let shades: Vec<u32> = (0..=255)
            .filter_map(|gray| {
                lcd.map(|lcd| lcd.paper.0.with_alpha(gray).over(lcd.ink.0).to_argb())
            })
            .collect();
        let (pixels, stride, glass) = (&mut self.pixels, self.window.width as usize, self.glass);
        let (mut tinted, mut changed) = (Vec::new(), Rect::default());
        self.scaler.scale(frame.pixels(), |y, scaled| {
            let mut source = scaled;
            if lcd.is_some() || !is_backlit {
                tinted.clear();
                tinted.extend(scaled.iter().enumerate().map(|(x, &pixel)| {
                    let gray = usize::from(Color::rgb(pixel).gray());
                    // Between the cells, both ink and paper fade a little towards each other.
                    let is_seam =
                        seams.as_ref().is_some_and(|[columns, rows]| columns[x] || rows[y]);
                    let shade = shades.get(if is_seam { 36 + gray * 205 / 255 } else { gray });
                    let lit = shade.copied().unwrap_or(pixel);
                    if is_backlit { lit } else { UNLIT.over(Color::rgb(lit)).to_argb() }
                }));
                source = &tinted;
            }
            let line = Rect::new(glass.x, glass.y + y as i32, glass.width, 1);
            let row = &mut pixels[line.y as usize * stride + line.x as usize..][..source.len()];
            if row != source {
                row.copy_from_slice(source);
                changed = changed.union(line);
            }
        });
        self.changes.extend((!changed.is_empty()).then_some(changed));
    }

    /// Lights these keys and no others.
    pub fn light(&mut self, keys: BTreeSet<Key>) {
        for &key in keys.symmetric_difference(&self.lit) {
            let mut patch =
                self.patches.remove(&key).or_else(|| self.patch(key)).unwrap_or_default();
            for (index, color) in &mut patch.pixels {
                std::mem::swap(&mut self.pixels[*index], color);
            }
            self.changes.push(patch.area);
            self.patches.insert(key, patch);
        }
        self.lit = keys;
    }

    fn patch(&self, key: Key) -> Option<Patch> {
        let artwork = self.skin.artwork.as_ref()?;
        let area = artwork.key_area(key, self.view)?.intersection(self.window.into());
        let picture = artwork.render(self.view, area, true)?;
        let points = (area.y..area.bottom())
            .flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        let pixels =
            points.zip(flatten(&picture, self.skin.backdrop)).zip(artwork.keys_in(area, self.view));
        let own = pixels.filter(|&((at, _), owner)| owner == Some(key) && !self.glass.contains(at));
        let pixels =
            own.map(|((at, color), _)| ((at.y * self.window.width + at.x) as usize, color));
        Some(Patch { area, pixels: pixels.collect() })
    }

    /// What is at a pixel of the window.
    pub fn hit(&self, at: Point) -> Option<Hit> {
        if self.glass.contains(at) {
            return Some(Hit::Screen);
        }
        self.skin.artwork.as_ref()?.keys_in(Rect::at(at, (1, 1)), self.view)[0].map(Hit::Key)
    }

    /// The pixel of the phone's screen that is nearest to a pixel of the window.
    pub fn to_screen(&self, at: Point) -> Point {
        let at = at - self.glass.origin();
        let scale = |at: i32, from: i32, to: i32| at.min(from - 1).max(0) * to / from.max(1);
        Point::new(
            scale(at.x, self.glass.width, self.screen.width),
            scale(at.y, self.glass.height, self.screen.height),
        )
    }
}
