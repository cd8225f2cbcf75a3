//! A choice as rows on the screen. Scrolling measures only the rows in view, so its cost doesn't
//! grow with their number.

use std::borrow::Cow;

use super::theme::Theme;
use super::widget::{Gesture, Reply};
use super::words;
use crate::{Anchor, Choice, ChoiceKind, Font, Graphics, Image, Phrase, Rect, Size};

/// Longer text is shortened, so that one row can't outgrow the screen.
const MAX_LINES: i32 = 3;

/// One element, measured for a width.
pub(super) struct Row<'a> {
    /// Whether it is selected, if it has a radio button or a check box.
    mark: Option<(ChoiceKind, bool)>,
    image: Option<Cow<'a, Image>>,
    text: Cow<'a, str>,
    note: &'a str,
    font: Font,
    /// Where the text starts.
    indent: i32,
    pub size: Size,
}

impl Row<'_> {
    pub fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect, highlighted: bool) {
        if highlighted {
            theme.highlight(g, area);
        }
        g.set_color(theme.text_color(highlighted));
        let mut rest = area.split_left(theme.margin()).1;
        if let Some((kind, selected)) = self.mark {
            let side = mark_side(theme);
            paint_mark(g, theme, rest.split_left(side).0.centered((side, side)), kind, selected);
            rest = rest.split_left(side + theme.margin() + 1).1;
        }
        if let Some(image) = &self.image {
            if highlighted && !theme.device.is_color() {
                // Black lines would vanish on the black band.
                g.fill_rect(area.split_left(self.indent - 1).0.split_left(rest.x - area.x - 1).1);
            }
            g.draw_image(image, Anchor::Left.of(rest), Anchor::Left);
        }
        g.set_font(self.font);
        let text = Rect { width: self.size.width - self.indent, ..area.offset((self.indent, 0)) };
        g.draw_paragraph(&self.text, text, Anchor::Left);
        let spare = area.split_left(self.size.width + theme.gap).1.inset(theme.margin(), 0);
        if theme.font.string_width(self.note) <= spare.width {
            g.set_color(if highlighted { theme.colors.on_highlight } else { theme.colors.muted });
            g.set_font(theme.font);
            g.draw_label(self.note, spare, Anchor::Right);
        }
    }
}

fn mark_side(theme: &Theme) -> i32 {
    (theme.font.height() * 5 / 7) | 1
}

/// Draws a check box or a radio button in the current colour.
fn paint_mark(g: &mut Graphics, theme: &Theme, area: Rect, kind: ChoiceKind, selected: bool) {
    let corner =
        |area: Rect| if kind == ChoiceKind::Multiple { Size::default() } else { area.size() };
    for ring in (0..theme.line).map(|depth| area.inset(depth, depth)) {
        let ring = Rect { width: ring.width - 1, height: ring.height - 1, ..ring };
        g.draw_round_rect(ring, corner(ring));
    }
    if selected {
        let margin = (area.width + 1) / 4;
        let dot = area.inset(margin, margin);
        g.fill_round_rect(dot, corner(dot));
    }
}

impl Choice {
    pub(super) fn row(&self, theme: &Theme, index: usize, width: i32) -> Row<'_> {
        let element = &self.elements()[index];
        let font = element.font.unwrap_or(theme.font);
        let has_mark = matches!(self.kind(), ChoiceKind::Exclusive | ChoiceKind::Multiple);
        let image =
            element.image.as_ref().map(|image| image.shrunk(2 * theme.font.height() + theme.gap));
        let image_size = image.as_ref().map(|image| image.size());
        let leaders =
            has_mark.then(|| mark_side(theme)).into_iter().chain(image_size.map(|size| size.width));
        let indent = theme.margin() + leaders.map(|width| width + theme.margin() + 1).sum::<i32>();

        let column = width - indent - theme.margin();
        let room = (theme.device.screen.height - 2 * theme.bar_height()) / font.height();
        let lines = if self.wraps { room.clamp(1, MAX_LINES) as usize } else { 1 };
        let text = match font.line_ranges(&element.text, column).nth(lines - 1) {
            Some(last) if last.end < element.text.len() => {
                // No letter is narrower than a pixel, so this many are more than fit.
                let rest = element.text[last.start..].chars().take(column.max(0) as usize + 1);
                let rest = rest.collect::<String>().replace('\n', " ");
                let before = font.wrap(&element.text, column).take(lines - 1);
                before.chain([&*font.shorten(&rest, column)]).collect::<Vec<_>>().join("\n").into()
            }
            _ => Cow::from(&element.text),
        };
        let text_size = font.paragraph_size(&text, column);
        let picture = image_size.map_or(0, |size| size.height + theme.gap);
        let size =
            Size::new(indent + text_size.width, (text_size.height + 2 * theme.gap).max(picture));
        let mark = has_mark.then(|| (self.kind(), self.is_selected(index)));
        Row { mark, image, text, note: &element.note, font, indent, size }
    }

    /// The rows from the one at `first` on, each with its place down a column.
    pub(super) fn rows_from<'a>(
        &'a self,
        theme: &'a Theme,
        first: usize,
        column: Rect,
    ) -> impl Iterator<Item = (usize, Row<'a>, Rect)> {
        (first..self.len()).scan(column.y, move |y, index| {
            let row = self.row(theme, index, column.width);
            let area = Rect { y: *y, height: row.size.height, ..column };
            *y = area.bottom();
            Some((index, row, area))
        })
    }

    /// Where the rows go in an `area` that they may scroll in.
    fn column(&self, theme: &Theme, area: Rect) -> Rect {
        let margin = theme.gap * 3 / 5;
        let column = area.inset(margin, margin);
        let overflows =
            self.rows_from(theme, 0, column).any(|(.., row)| row.bottom() > column.bottom());
        let bar = if overflows { theme.scroll_bar_width() - margin } else { 0 };
        Rect { width: column.width - bar, ..column }
    }

    /// The rows that are wholly in view, or else the top one.
    fn in_view<'a>(
        &'a self,
        theme: &'a Theme,
        area: Rect,
    ) -> impl Iterator<Item = (usize, Row<'a>, Rect)> {
        let column = self.column(theme, area);
        let rows = self.rows_from(theme, self.top, column);
        rows.take_while(move |(index, _, row)| {
            *index == self.top || row.bottom() <= column.bottom()
        })
    }

    pub(super) fn scroll_to_focus(&mut self, theme: &Theme, area: Rect) {
        let Some(last) = self.len().checked_sub(1) else { return };
        let column = self.column(theme, area);
        // The first row in view when the row at `index` is the last.
        let top_for = |index: usize| {
            let mut room = column.height;
            let fits = |&index: &usize| {
                room -= self.row(theme, index, column.width).size.height;
                room >= 0
            };
            (0..=index).rev().take_while(fits).last().unwrap_or(index)
        };
        self.top = self.top.min(top_for(last)).max(top_for(self.focus)).min(self.focus);
    }

    /// Draws the rows in view and a scroll bar.
    pub(super) fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect) {
        if self.is_empty() {
            g.set_color(theme.colors.muted);
            g.set_font(theme.font);
            g.draw_label(theme.say(words::EMPTY), area, Anchor::Center);
        }
        let mut shown = 0;
        for (index, row, place) in self.in_view(theme, area) {
            row.paint(g, theme, place, index == self.focus);
            shown += 1;
        }
        theme.scroll_bar(g, area, self.top as i64, shown, self.len() as i64);
    }

    pub(super) fn activation_label(&self) -> Option<Phrase> {
        match self.kind() {
            _ if self.is_empty() => None,
            ChoiceKind::Implicit => None,
            ChoiceKind::Popup => Some(words::CHANGE),
            ChoiceKind::Exclusive => (!self.is_selected(self.focus)).then_some(words::SELECT),
            ChoiceKind::Multiple if self.is_selected(self.focus) => Some(words::UNMARK),
            ChoiceKind::Multiple => Some(words::MARK),
        }
    }

    /// Selects the highlighted element, or deselects it in a multiple choice.
    pub(super) fn toggle(&mut self) -> Reply {
        let was_selected = self.is_selected(self.focus);
        let done = self.set_selected(self.focus, !was_selected).is_ok();
        Reply::changed_if(done && self.is_selected(self.focus) != was_selected)
    }

    /// Up and down move by a row and wrap around. Left and right do so by a page, if there are pages.
    pub(super) fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        let (len, page) = (self.len() as i64, self.in_view(theme, area).count() as i64);
        let step = gesture.vertical().or(gesture.horizontal()).map(i64::from);
        match (gesture, step) {
            _ if self.is_empty() => Reply::Ignored,
            (Gesture::Activate, _) => self.toggle(),
            (Gesture::Tap(at), _) => {
                let tapped = self.in_view(theme, area).find(|(.., row)| row.contains(at));
                let Some(index) = tapped.map(|(index, ..)| index) else { return Reply::Ignored };
                self.focus = index;
                if self.kind() == ChoiceKind::Implicit { Reply::Fire } else { self.toggle() }
            }
            (_, Some(step)) => {
                let turns_page = gesture.horizontal().is_some() && page < len;
                let target = self.focus as i64 + if turns_page { step * page } else { step };
                // A held key stops at the end.
                let wraps = !turns_page && matches!(gesture, Gesture::Press(_));
                self.focus =
                    if wraps { target.rem_euclid(len) } else { target.clamp(0, len - 1) } as usize;
                Reply::Handled
            }
            _ => Reply::Ignored,
        }
    }
}
