//! Drawing strings.

use multiversion::multiversion;

use super::bulk::{self, Stencil};
use super::font::{Glyph, MAX_ROWS};
use crate::wide::Spot;
use crate::{Anchor, Graphics, Point, Rect, Size};

impl Graphics<'_> {
    /// Draws one line of text with its `anchor` at a point.
    pub fn draw_string(&mut self, text: &str, at: impl Into<Point>, anchor: Anchor) {
        let drawn = line_of_text(self, text, at.into(), anchor);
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
                drawn = drawn.union(line_of_text(self, line, anchor.of(line_area), anchor));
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
    #[inline(always)]
    fn draw_glyphs(&mut self, text: &str, at: Point, anchor: Anchor) -> Rect {
        let font = self.pen.font;
        let size = Size::new(font.string_width(text), font.height());
        let corner = self.locate(at) - anchor.within(size, font.baseline());
        let Spot { x: left, y: top } = corner;
        if self.pen.visible_rows(top..top + i64::from(size.height)).is_empty() {
            return Rect::default();
        }
        let (mut x, reach) = (left, i64::from(2 * size.height));
        // Glyphs gather as bits in the 64 columns from `ink_left` on, which are drawn 32 at a time.
        let (mut ink, mut ink_left) = ([[0; MAX_ROWS]; 2], left - 1);
        let clip = self.pen.visible_columns(i64::MIN..i64::MAX);
        for glyph in text.chars().map(|character| font.glyph(character)) {
            if x - ink_left > 32 {
                self.stamp(&ink[0], ink_left, top);
                (ink, ink_left) = ([ink[1], [0; MAX_ROWS]], ink_left + 32);
            }
            let is_near = (clip.start - reach..clip.end + reach).contains(&x);
            if is_near && font.scale() == 1 {
                let (rows, offset) = (font.rows(glyph), x - 1 - ink_left);
                for (y, row) in rows.into_iter().enumerate() {
                    ink[0][y] |= row >> offset;
                    ink[1][y] |= row << 1 << (31 - offset);
                }
            } else if is_near {
                self.scaled_glyph(glyph, x, top);
            }
            x += i64::from(font.advance(glyph));
        }
        self.stamp(&ink[0], ink_left, top);
        self.stamp(&ink[1], ink_left + 32, top);
        if font.is_underlined() {
            let under = top + i64::from((font.baseline() + font.scale()).min(size.height - 1));
            for y in self.pen.visible_rows(under..under + i64::from(font.scale())) {
                self.fill_span(y, left..x);
            }
        }
        self.pen.visible(corner, size)
    }

    /// Draws 32 columns of a line of text.
    fn stamp(&mut self, ink: &[u32; MAX_ROWS], left: i64, top: i64) {
        let rows = &ink[..MAX_ROWS.min(self.pen.font.height() as usize)];
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return };
        let first = rows.iter().position(|&row| row != 0).unwrap_or(last);
        let size = Size::new(32, (last + 1 - first) as i32);
        let (area, color) =
            (self.pen.visible(Spot { x: left, y: top + first as i64 }, size), self.pen.color);
        if !area.is_empty() {
            let (rows, hidden) =
                (&rows[(i64::from(area.y) - top) as usize..], i64::from(area.x) - left);
            bulk::stencil(self.block(area), Stencil { rows, hidden: hidden as usize, color });
        }
    }

    /// Draws a glyph whose pixels are larger than the screen's.
    fn scaled_glyph(&mut self, glyph: Glyph, left: i64, top: i64) {
        let (font, scale) = (self.pen.font, i64::from(self.pen.font.scale()));
        let tops = (top..top + i64::from(font.height())).step_by(scale as usize);
        for (row, y) in font.rows(glyph).into_iter().zip(tops) {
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

/// [`Graphics::draw_glyphs`], compiled for wider instructions too.
#[multiversion(targets("x86_64+avx2"))]
fn line_of_text(g: &mut Graphics, text: &str, at: Point, anchor: Anchor) -> Rect {
    g.draw_glyphs(text, at, anchor)
}
