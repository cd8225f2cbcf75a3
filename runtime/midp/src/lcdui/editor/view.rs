//! An editor on the screen: its lines, its caret, and the keys that move it.

use std::ops::Range;

use super::Editor;
use crate::lcdui::lines::Lines;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply};
use crate::{Anchor, Font, Graphics, Key, Point};

impl Editor {
    /// Some of the text as it shows. A password is stars.
    fn shown(&self, range: Range<usize>) -> String {
        let mask = |&character: &char| if self.constraints.password { '*' } else { character };
        self.characters.get(range).unwrap_or_default().iter().map(mask).collect()
    }

    /// Adds the lines that follow those in `lines`, with their places in the text in characters.
    pub(crate) fn wrap(&self, lines: &mut Lines, font: Font, width: i32) {
        let mut start = lines.last().map_or(0, |line| line.source.end);
        let rest = self.shown(start..self.size());
        for line in font.line_ranges(&rest, width) {
            let end = start + rest[line].chars().count();
            lines.add(font.height(), start..end);
            start = end;
        }
    }

    /// Brings `lines` up to date with the changes since the last call.
    pub(crate) fn rewrap(&mut self, lines: &mut Lines, font: Font, width: i32) {
        if let Some(position) = self.changed_from.take() {
            // A word that gets shorter may move up, and so change the lines before its own.
            let line = lines.partition_point(|line| line.source.end < position);
            lines.truncate(line.saturating_sub(2));
        } else if !lines.is_empty() {
            return;
        }
        self.wrap(lines, font, width);
    }

    /// The index of the line that has the caret.
    pub(crate) fn caret_line(&self, lines: &Lines) -> usize {
        lines.partition_point(|line| line.source.start <= self.caret).saturating_sub(1)
    }

    /// The top of the gap that the caret is in.
    fn caret_point(&self, font: Font, Place { area, lines, .. }: Place) -> Point {
        let line = self.caret_line(lines);
        let start = lines.get(line).map_or(0, |line| line.source.start);
        let x = font.string_width(&self.shown(start..self.caret)).min(area.width);
        area.origin() + (x, line as i32 * font.height())
    }

    /// Draws the text from the top of its place.
    pub(crate) fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        g.set_color(if self.is_editable() { theme.colors.foreground } else { theme.colors.muted });
        g.set_font(theme.font);
        let (visible, area) = place.lines.visible_text(g, place.area);
        let is_tapping = place.focused && self.is_tapping(theme.clock.uptime());
        let tapped = self.characters[..self.caret].last().filter(|_| is_tapping);
        let mut text = self.shown(visible.clone());
        let mut caret = self.caret_point(theme.font, place);
        let is_unmasked =
            self.constraints.password && visible.contains(&self.caret.wrapping_sub(1));
        if let Some(&letter) = tapped.filter(|_| is_unmasked) {
            let star = self.caret - 1 - visible.start;
            text.replace_range(star..=star, letter.encode_utf8(&mut [0; 4]));
            caret.x += theme.font.char_width(letter) - theme.font.char_width('*');
        }
        g.draw_paragraph(&text, area, Anchor::TopLeft);

        let (line, height) = (theme.line, theme.font.height());
        g.set_color(theme.colors.highlight);
        if let Some(width) = tapped.map(|&letter| theme.font.char_width(letter)).filter(|&w| w > 0)
        {
            g.fill_rect((caret.x - width, caret.y + height - line, width, line));
        } else if place.focused && self.is_editable() {
            g.fill_rect((caret.x, caret.y + line, line, height - 2 * line));
        }
    }

    pub(crate) fn handle(&mut self, gesture: Gesture, theme: &Theme, place: Place) -> Reply {
        match gesture {
            _ if !self.is_editable() => Reply::Ignored,
            Gesture::Tap(at) => {
                self.move_near(at, theme.font, place);
                Reply::Handled
            }
            Gesture::Text(character) if character.is_control() && character != '\n' => {
                Reply::Handled
            }
            Gesture::Text(character) => Reply::changed_if(self.enter(character, false)),
            Gesture::Press(Key::Clear) | Gesture::Repeat(Key::Clear) => {
                let before = self.caret.saturating_sub(1)..self.caret;
                Reply::changed_if(!before.is_empty() && self.splice(before, "").is_ok())
            }
            Gesture::Press(key) if key.to_char().is_some() => {
                self.tap_key(key, theme.clock.uptime())
            }
            Gesture::Repeat(key) if key.to_char().is_some() => self.hold_key(key),
            _ => self.navigate(gesture, theme, place),
        }
    }

    fn navigate(&mut self, gesture: Gesture, theme: &Theme, place: Place) -> Reply {
        let was_tapping = self.is_tapping(theme.clock.uptime());
        self.tap = None;
        if let Some(step) = gesture.horizontal() {
            // Right accepts a letter that is being tapped out, so that its key can start another.
            let step = if was_tapping && step > 0 { 0 } else { step as isize };
            self.caret = self.caret.saturating_add_signed(step).min(self.size());
            return Reply::Handled;
        }
        let Some(step) = gesture.vertical() else { return Reply::Ignored };
        let line = self.caret_line(place.lines).checked_add_signed(step as isize);
        if line.is_none_or(|line| line >= place.lines.len()) {
            return Reply::Ignored;
        }
        let target = self.caret_point(theme.font, place) + (0, step * theme.font.height());
        self.move_near(target, theme.font, place);
        Reply::Handled
    }

    /// Puts the caret in the gap that is nearest to a point.
    fn move_near(&mut self, target: Point, font: Font, Place { area, lines, .. }: Place) {
        let Some(last) = lines.len().checked_sub(1) else { return };
        let index = (((target.y - area.y) / font.height()).max(0) as usize).min(last);
        let Range { start, end } = lines[index].source;
        // The gap after a line's last character is at the start of the next line.
        let reachable = self.shown(start..end - usize::from(index < last));
        let mut x = area.x;
        let passed =
            reachable.chars().map(|character| font.char_width(character)).take_while(|width| {
                x += width;
                x - width / 2 <= target.x
            });
        (self.caret, self.tap) = ((start + passed.count()).min(self.size()), None);
    }
}
