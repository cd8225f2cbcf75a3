//! The current form: its focus, and the input that goes there.

use crate::lcdui::event::{CanvasEvent, DisplayEvent, Surface};
use crate::lcdui::form::Navigator;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Reply};
use crate::{Body, Control, Display, Form, GameAction, ItemId, Rect};

impl Display {
    /// The item that has the focus, if the current screen is a form.
    pub fn focused_item(&self) -> Option<ItemId> {
        self.form()?.focused_item()
    }

    fn form(&self) -> Option<&Form> {
        match &self.screen()?.body {
            Body::Form(form) => Some(form),
            _ => None,
        }
    }

    /// The current form and its part of the screen.
    pub(super) fn placed_form(&self, theme: &Theme) -> Option<(&Form, Rect)> {
        Some((self.form()?, self.screen()?.areas(theme).content))
    }

    fn navigator<'a>(&'a mut self, theme: &'a Theme) -> Option<Navigator<'a>> {
        let screen = &mut self.screens[self.current?];
        let area = screen.areas(theme).content;
        let Body::Form(form) = &mut screen.body else { return None };
        Some(Navigator::new(form, &mut self.items, theme, area))
    }

    pub(super) fn settle_form(&mut self, theme: &Theme) {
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

    pub(super) fn form_gesture(&mut self, gesture: Gesture, theme: &Theme) -> Reply {
        match (self.focused_item().map(|id| (id, &self.items[id].control)), gesture.direction()) {
            (Some((id, Control::CustomItem(_))), Some(direction)) => {
                let event = CanvasEvent::Traverse(direction);
                self.events.push_back(DisplayEvent::Canvas(Surface::Item(id.cast()), event));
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
}
