//! The panel's colours, and its graphs.

use candybar_midp::{Anchor, Color, Font, Graphics, Rect};

use super::HISTORY;

pub const BACKDROP: Color = Color::rgb(0x0D1220);
pub const CARD: Color = Color::rgb(0x182033);
pub const WELL: Color = Color::rgb(0x101726);
pub const RULE: Color = Color::rgb(0x27324B);
pub const TEXT: Color = Color::rgb(0xE8EDF7);
pub const MUTED: Color = Color::rgb(0x8E9BB5);
pub const BLUE: Color = Color::rgb(0x4C9AFF);
pub const GREEN: Color = Color::rgb(0x43D18B);
pub const AMBER: Color = Color::rgb(0xF5B74A);
pub const RED: Color = Color::rgb(0xF26D6D);

/// A graph of the readings, with the newest at the right.
pub struct Chart {
    pub area: Rect,
    /// The value at its top.
    pub top: usize,
}

impl Chart {
    /// Draws the empty graph.
    pub fn frame(&self, g: &mut Graphics) {
        g.set_color(WELL);
        g.fill_rect(self.area);
        g.set_color(RULE);
        for y in [self.area.y, self.area.center().y, self.area.bottom()] {
            g.fill_rect((self.area.x, y, self.area.width, 1));
        }
    }

    /// Draws values, newest first, as a line with the area under it shaded.
    pub fn plot(&self, g: &mut Graphics, values: impl Iterator<Item = usize>, color: Color) {
        let mut newer = None;
        for (age, value) in values.enumerate() {
            let column = self.column(age);
            let y = column.bottom() - 1 - share(value, self.top, column.height - 1);
            g.set_color(color.with_alpha(0x38));
            g.fill_rect(column.split_top(y - column.y).1);
            g.set_color(color);
            g.fill_rect((column.x, y, column.width, 1));
            let other = newer.replace(y).unwrap_or(y);
            g.fill_rect((column.right() - 1, y.min(other), 1, (y - other).abs() + 1));
        }
    }

    /// Marks a reading at the foot of the graph.
    pub fn mark(&self, g: &mut Graphics, age: usize) {
        let column = self.column(age);
        g.set_color(AMBER);
        g.fill_rect(column.split_top(column.height - 4).1);
    }

    /// Says what the top stands for.
    pub fn label(&self, g: &mut Graphics, top: &str) {
        g.set_color(MUTED);
        g.set_font(Font::with_height(11));
        g.draw_label(top, self.area.inset(3, 2), Anchor::TopLeft);
    }

    fn column(&self, age: usize) -> Rect {
        let edge = |age| self.area.right() - share(age, HISTORY, self.area.width);
        Rect { x: edge(age + 1), width: edge(age) - edge(age + 1), ..self.area }
    }
}

/// How much of `length` a part of a whole takes.
pub fn share(part: usize, whole: usize, length: i32) -> i32 {
    (part.min(whole) as f64 / whole.max(1) as f64 * f64::from(length)) as i32
}

/// A number of bytes, in the unit that suits it.
pub fn bytes(count: usize) -> String {
    let (value, unit) = match count {
        ..1024 => return format!("{count} B"),
        1024..0x10_0000 => (count as f64 / 1024.0, "KiB"),
        _ => (count as f64 / 1024.0 / 1024.0, "MiB"),
    };
    let figures = format!("{value:.*}", usize::from(value < 100.0));
    format!("{} {unit}", figures.trim_end_matches(".0"))
}
