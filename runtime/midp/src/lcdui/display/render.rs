//! Drawing the whole screen: the bars, the ticker, the current screen and any menu.

use super::bars::{ticker, title_bar};
use crate::lcdui::event::Surface;
use crate::{Anchor, Body, Color, Display, Graphics};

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
            g.clipped(areas.ticker, |g| ticker(g, theme, areas.ticker, text, self.current_since));
        }
        let area = areas.content;
        g.clipped(area, |g| match &screen.body {
            Body::CanvasScreen(_) => {
                if let Some(pixels) = self.surfaces.pixels(Surface::Screen(id.cast())) {
                    g.draw_image(pixels, area.origin(), Anchor::TopLeft);
                }
            }
            Body::Form(form) => {
                form.paint(g, theme, area, &self.items, |item| self.surfaces.pixels(item.into()))
            }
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
            let is_canvas = matches!(screen.body, Body::CanvasScreen(_));
            self.soft_keys().paint(g, theme, is_canvas && self.menu.is_none());
        }
    }

    /// Whether the current screen looks different as time passes.
    pub(super) fn is_animated(&self) -> bool {
        self.screen().is_some_and(|screen| match &screen.body {
            Body::CanvasScreen(canvas) => screen.ticker.is_some() && !canvas.full_screen,
            _ if screen.ticker.is_some() => true,
            Body::Form(form) => {
                let theme = &self.theme();
                form.is_animated(&self.items, theme, screen.areas(theme).content)
            }
            Body::Alert(alert) => alert.is_animated(&self.theme()),
            Body::TextBox(text_box) => text_box.is_tapping(self.now()),
            Body::List(_) => false,
        })
    }
}
