//! The current form on the screen: scrolling, focus, input and drawing.

use std::collections::BTreeMap;

use super::layout::{Arrangement, Slot};
use crate::host::{CanvasEvent, Event, Surface};
use crate::id::Table;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply};
use crate::{Anchor, Body, Control, Display, Form, GameAction, Graphics, Item, ItemId, Rect};

/// The current form with its layout, to move around in.
struct View<'a> {
    form: &'a mut Form,
    items: &'a mut Table<Item>,
    arrangement: &'a Arrangement,
    theme: &'a Theme,
    area: Rect,
}

impl View<'_> {
    fn item(&self, index: usize) -> &Item {
        &self.items[self.form.items[index]]
    }

    fn scroll_to(&mut self, scroll: i32) {
        self.form.scroll = scroll.min(self.arrangement.height - self.area.height).max(0);
    }

    /// Scrolls as little as will show all of an item, or at least its cursor.
    fn reveal(&mut self, index: usize) {
        let slot = &self.arrangement.slots[index];
        let cursor = self.item(index).widget().cursor(self.theme, slot.widget);
        let margin = self.theme.margin();
        let whole =
            Some(slot.whole().inset(0, -margin)).filter(|whole| whole.height <= self.area.height);
        // The label belongs with the first line of a tall item.
        let part = if cursor.y == slot.widget.y { cursor.union(slot.label) } else { cursor };
        for area in [whole.unwrap_or(part), cursor] {
            self.scroll_to(self.form.scroll.max(area.bottom() - self.area.height).min(area.y));
        }
    }

    fn focus(&mut self, index: usize, step: i32) {
        self.form.focus = Some(index);
        self.items[self.form.items[index]].widget_mut().enter(step);
        self.reveal(index);
    }

    /// The items that would be at least partly in view at a scroll position.
    fn in_view(&self, scroll: i32) -> std::ops::Range<usize> {
        self.arrangement.between(scroll, scroll + self.area.height)
    }

    /// Moves the focus to the next item up or down if that is near, and otherwise scrolls.
    fn step(&mut self, step: i32) {
        let line = self.theme.font.height();
        let scroll = self.form.scroll + step * (self.area.height / 3 / line).max(1) * line;
        let (now, then) = (self.in_view(self.form.scroll), self.in_view(scroll));
        let mut near = now.start.min(then.start)..now.end.max(then.end);
        let is_next = |index: &usize| {
            let is_beyond = |focus: usize| (*index as i64 - focus as i64).signum() == step.into();
            self.form.focus.is_none_or(is_beyond) && self.item(*index).is_focusable()
        };
        match if step > 0 { near.find(is_next) } else { near.rfind(is_next) } {
            Some(index) => self.focus(index, step),
            None => {
                self.scroll_to(scroll);
                let in_view = self.in_view(self.form.scroll);
                self.form.focus.take_if(|focus| !in_view.contains(focus));
            }
        }
    }

    /// Moves the focus along its row.
    fn sidestep(&mut self, step: i32) {
        let Some(focus) = self.form.focus else { return };
        let row = &self.arrangement.slots[focus].row;
        let row = self.arrangement.between(row.start, row.end);
        let is_focusable = |index: &usize| self.item(*index).is_focusable();
        let (mut before, mut after) = (row.start..focus, focus + 1..row.end);
        if let Some(index) =
            if step > 0 { after.find(is_focusable) } else { before.rfind(is_focusable) }
        {
            self.focus(index, 1);
        }
    }

    fn go(&mut self, direction: GameAction) {
        match direction {
            GameAction::Up => self.step(-1),
            GameAction::Down => self.step(1),
            GameAction::Left => self.sidestep(-1),
            _ => self.sidestep(1),
        }
    }

    fn settle(&mut self) {
        self.scroll_to(self.form.scroll);
        self.form.focus = self.form.focus.filter(|&index| self.item(index).is_focusable());
        if let Some(index) = self.form.wanted.take() {
            self.form.focus = self.item(index).is_focusable().then_some(index);
            self.reveal(index);
        }
        if self.form.focus.is_none() {
            let view = self.form.scroll..self.form.scroll + self.area.height;
            let starts_in_view =
                |index: &usize| view.contains(&self.arrangement.slots[*index].widget.y);
            let mut candidates = self.in_view(view.start).filter(starts_in_view);
            self.form.focus = candidates.find(|&index| self.item(index).is_focusable());
        }
    }

    /// Offers a gesture to the item that has the focus, or that a tap gives it to.
    fn offer(&mut self, gesture: Gesture) -> Reply {
        let shift = self.area.origin() - (0, self.form.scroll);
        if let Gesture::Tap(at) = gesture {
            let is_hit =
                |index: &usize| self.arrangement.slots[*index].whole().offset(shift).contains(at);
            let tapped = self.in_view(self.form.scroll).find(is_hit);
            let Some(index) = tapped.filter(|&index| self.item(index).is_focusable()) else {
                return Reply::Ignored;
            };
            self.form.focus = Some(index);
            if !self.arrangement.slots[index].widget.offset(shift).contains(at) {
                return Reply::Handled;
            }
        }
        let Some(index) = self.form.focus else { return Reply::Ignored };
        let area = self.arrangement.slots[index].widget.offset(shift);
        let reply =
            self.items[self.form.items[index]].widget_mut().handle(gesture, self.theme, area);
        if reply != Reply::Ignored {
            self.form.wanted = Some(index);
        }
        if reply == Reply::Ignored && matches!(gesture, Gesture::Tap(_)) {
            Reply::Handled
        } else {
            reply
        }
    }
}

impl Display {
    fn view<'a>(&'a mut self, theme: &'a Theme) -> Option<View<'a>> {
        let screen = &mut self.screens[self.current?];
        let area = screen.areas(theme).content;
        let Body::Form(form) = &mut screen.body else { return None };
        let items = form.items.iter().map(|&id| &self.items[id]);
        let arrangement =
            self.arrangement.get_or_insert_with(|| Arrangement::new(items, theme, area.width));
        Some(View { form, items: &mut self.items, arrangement, theme, area })
    }

    fn form(&self) -> Option<&Form> {
        match &self.screen()?.body {
            Body::Form(form) => Some(form),
            _ => None,
        }
    }

    /// The item that has the focus, if the current screen is a form.
    pub fn focused_item(&self) -> Option<ItemId> {
        self.form().and_then(|form| Some(form.items[form.focus?]))
    }

    pub(crate) fn settle_form(&mut self, theme: &Theme) {
        if let Some(mut view) = self.view(theme) {
            view.settle();
        }
    }

    /// Moves on from the focused item, as a direction key does when the item has no use for it.
    pub(crate) fn move_focus(&mut self, direction: GameAction) {
        let theme = self.theme();
        if let Some(mut view) = self.view(&theme) {
            view.go(direction);
            self.touch();
        }
    }

    pub(crate) fn form_gesture(&mut self, gesture: Gesture, theme: &Theme) -> Reply {
        match (self.focused_item().map(|id| (id, &self.items[id].control)), gesture.direction()) {
            (Some((id, Control::CustomItem(_))), Some(direction)) => {
                let event = CanvasEvent::Traverse(direction);
                self.events.push_back(Event::Canvas(Surface::Item(id.cast()), event));
                return Reply::Ignored;
            }
            (Some((id, Control::ChoiceGroup(group))), _)
                if group.is_popup() && gesture == Gesture::Activate =>
            {
                self.open_popup(id.cast());
                return Reply::Handled;
            }
            _ => {}
        }
        let reply = self.view(theme).map_or(Reply::Ignored, |mut view| view.offer(gesture));
        match (reply, gesture.direction()) {
            (Reply::Ignored, Some(direction)) => self.move_focus(direction),
            (Reply::Changed, _) => {
                self.events.extend(self.focused_item().map(Event::ItemChanged));
                self.rearrange();
            }
            _ => {}
        }
        reply
    }

    /// The current form's items that are in view, with their slots moved to where they show.
    fn shown_items(&self, theme: &Theme) -> Vec<(ItemId, Slot)> {
        let (Some(screen), Some(form), Some(arrangement)) =
            (self.screen(), self.form(), &self.arrangement)
        else {
            return Vec::new();
        };
        let area = screen.areas(theme).content;
        let shift = area.origin() - (0, form.scroll);
        let shown = |index: usize| {
            let slot = arrangement.slots[index].clone();
            let (label, widget) = (slot.label.offset(shift), slot.widget.offset(shift));
            (form.items[index], Slot { label, widget, ..slot })
        };
        arrangement.between(form.scroll, form.scroll + area.height).map(shown).collect()
    }

    pub(crate) fn custom_items(&self, theme: &Theme) -> BTreeMap<Surface, Rect> {
        let is_custom = |id: ItemId| matches!(self.items[id].control, Control::CustomItem(_));
        let custom = self.shown_items(theme).into_iter().filter(|(id, _)| is_custom(*id));
        custom.map(|(id, slot)| (Surface::Item(id.cast()), slot.widget)).collect()
    }

    pub(crate) fn has_animated_item(&self, theme: &Theme) -> bool {
        self.shown_items(theme).iter().any(|(id, _)| self.items[*id].widget().is_animated(theme))
    }

    pub(crate) fn paint_form(&self, g: &mut Graphics, theme: &Theme, form: &Form, area: Rect) {
        for (id, Slot { label, widget, align, .. }) in self.shown_items(theme) {
            let (item, focused) = (&self.items[id], self.focused_item() == Some(id));
            g.set_color(if focused { theme.colors.highlight } else { theme.colors.muted });
            g.set_font(theme.strong());
            g.draw_paragraph(item.label.trim_end(), label, align.anchor());
            item.widget().paint(g, theme, Place { area: widget, align, focused });
            if let Some(pixels) = self.surfaces.pixels(Surface::Item(id.cast())) {
                g.draw_image(pixels, widget.origin(), Anchor::TopLeft);
            }
        }
        let height = self.arrangement.as_ref().map_or(0, |arrangement| arrangement.height);
        theme.scroll_bar(g, area, form.scroll.into(), area.height.into(), height.into());
    }
}
