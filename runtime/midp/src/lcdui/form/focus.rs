//! Moving around a form: the focus, and the scrolling that follows it.

use std::ops::Range;

use super::row::Slot;
use crate::id::Table;
use crate::lcdui::lines::trimmed;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Reply};
use crate::{Form, GameAction, Item, Point, Rect};

/// A form that is laid out, with all that it takes to move around in it.
pub(crate) struct Navigator<'a> {
    form: &'a mut Form,
    items: &'a mut Table<Item>,
    theme: &'a Theme,
    /// The form's part of the screen.
    area: Rect,
}

impl<'a> Navigator<'a> {
    /// Brings a form's layout up to date.
    pub fn new(
        form: &'a mut Form,
        items: &'a mut Table<Item>,
        theme: &'a Theme,
        area: Rect,
    ) -> Self {
        form.arrangement.update(&form.items, items, theme);
        Self { form, items, theme, area }
    }

    /// Keeps the scrolling in range, and gives the focus to an item if none has it.
    pub fn settle(&mut self) {
        self.scroll_to(self.form.scroll);
        self.form.focus = self.form.focus.filter(|&index| self.is_focusable(index));
        if let Some(index) = self.form.wanted.take() {
            self.form.focus = self.is_focusable(index).then_some(index);
            self.reveal(index);
        }
        self.form.focus = self.form.focus.filter(|&index| self.shows(index));
        if self.form.focus.is_none() {
            let view = self.view();
            let has_cursor_in_view = |index| !self.cursor(index).intersection(view).is_empty();
            self.form.focus = self.in_view().find(|&index| {
                self.is_focusable(index) && self.shows(index) && has_cursor_in_view(index)
            });
        }
    }

    /// Follows a direction key that the focused item has no use for.
    pub fn go(&mut self, direction: GameAction) {
        match direction {
            GameAction::Up => self.step(-1),
            GameAction::Down => self.step(1),
            GameAction::Left => self.sidestep(-1),
            _ => self.sidestep(1),
        }
    }

    /// Offers a gesture to the item that has the focus.
    pub fn offer(&mut self, gesture: Gesture) -> Reply {
        let Some(index) = self.form.focus else { return Reply::Ignored };
        let place = self.form.arrangement.slots[index].place(true);
        let widget = self.items[self.form.items[index]].widget_mut();
        let reply = widget.handle(gesture, self.theme, place);
        if reply != Reply::Ignored {
            self.form.wanted = Some(index);
        }
        reply
    }

    /// Gives the focus to the item at a point of the screen, and offers it the touch.
    pub fn tap(&mut self, at: Point) -> Reply {
        let at = at - self.area.origin() + (0, self.form.scroll);
        let tapped = self.in_view().find(|&index| self.slot(index).whole().contains(at));
        let Some(index) = tapped.filter(|&index| self.is_focusable(index)) else {
            return Reply::Ignored;
        };
        if self.form.focus != Some(index) {
            self.enter(index, 1);
        }
        if !self.slot(index).widget.contains(at) || !self.shows(index) {
            self.form.wanted = Some(index);
            return Reply::Handled;
        }
        match self.offer(Gesture::Tap(at)) {
            Reply::Ignored => Reply::Handled,
            reply => reply,
        }
    }

    /// Moves the focus to the next item up or down, unless that would pass over something that the
    /// user has not seen. Then it scrolls.
    fn step(&mut self, step: i32) {
        let (view, near) = (self.view(), self.near());
        let is_ahead = |index: usize| match self.form.focus {
            Some(focus) => index.cmp(&focus) == step.cmp(&0),
            None if step > 0 => self.slot(index).widget.y >= view.y,
            None => self.slot(index).widget.bottom() <= view.bottom(),
        };
        let mut candidates = near.filter(|&index| is_ahead(index) && self.is_focusable(index));
        match if step > 0 { candidates.next() } else { candidates.next_back() } {
            Some(index) => {
                self.enter(index, step);
                self.reveal(index);
            }
            None => self.scroll_by(step),
        }
    }

    /// Moves the focus along its row.
    fn sidestep(&mut self, step: i32) {
        let Some(focus) = self.form.focus else { return };
        let mut candidates = (self.slot(focus).neighbours.clone())
            .filter(|&index| index.cmp(&focus) == step.cmp(&0) && self.is_focusable(index));
        if let Some(index) = if step > 0 { candidates.next() } else { candidates.next_back() } {
            self.enter(index, 1);
            self.reveal(index);
        }
    }

    fn enter(&mut self, index: usize, step: i32) {
        self.form.focus = Some(index);
        self.items[self.form.items[index]].widget_mut().enter(step);
    }

    /// Scrolls by about a third of the screen, to the edge of a line.
    fn scroll_by(&mut self, step: i32) {
        let (from, line) = (self.form.scroll, self.theme.font.height());
        let to = from + step * (self.area.height / 3 / line).max(1) * line;
        self.scroll_to(match self.cut_at(to) {
            Some(cut) if step > 0 && cut.start > from || step < 0 && cut.end >= from => cut.start,
            Some(cut) => cut.end,
            None => to,
        });
    }

    /// Scrolls as little as will show all of an item, or at least its cursor.
    fn reveal(&mut self, index: usize) {
        let (slot, cursor) = (self.slot(index), self.cursor(index));
        // The label belongs with the first line of a tall item.
        let start = if cursor.y == slot.widget.y { cursor.union(slot.label) } else { cursor };
        let choices = [slot.whole().inset(0, -self.theme.padding()), slot.whole(), start];
        let part = choices.into_iter().find(|part| part.height <= self.area.height);
        let part = part.unwrap_or(cursor);
        self.scroll_to(self.form.scroll.max(self.scroll_to_end(part.bottom())).min(part.y));
    }

    fn scroll_to(&mut self, scroll: i32) {
        let limit = self.scroll_to_end(self.form.arrangement.height(self.theme));
        self.form.scroll = scroll.min(limit).max(0);
    }

    /// The least scrolling that shows everything down to `bottom`, with a whole line at the top.
    fn scroll_to_end(&self, bottom: i32) -> i32 {
        let scroll = bottom - self.area.height;
        self.cut_at(scroll).map_or(scroll, |line| line.end)
    }

    fn cut_at(&self, y: i32) -> Option<Range<i32>> {
        self.form.arrangement.cut_at(y).filter(|line| line.end - line.start <= self.area.height)
    }

    /// The part of the form's contents that is in view.
    fn view(&self) -> Rect {
        Rect::at((0, self.form.scroll), self.area.size())
    }

    fn in_view(&self) -> Range<usize> {
        self.form.arrangement.between(self.view().y, self.view().bottom())
    }

    /// The items in view, and those of a row that starts just out of it.
    fn near(&self) -> Range<usize> {
        let view = self.view().inset(0, -self.theme.margin() - 2);
        self.form.arrangement.between(view.y, view.bottom())
    }

    /// Whether any of an item's widget is drawn.
    fn shows(&self, index: usize) -> bool {
        let slot = self.slot(index);
        let drawn = trimmed(self.view(), |y| slot.cut_at(y));
        drawn.y.max(slot.widget.y) < drawn.bottom().min(slot.widget.bottom())
    }

    fn cursor(&self, index: usize) -> Rect {
        self.items[self.form.items[index]].widget().cursor(self.slot(index).place(true))
    }

    fn is_focusable(&self, index: usize) -> bool {
        self.items[self.form.items[index]].is_focusable()
    }

    fn slot(&self, index: usize) -> &Slot {
        &self.form.arrangement.slots[index]
    }
}
