//! The bars around a screen: its title, its ticker and the labels of the soft keys.

use super::softkeys::{SoftKey, SoftKeys};
use crate::lcdui::screen::soft_key_area;
use crate::lcdui::theme::Theme;
use crate::{Anchor, Color, Graphics, Key, Point, Rect};

/// Draws the title, with the signal on its left and a `note` or the battery on its right.
pub(super) fn title_bar(
    g: &mut Graphics,
    theme: &Theme,
    bar: Rect,
    title: &str,
    note: Option<&str>,
) {
    let ink = theme.colors.on_bar;
    g.clear(theme.colors.bar);
    theme.rule(g, bar.bottom() - 1);
    g.set_color(ink);
    let line = bar.inset(theme.margin(), 0).offset((0, -i32::from(theme.gap == 0)));
    let unit = (theme.font.height() / 7).max(1);
    let side = note.map_or(9 * unit, |note| theme.small.string_width(note)) + theme.margin();
    let has_room = theme.strong().string_width(title) <= line.width - 2 * side;
    let mut room = line;
    if let Some(note) = note {
        g.set_font(theme.small);
        g.draw_label(note, line, Anchor::Right);
        room = if has_room { line } else { line.split_left(line.width - side).0 };
    } else if has_room && !theme.is_compact() {
        battery(
            g,
            theme,
            Rect::new(line.right() - 9 * unit, line.center().y - 2 * unit, 8 * unit, 4 * unit + 1),
        );
    }
    if has_room && !theme.is_compact() {
        g.set_color(ink);
        for bars in 1..=4 {
            let height = unit * (bars + 1) - unit / 2;
            g.fill_rect((
                line.x + 2 * unit * (bars - 1),
                line.center().y + 2 * unit + 1 - height,
                unit * 3 / 2,
                height,
            ));
        }
    }
    g.set_font(theme.strong());
    g.draw_label(title, room, Anchor::Center);
}

fn battery(g: &mut Graphics, theme: &Theme, case: Rect) {
    let (ink, line) = (g.color(), theme.line);
    g.fill_rect(case);
    g.fill_rect(
        Rect::new(case.right(), case.y, case.width / 8, case.height).inset(0, case.height / 3),
    );
    g.set_color(theme.colors.bar);
    g.fill_rect(case.inset(line, line));
    let charge = case.inset(line + case.height / 8, line + case.height / 8);
    g.set_color(if theme.device.is_color() { Color::rgb(0x6EE07A) } else { ink });
    g.fill_rect(charge.split_left(charge.width * 4 / 5).0);
}

/// Draws text that has been moving left since the animation step `start`.
pub(super) fn ticker(g: &mut Graphics, theme: &Theme, band: Rect, text: &str, start: i64) {
    let text = text.replace('\n', "   ");
    let lap = i64::from(theme.small.string_width(&text)) + i64::from(band.width);
    let pace = i64::from(theme.small.height() / 5).max(1);
    // It starts in view, so that a still picture shows it.
    let travelled = ((theme.phase() - start) * pace + i64::from(band.width - theme.margin())) % lap;
    g.clear(if theme.device.is_color() { theme.colors.border } else { theme.colors.background });
    theme.rule(g, band.bottom() - 1);
    g.set_color(theme.colors.foreground);
    g.set_font(theme.small);
    let at = Point::new((i64::from(band.right()) - travelled) as i32, band.center().y);
    g.draw_string(&text, at, Anchor::Left);
}

impl SoftKeys {
    /// The key whose label is at a point of the bar.
    pub fn key_at(&self, theme: &Theme, at: Point) -> Key {
        let width = theme.device.screen.width;
        match self.middle(theme) {
            Some(_) if (width / 3..width * 2 / 3).contains(&at.x) => Key::Fire,
            _ if at.x < width / 2 => Key::SoftLeft,
            _ => Key::SoftRight,
        }
    }

    /// Fire's label, if it says something new and there is room for it.
    fn middle(&self, theme: &Theme) -> Option<&str> {
        let (fire, font) = (self.fire.as_ref()?, theme.soft_key_font());
        let mut sides = [&self.left, &self.right].into_iter().flatten();
        let room =
            (theme.device.screen.width - theme.emphasised(font).string_width(&fire.label)) / 2;
        let room = room - theme.margin() - font.height() / 2;
        let fits = |side: &SoftKey| font.string_width(&side.label) <= room;
        let differs = |side: &SoftKey| {
            side.effect != fire.effect && !side.label.eq_ignore_ascii_case(&fire.label)
        };
        (room >= 0 && sides.all(|side| differs(side) && fits(side))).then_some(&fire.label)
    }

    /// Draws the labels. Their rule may take a row from above the bar, unless that is a canvas's.
    pub fn paint(&self, g: &mut Graphics, theme: &Theme, is_under_canvas: bool) {
        let (bar, font) = (soft_key_area(theme), theme.soft_key_font());
        g.set_color(theme.colors.bar);
        g.fill_rect(bar);
        let height = theme.bar_height() - theme.font.height() + font.height();
        let line = Rect { y: bar.bottom() - height, height, ..bar }.inset(theme.margin(), 0);
        if !is_under_canvas {
            theme.rule(g, bar.y.min(line.y));
        }
        let [left, right] =
            [&self.left, &self.right].map(|key| key.as_ref().map_or("", |key| &key.label));
        // Hanzi reach the top of their line but not its foot, so they can keep clear of the rule.
        let middle = self.middle(theme).unwrap_or_default();
        let descends = [left, middle, right].concat().contains(['g', 'j', 'p', 'q', 'y']);
        let line = line.offset((0, i32::from(line.y < bar.y && !descends)));
        // Each label has half of the bar, and what the other leaves of its half.
        let shared = line.width - font.char_width(' ');
        let room = |other: &str| (shared - font.string_width(other)).max(shared / 2);
        g.set_color(theme.colors.on_bar);
        g.set_font(font);
        g.draw_label(left, line.split_left(room(right)).0, Anchor::Left);
        g.set_font(theme.emphasised(font));
        g.draw_label(middle, line, Anchor::Center);
        g.set_font(font);
        g.draw_label(right, line.split_left(line.width - room(left)).1, Anchor::Right);
    }
}
