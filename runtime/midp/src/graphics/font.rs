//! The embedded pixel fonts. `fonts/README.md` describes their tables.

use serde::{Deserialize, Serialize};

/// MIDP's three sizes. [`Device::font`](crate::Device::font) turns one into a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the size")]
pub enum FontSize {
    Small,
    Medium,
    Large,
}

/// One size of glyphs, named after its em in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Face {
    Em8,
    Em10,
    Em12,
    Em16,
}

impl Face {
    #[inline]
    fn table(self, monospace: bool) -> GlyphTable {
        GlyphTable(match (self, monospace) {
            (Face::Em8, false) => include_bytes!("../../fonts/text-8.bin"),
            (Face::Em8, true) => include_bytes!("../../fonts/mono-8.bin"),
            (Face::Em10, false) => include_bytes!("../../fonts/text-10.bin"),
            (Face::Em10, true) => include_bytes!("../../fonts/mono-10.bin"),
            (Face::Em12, false) => include_bytes!("../../fonts/text-12.bin"),
            (Face::Em12, true) => include_bytes!("../../fonts/mono-12.bin"),
            (Face::Em16, false) => include_bytes!("../../fonts/text-16.bin"),
            (Face::Em16, true) => include_bytes!("../../fonts/mono-16.bin"),
        })
    }
}

#[derive(Clone, Copy)]
struct GlyphTable(&'static [u8]);

impl GlyphTable {
    fn ascent(self) -> i32 {
        self.0[0].into()
    }

    fn height(self) -> i32 {
        self.0[1].into()
    }

    #[inline]
    fn record_len(self) -> usize {
        3 + 2 * self.height() as usize
    }

    /// The table from a glyph's record on.
    #[inline]
    fn record(self, index: usize) -> &'static [u8] {
        &self.0[2 + index * self.record_len()..]
    }

    #[inline]
    fn glyph(self, index: usize) -> Glyph {
        let record = self.record(index);
        let rows = record[3..].as_chunks().0.first_chunk().expect("a table ends with padding");
        Glyph { advance: record[2].into(), rows }
    }

    fn find(self, character: char) -> Option<Glyph> {
        let code =
            |index: usize| u32::from(self.record(index)[0]) << 8 | u32::from(self.record(index)[1]);
        let (mut low, mut high) = (0, (self.0.len() - 2 - 2 * MAX_ROWS) / self.record_len());
        while high - low > 1 {
            let middle = (low + high) / 2;
            if code(middle) <= u32::from(character) { low = middle } else { high = middle }
        }
        (code(low) == u32::from(character)).then(|| self.glyph(low))
    }
}

/// No glyph has more rows, and arrays of this length vectorise well.
pub(super) const MAX_ROWS: usize = 20;

/// A character's picture, before any style.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    advance: i32,
    /// Those past the font's height are not its own.
    rows: &'static [[u8; 2]; MAX_ROWS],
}

impl Default for Glyph {
    fn default() -> Self {
        Self { advance: 0, rows: &[[0; 2]; MAX_ROWS] }
    }
}

/// A size and a style of text, for Latin, Greek, Cyrillic and Simplified Chinese.
///
/// ```
/// # use candybar_midp::{Device, FontSize};
/// let font = Device::default().font(FontSize::Medium);
/// assert!(font.bold().string_width("Snake") > font.string_width("Snake"));
///
/// let code = font.monospace();
/// assert_eq!(code.char_width('i'), code.char_width('W'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Font {
    face: Face,
    scale: u8,
    bold: bool,
    italic: bool,
    underlined: bool,
    monospace: bool,
}

impl Font {
    /// The tallest plain font whose lines are at most `height` pixels, or else the smallest font.
    pub fn with_height(height: i32) -> Self {
        let (face, scale) = match height {
            ..11 => (Face::Em8, 1),
            11..14 => (Face::Em10, 1),
            14..18 => (Face::Em12, 1),
            18..22 => (Face::Em16, 1),
            22..28 => (Face::Em10, 2),
            28..36 => (Face::Em12, 2),
            42..54 => (Face::Em12, 3),
            _ => (Face::Em16, (height / 18).min(16) as u8),
        };
        Self { face, scale, bold: false, italic: false, underlined: false, monospace: false }
    }

    /// The same in bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same in italics.
    pub fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// The same, underlined.
    pub fn underlined(self) -> Self {
        Self { underlined: true, ..self }
    }

    /// The same with all letters of one width.
    pub fn monospace(self) -> Self {
        Self { monospace: true, ..self }
    }

    /// The distance from one line to the next.
    pub fn height(self) -> i32 {
        self.face.table(false).height() * self.scale()
    }

    /// The distance from the top of a line to its baseline.
    pub fn baseline(self) -> i32 {
        self.face.table(false).ascent() * self.scale()
    }

    /// How far a character moves the next one along.
    #[inline(always)]
    pub fn char_width(self, character: char) -> i32 {
        self.advance(self.glyph(character))
    }

    /// The width of `text` on one line.
    #[inline]
    pub fn string_width(self, text: &str) -> i32 {
        text.chars().fold(0, |width, character| width.saturating_add(self.char_width(character)))
    }

    /// The side of one of the font's pixels.
    pub(super) fn scale(self) -> i32 {
        self.scale.into()
    }

    pub(super) fn is_underlined(self) -> bool {
        self.underlined
    }

    #[inline(always)]
    pub(super) fn glyph(self, character: char) -> Glyph {
        match character {
            // Every table begins with all of printable ASCII.
            ' '..='~' => self.face.table(self.monospace).glyph(character as usize - ' ' as usize),
            _ => self.search(character),
        }
    }

    fn search(self, character: char) -> Glyph {
        let character = match character {
            '\t' => ' ',
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}' => return Glyph::default(),
            _ if character.is_control() => return Glyph::default(),
            _ => character,
        };
        let text = self.face.table(false);
        let find =
            || self.face.table(self.monospace).find(character).or_else(|| text.find(character));
        find().or_else(|| text.find(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }

    pub(super) fn advance(self, glyph: Glyph) -> i32 {
        (glyph.advance + i32::from(self.bold && glyph.advance > 0)) * self.scale()
    }

    /// A glyph's rows in this style. The top bit is the column before the glyph's first.
    #[inline(always)]
    pub(super) fn rows(self, glyph: Glyph) -> [u32; MAX_ROWS] {
        let mut rows = glyph.rows.map(|row| u32::from(u16::from_be_bytes(row)) << 15);
        if self.bold {
            // Thicken each stroke, except where that would close a gap of one pixel.
            rows.iter_mut().for_each(|bits| *bits |= *bits >> 1 & !(*bits << 1));
        }
        if self.italic {
            let ascent = self.face.table(false).ascent();
            rows.iter_mut()
                .zip(0..)
                .for_each(|(bits, y)| *bits = *bits << 1 >> ((ascent + 3 - y) / 4).max(0));
        }
        rows
    }
}

impl Default for Font {
    /// The medium font of a 240x320 screen.
    fn default() -> Self {
        Self::with_height(14)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_font_is_never_taller_than_was_asked() {
        for height in 8..400 {
            assert!(Font::with_height(height).height() <= height, "{height}");
        }
    }

    #[test]
    fn every_face_has_each_script() {
        for face in [Face::Em8, Face::Em10, Face::Em12, Face::Em16] {
            for character in " ~éŁΩЖїґ€…贪吃蛇齄\u{FFFD}".chars() {
                assert!(face.table(false).find(character).is_some(), "{character} in {face:?}");
            }
            assert!(face.table(false).find('🐍').is_none());
        }
    }
}
