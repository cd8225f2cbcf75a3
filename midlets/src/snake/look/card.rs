//! A plate with a few lines on it, over the board.

use candybar_midp::{Anchor, Color, Font, Graphics, Image, Rect, Size};

pub struct Line {
    pub picture: Option<Image>,
    pub text: String,
    pub font: Font,
    pub color: Color,
    /// Whether it is left out when the card doesn't fit. The tallest go first.
    pub is_spare: bool,
}

impl Line {
    pub fn new(text: impl Into<String>, font: Font, color: Color) -> Self {
        Self { picture: None, text: text.into(), font, color, is_spare: false }
    }

    pub fn with_picture(self, picture: Option<Image>) -> Self {
        Self { picture, ..self }
    }

    pub fn spare(self) -> Self {
        Self { is_spare: true, ..self }
    }

    fn size(&self) -> Size {
        let picture = self.picture.as_ref().map(Image::size).unwrap_or_default();
        if self.text.is_empty() {
            return picture;
        }
        let width = picture.width * 4 / 3 + self.font.string_width(&self.text);
        Size::new(width, self.font.height().max(picture.height))
    }

    fn paint(&self, g: &mut Graphics, area: Rect) {
        if let Some(picture) = &self.picture {
            g.draw_image(picture, Anchor::Left.of(area), Anchor::Left);
        }
        g.set_font(self.font);
        g.set_color(self.color);
        g.draw_string(&self.text, Anchor::Right.of(area), Anchor::Right);
    }
}

pub struct Card {
    pub lines: Vec<Line>,
    pub paper: Color,
    pub edge: Color,
    /// The room between lines, if there is enough.
    pub gap: i32,
}

impl Card {
    /// Draws the card in `room`: in its middle, or at its top or its bottom.
    pub fn paint(mut self, g: &mut Graphics, room: Rect, anchor: Anchor) {
        while self.size().height > room.height {
            let spare = (0..self.lines.len()).filter(|&index| self.lines[index].is_spare);
            match spare.rev().max_by_key(|&index| self.lines[index].size().height) {
                Some(spare) => drop(self.lines.remove(spare)),
                None if self.gap > 0 => self.gap -= 1,
                None => break,
            }
        }
        let size = Size { width: self.size().width.min(room.width), ..self.size() };
        let room = room.inset(0, (2 * self.gap).min((room.height - size.height) / 2));
        let plate = Rect::at(anchor.of(room) - anchor.of(size.into()), size);
        g.set_color(self.edge);
        g.fill_round_rect(plate, (3 * self.gap + 2, 3 * self.gap + 2));
        g.set_color(self.paper);
        g.fill_round_rect(plate.inset(1, 1), (3 * self.gap, 3 * self.gap));
        let mut rest = plate.split_top(2 * self.gap + 1).1;
        for line in &self.lines {
            line.paint(g, rest.split_top(line.size().height).0.centered(line.size()));
            rest = rest.split_top(line.size().height + self.gap).1;
        }
    }

    fn size(&self) -> Size {
        let sizes = || self.lines.iter().map(Line::size);
        let width = sizes().map(|size| size.width).max().unwrap_or(0) + 6 * self.gap + 6;
        Size::new(width, sizes().map(|size| size.height + self.gap).sum::<i32>() + 3 * self.gap + 2)
    }
}
