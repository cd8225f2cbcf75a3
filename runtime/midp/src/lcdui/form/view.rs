//! The current form on the screen: its input and its drawing.

use std::collections::BTreeMap;

use super::focus::Navigator;
use super::row::Slot;
use crate::host::{CanvasEvent, Event, Surface};
use crate::lcdui::lines::trimmed;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Reply};
use crate::{Anchor, Body, Control, CustomItem, Display, Form, GameAction, Graphics, ItemId, Rect};

impl Form {
    /// The items that are in view in `area`, with their slots.
    fn shown(&self, area: Rect) -> impl Iterator<Item = (ItemId, &Slot)> {
        let indices = self.arrangement.between(self.scroll, self.scroll + area.height);
        indices.map(|index| (self.items[index], &self.arrangement.slots[index]))
    }
}

impl Display {
    /// The item that has the focus, if the current screen is a form.
    pub fn focused_item(&self) -> Option<ItemId> {
        self.form().and_then(|form| Some(form.items[form.focus?]))
    }

    fn form(&self) -> Option<&Form> {
        match &self.screen()?.body {
            Body::Form(form) => Some(form),
            _ => None,
        }
    }

    /// The current form and its part of the screen.
    fn placed_form(&self, theme: &Theme) -> Option<(&Form, Rect)> {
        Some((self.form()?, self.screen()?.areas(theme).content))
    }

    fn navigator<'a>(&'a mut self, theme: &'a Theme) -> Option<Navigator<'a>> {
        let screen = &mut self.screens[self.current?];
        let area = screen.areas(theme).content;
        let Body::Form(form) = &mut screen.body else { return None };
        form.arrangement.update(&form.items, &self.items, theme);
        Some(Navigator { form, items: &mut self.items, theme, area })
    }

    pub(crate) fn settle_form(&mut self, theme: &Theme) {
        if let Some(mut navigator) = self.navigator(theme) {
            navigator.settle();
        }
    }

    /// Moves on from the focused item, as a direction key does when the item has no use for it.
    pub(crate) fn move_focus(&mut self, direction: GameAction) {
        let theme = self.theme();
        if let Some(mut navigator) = self.navigator(&theme) {
            navigator.go(direction);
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
        let reply = self.navigator(theme).map_or(Reply::Ignored, |mut navigator| match gesture {
            Gesture::Tap(at) => navigator.tap(at),
            _ => navigator.offer(gesture),
        });
        match (reply, gesture.direction(), self.focused_item()) {
            (Reply::Ignored, Some(direction), _) => self.move_focus(direction),
            (Reply::Changed, _, Some(item)) => {
                self.notify_state_changed(item);
                self.remeasure(item);
            }
            _ => {}
        }
        reply
    }

    /// Where on the screen the pixels of each custom item that is in view go.
    pub(crate) fn custom_items(&self, theme: &Theme) -> BTreeMap<Surface, Rect> {
        let Some((form, area)) = self.placed_form(theme) else { return BTreeMap::new() };
        let is_custom = |id: ItemId| matches!(self.items[id].control, Control::CustomItem(_));
        let place = |(id, slot): (ItemId, &Slot)| {
            let widget = slot.widget.offset(area.origin() - (0, form.scroll));
            (Surface::Item(id.cast()), CustomItem::pixel_area(theme, widget))
        };
        form.shown(area).filter(|&(id, _)| is_custom(id)).map(place).collect()
    }

    pub(crate) fn has_animated_item(&self, theme: &Theme) -> bool {
        self.placed_form(theme).is_some_and(|(form, area)| {
            form.shown(area).any(|(id, _)| self.items[id].widget().is_animated(theme))
        })
    }

    pub(crate) fn paint_form(&self, g: &mut Graphics, theme: &Theme, form: &Form, area: Rect) {
        let height = form.arrangement.height(theme);
        theme.scroll_bar(g, area, form.scroll.into(), area.height.into(), height.into());
        g.translate(area.origin() - (0, form.scroll));
        let view = Rect::at((0, form.scroll), area.size());
        for (id, slot) in form.shown(area) {
            g.clipped(trimmed(view, |y| slot.cut_at(y)), |g| self.paint_item(g, theme, id, slot));
        }
    }

    fn paint_item(&self, g: &mut Graphics, theme: &Theme, id: ItemId, slot: &Slot) {
        let (item, focused) = (&self.items[id], self.focused_item() == Some(id));
        g.set_color(if focused { theme.colors.highlight } else { theme.colors.muted });
        g.set_font(theme.strong());
        slot.label_lines.draw(g, &item.label, slot.label, slot.align.anchor());
        item.widget().paint(g, theme, slot.place(focused));
        if let Some(pixels) = self.surfaces.pixels(Surface::Item(id.cast())) {
            let corner = CustomItem::pixel_area(theme, slot.widget).origin();
            g.draw_image(pixels, corner, Anchor::TopLeft);
        }
    }
}
