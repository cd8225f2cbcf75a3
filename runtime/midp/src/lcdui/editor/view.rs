//! An editor on the screen: its lines, its caret, and the keys that move it.

use super::Editor;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Reply};
use crate::{Anchor, Graphics, Key, Point, Rect};

impl Editor {
    /// The text as it shows. A password is stars, but for a letter that is being tapped out.
    fn shown(&self, theme: &Theme) -> String {
        let tapped = self.caret.checked_sub(1).filter(|_| self.is_tapping(theme.clock.uptime()));
        let hidden = |index: usize| self.constraints.password && Some(index) != tapped;
        let characters = self.characters.iter().enumerate();
        characters.map(|(index, &character)| if hidden(index) { '*' } else { character }).collect()
    }

    /// Where the caret shows for each position in the text, from the top left of the text.
    fn stops(&self, theme: &Theme, width: i32) -> Vec<Point> {
        let (shown, font) = (self.shown(theme), theme.font);
        let (mut stops, mut next) = (Vec::new(), Point::default());
        for (line, row) in font.line_ranges(&shown, width).zip(0..) {
            next = Point::new(0, row * font.height());
            for character in shown[line].chars() {
                stops.push(next);
                next.x = (next.x + font.char_width(character)).min(width);
            }
        }
        stops.push(next);
        stops
    }

    pub(crate) fn height(&self, theme: &Theme, width: i32) -> i32 {
        theme.font.paragraph_size(&self.shown(theme), width).height
    }

    /// Where the caret is, when the text starts at the top of `area`.
    pub(crate) fn caret_area(&self, theme: &Theme, area: Rect) -> Rect {
        let stop = area.origin() + self.stops(theme, area.width)[self.caret];
        Rect::at(stop - (theme.line, 0), (theme.line, theme.font.height()))
    }

    pub(crate) fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect, focused: bool) {
        let shown = self.shown(theme);
        g.set_color(if self.is_editable() { theme.colors.foreground } else { theme.colors.muted });
        g.set_font(theme.font);
        g.draw_paragraph(&shown, area, Anchor::TopLeft);
        if !focused || !self.is_editable() {
            return;
        }
        let caret = self.caret_area(theme, area);
        let tapped = shown.chars().take(self.caret).last();
        g.set_color(theme.colors.highlight);
        match tapped.filter(|_| self.is_tapping(theme.clock.uptime())) {
            Some(tapped) => {
                let width = theme.font.char_width(tapped);
                g.fill_rect((
                    caret.right() - width,
                    caret.bottom() - theme.line,
                    width,
                    theme.line,
                ));
            }
            None => g.fill_rect(caret.inset(0, theme.line)),
        }
    }

    pub(crate) fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        match gesture {
            Gesture::Tap(at) => {
                self.move_near(at - area.origin(), theme, area.width);
                Reply::Handled
            }
            _ if !self.is_editable() => self.navigate(gesture, theme, area.width),
            Gesture::Text(character) => Reply::changed_if(self.enter(character, false)),
            Gesture::Press(Key::Clear) | Gesture::Repeat(Key::Clear) => {
                let before = self.caret.saturating_sub(1)..self.caret;
                Reply::changed_if(!before.is_empty() && self.splice(before, "").is_ok())
            }
            Gesture::Press(key) if key.to_char().is_some() => {
                self.tap_key(key, theme.clock.uptime())
            }
            Gesture::Repeat(key) if key.to_char().is_some() => self.hold_key(key),
            _ => self.navigate(gesture, theme, area.width),
        }
    }

    fn navigate(&mut self, gesture: Gesture, theme: &Theme, width: i32) -> Reply {
        let was_tapping = self.is_tapping(theme.clock.uptime());
        self.tap = None;
        if let Some(step) = gesture.horizontal().filter(|_| self.is_editable()) {
            // Right accepts a letter that is being tapped out, so that its key can start another.
            let step = if was_tapping && step > 0 { 0 } else { step as isize };
            self.caret = self.caret.saturating_add_signed(step).min(self.size());
            return Reply::Handled;
        }
        let Some(step) = gesture.vertical() else { return Reply::Ignored };
        let target = self.stops(theme, width)[self.caret] + (0, step * theme.font.height());
        if !(0..self.height(theme, width)).contains(&target.y) {
            return Reply::Ignored;
        }
        self.move_near(target, theme, width);
        Reply::Handled
    }

    fn move_near(&mut self, target: Point, theme: &Theme, width: i32) {
        self.tap = None;
        let row = |y: i32| y.div_euclid(theme.font.height());
        let distance =
            |stop: Point| (row(stop.y).abs_diff(row(target.y)), stop.x.abs_diff(target.x));
        let stops = self.stops(theme, width).into_iter().enumerate();
        self.caret = stops.min_by_key(|&(_, stop)| distance(stop)).map_or(0, |(index, _)| index);
    }
}
