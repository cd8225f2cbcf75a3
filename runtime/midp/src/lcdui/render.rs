//! Drawing the whole screen: the bars, the ticker, the current screen and any menu.

use super::theme::Theme;
use crate::host::Surface;
use crate::{Anchor, Body, Color, Display, Graphics, Rect};

/// How much darker a screen is behind a menu.
const SHADE: Color = Color::argb(0x8A00_0000);

impl Display {
    pub(crate) fn render(&self, g: &mut Graphics) {
        let theme = &self.theme();
        g.clear(theme.colors.background);
        let Some(id) = self.current else { return };
        let screen = &self.screens[id];
        let areas = screen.areas(theme);
        let note = self.editor().map(|editor| editor.mode_label());
        g.clipped(areas.title, |g| title_bar(g, theme, areas.title, &screen.title, note));
        if let Some(text) = &screen.ticker {
            g.clipped(areas.ticker, |g| ticker(g, theme, areas.ticker, text));
        }
        let area = areas.content;
        g.clipped(area, |g| match &screen.body {
            Body::CanvasScreen(_) => {
                if let Some(pixels) = self.surfaces.pixels(Surface::Screen(id.cast())) {
                    g.draw_image(pixels, area.origin(), Anchor::TopLeft);
                }
            }
            Body::Form(form) => self.paint_form(g, theme, form, area),
            Body::List(list) => list.paint(g, theme, area),
            Body::Alert(alert) => alert.paint(g, theme, area),
            Body::TextBox(text_box) => text_box.paint(g, theme, area),
        });
        if let Some(menu) = &self.menu {
            if theme.device.is_color() {
                g.set_color(SHADE);
                g.fill_rect(areas.ticker.union(area));
            }
            menu.paint(g, theme);
        }
        if self.menu.is_some() || !areas.soft_keys.is_empty() {
            self.soft_keys().paint(g, theme);
        }
    }

    /// Whether the current screen looks different as time passes.
    pub(super) fn is_animated(&self) -> bool {
        self.screen().is_some_and(|screen| match &screen.body {
            Body::CanvasScreen(canvas) => screen.ticker.is_some() && !canvas.full_screen,
            _ if screen.ticker.is_some() => true,
            Body::Form(_) => self.has_animated_item(&self.theme()),
            Body::Alert(alert) => alert.is_animated(&self.theme()),
            Body::TextBox(text_box) => text_box.is_tapping(self.now()),
            Body::List(_) => false,
        })
    }
}

/// Draws the title, with the signal on its left and a `note` or the battery on its right.
fn title_bar(g: &mut Graphics, theme: &Theme, bar: Rect, title: &str, note: Option<&str>) {
    let ink = theme.colors.on_bar;
    g.clear(theme.colors.bar);
    g.set_color(ink);
    if !theme.device.is_color() {
        for x in (bar.x..bar.right()).step_by(2) {
            g.fill_rect((x, bar.bottom() - 1, 1, 1));
        }
    }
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

fn ticker(g: &mut Graphics, theme: &Theme, band: Rect, text: &str) {
    let text = text.replace('\n', "   ");
    let lap = i64::from(theme.small.string_width(&text)) + i64::from(band.width);
    let pace = i64::from(theme.small.height() / 5).max(1);
    // It starts in view, so that a still picture shows it.
    let travelled = (theme.phase() * pace + i64::from(band.width - theme.margin())) % lap;
    theme.highlight(g, band.inset(-band.height, -band.height));
    g.set_color(theme.colors.on_highlight);
    g.set_font(theme.small);
    g.draw_string(&text, (band.right() - travelled as i32, band.center().y), Anchor::Left);
}
