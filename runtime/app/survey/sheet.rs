//! Contact sheets: each jar's name and verdict over a row of small screens.

use std::path::Path;
use std::{fs, io};

use candybar_midp::{Anchor, Color, Font, Graphics, Image, Rect, Size};
use candybar_phone::reduced;

use super::Entry;

/// The room for one screen. Those of the smallest phones fit as they are.
const SLOT: Size = Size { width: 132, height: 160 };
const SLOTS: i32 = 5;
const GAP: i32 = 4;
const MARGIN: i32 = 10;
const LINE: i32 = 16;
const CARD: Size = Size {
    width: SLOTS * (SLOT.width + GAP) - GAP + 2 * MARGIN,
    height: 2 * LINE + GAP + SLOT.height + 2 * MARGIN,
};
const COLUMNS: usize = 2;
const ROWS: usize = 6;

const BACKGROUND: u32 = 0x22262C;
const SOUND: u32 = 0x8FD694;
const UNSOUND: u32 = 0xFFB454;

/// A frame as a PNG file that fits a slot.
pub fn thumbnail(frame: &Image) -> Vec<u8> {
    let (width, height) = (frame.width() as f32, frame.height() as f32);
    let scale = (SLOT.width as f32 / width).min(SLOT.height as f32 / height).min(1.0);
    let side = |length: f32| (length * scale).round().max(1.0) as i32;
    reduced(frame, Size::new(side(width), side(height))).expect("it is not empty").to_png()
}

/// Writes `sheet-1.png` and as many more as the entries need, in place of an earlier survey's.
pub fn write_all(entries: &[Entry], folder: &Path) -> io::Result<()> {
    let mut paths = (1..).map(|number| folder.join(format!("sheet-{number}.png")));
    for (page, path) in entries.chunks(COLUMNS * ROWS).zip(&mut paths) {
        fs::write(path, sheet(page).to_png())?;
    }
    paths.take_while(|path| path.is_file()).try_for_each(fs::remove_file)
}

fn sheet(entries: &[Entry]) -> Image {
    let (columns, rows) = (entries.len().min(COLUMNS), entries.len().div_ceil(COLUMNS));
    let size = (columns as i32 * CARD.width, rows as i32 * CARD.height);
    let mut sheet = Image::filled(size, BACKGROUND.into()).expect("a full sheet fits an image");
    for (place, entry) in entries.iter().enumerate() {
        let (x, y) =
            ((place % COLUMNS) as i32 * CARD.width, (place / COLUMNS) as i32 * CARD.height);
        let area = Rect::new(x, y, CARD.width, CARD.height).inset(MARGIN, MARGIN);
        card(&mut sheet.graphics(), area, entry);
    }
    sheet
}

fn card(g: &mut Graphics, area: Rect, (name, findings): &Entry) {
    let (title, rest) = area.split_top(LINE);
    let (verdict, rest) = rest.split_top(LINE + GAP);
    g.set_font(Font::with_height(LINE));
    g.set_color(Color::WHITE);
    g.draw_label(&format!("{name}  {}", findings.screen), title, Anchor::TopLeft);
    g.set_color(if findings.is_sound() { SOUND } else { UNSOUND });
    g.draw_label(&findings.verdict(), verdict, Anchor::TopLeft);
    let pictures = findings.pictures.iter().filter_map(|png| Image::decode(png).ok());
    for (slot, picture) in (0..SLOTS).zip(pictures) {
        g.draw_image(&picture, (rest.x + slot * (SLOT.width + GAP), rest.y), Anchor::TopLeft);
    }
}
