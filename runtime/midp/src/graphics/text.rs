//! Drawing strings.

use super::font::Glyph;
use crate::wide::Spot;
use crate::{Anchor, Graphics, Point, Rect, Size};

impl Graphics<'_> {
    /// Draws one line of text with its `anchor` at a point.
    pub fn draw_string(&mut self, text: &str, at: impl Into<Point>, anchor: Anchor) {
        let drawn = self.line_of_text(text, at.into(), anchor);
        self.caption(drawn, text);
    }

    /// Draws `text` wrapped to the width of `area`, and returns its height. `anchor` places the
    /// block in the area, and each line in the block.
    pub fn draw_paragraph(&mut self, text: &str, area: impl Into<Rect>, anchor: Anchor) -> i32 {
        let (area, font) = (area.into(), self.pen.font);
        let height = font.paragraph_size(text, area.width).height;
        let top = anchor.of(area).y.saturating_sub(anchor.of(Rect::new(0, 0, 0, height)).y);
        let mut line_area = Rect { y: top, height: font.height(), ..area };
        for paragraph in text.lines() {
            let mut drawn = Rect::default();
            for line in font.wrap(paragraph, area.width) {
                drawn = drawn.union(self.line_of_text(line, anchor.of(line_area), anchor));
                line_area = line_area.offset((0, font.height()));
            }
            self.caption(drawn, paragraph);
        }
        height
    }

    /// Draws one line of text at an `anchor` of `area`, shortened to fit if need be.
    pub fn draw_label(&mut self, text: &str, area: impl Into<Rect>, anchor: Anchor) {
        let area = area.into();
        self.draw_string(&self.pen.font.shorten(text, area.width), anchor.of(area), anchor);
    }

    fn caption(&mut self, drawn: Rect, text: &str) {
        if !drawn.is_empty() {
            self.captions.add(drawn.center(), text);
        }
    }

    /// Draws the glyphs, and returns the visible part of their line on the target.
    fn line_of_text(&mut self, text: &str, at: Point, anchor: Anchor) -> Rect {
        let font = self.pen.font;
        let size = Size::new(font.string_width(text), font.height());
        let corner = self.locate(at) - anchor.within(size, font.baseline());
        let Spot { x: left, y: top } = corner;
        if self.pen.visible_rows(top..top + i64::from(size.height)).is_empty() {
            return Rect::default();
        }
        let (mut x, reach) = (left, i64::from(2 * size.height));
        let is_plain_ink = font.scale() == 1 && self.pen.color.alpha() == u8::MAX;
        for glyph in text.chars().map(|character| font.glyph(character)) {
            if !self.pen.visible_columns(x - reach..x + reach).is_empty() {
                if is_plain_ink { self.stamp(glyph, x, top) } else { self.glyph(glyph, x, top) }
            }
            x += i64::from(font.advance(glyph));
        }
        if font.is_underlined() {
            let under = top + i64::from((font.baseline() + font.scale()).min(size.height - 1));
            for y in self.pen.visible_rows(under..under + i64::from(font.scale())) {
                self.fill_span(y, left..x);
            }
        }
        self.pen.visible(corner, size)
    }

    /// Draws an unscaled glyph in an opaque colour. It is clipped once, and not run by run.
    fn stamp(&mut self, glyph: Glyph, left: i64, top: i64) {
        let (font, color) = (self.pen.font, self.pen.color.to_argb());
        let columns = self.pen.visible_columns(left - 1..left + 31);
        let rows = self.pen.visible_rows(top..top + i64::from(font.height()));
        if columns.is_empty() {
            return;
        }
        let (hidden, len) = (columns.start - (left - 1), (columns.end - columns.start) as usize);
        for (row, y) in font.rows(glyph).skip((rows.start - top) as usize).zip(rows) {
            let start = (y * i64::from(self.size.width) + columns.start) as usize;
            let mut bits = row << hidden & u32::MAX << (32 - len);
            while bits != 0 {
                self.pixels[start + 31 - bits.trailing_zeros() as usize] = color;
                bits &= bits - 1;
            }
        }
    }

    /// Draws a glyph at any scale and in any colour.
    fn glyph(&mut self, glyph: Glyph, left: i64, top: i64) {
        let (font, scale) = (self.pen.font, i64::from(self.pen.font.scale()));
        for (row, y) in font.rows(glyph).zip((top..).step_by(scale as usize)) {
            for y in self.pen.visible_rows(y..y + scale) {
                let (mut bits, mut x) = (row, left - scale);
                while bits != 0 {
                    let gap = bits.leading_zeros();
                    let run = (bits << gap).leading_ones();
                    let start = x + i64::from(gap) * scale;
                    x = start + i64::from(run) * scale;
                    self.fill_span(y, start..x);
                    bits <<= gap + run;
                }
            }
        }
    }
}
