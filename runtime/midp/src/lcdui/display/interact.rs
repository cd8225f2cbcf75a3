//! Routing the user's input to a soft key, a menu, a canvas or the current screen.

use super::softkeys::Effect;
use crate::input::{Input, KeyPhase, PointerPhase};
use crate::lcdui::event::DisplayEvent;
use crate::lcdui::screen::soft_key_area;
use crate::lcdui::widget::{Gesture, Reply};
use crate::{Body, Display, Editor, Key, Phrase, Point};

impl Display {
    pub(crate) fn input(&mut self, input: Input) {
        if !self.is_foreground() {
            return;
        }
        self.settle();
        match input {
            Input::Key(KeyPhase::Pressed, key) => self.press(key),
            Input::Key(phase, key) => {
                let is_held = self.surfaces.continue_key(phase, key, &mut self.events);
                if !is_held && phase == KeyPhase::Repeated && !self.is_for_surface(key) {
                    self.gesture(Gesture::Repeat(key));
                }
            }
            Input::Pointer(PointerPhase::Pressed, at) => self.tap(at),
            Input::Pointer(phase, at) => self.surfaces.continue_touch(phase, at, &mut self.events),
            Input::Text(character) => self.gesture(Gesture::Text(character)),
        }
    }

    fn press(&mut self, key: Key) {
        let meaning = if key == Key::Num5 && !self.wants_text() { Key::Fire } else { key };
        if let Some(soft_key) = self.soft_keys().get(meaning) {
            self.perform(soft_key.effect.clone());
        } else if self.is_for_surface(key) {
            self.surfaces.press(key, &mut self.events);
        } else {
            self.gesture(Gesture::Press(key));
        }
    }

    /// Whether a key is for a canvas or a custom item. The form asks the item about directions.
    fn is_for_surface(&self, key: Key) -> bool {
        let traverses = self.focused_item().is_some() && Gesture::Press(key).direction().is_some();
        self.surfaces.has_focus() && !traverses
    }

    fn tap(&mut self, at: Point) {
        let (theme, keys) = (self.theme(), self.soft_keys());
        let Some(areas) = self.screen().map(|screen| screen.areas(&theme)) else { return };
        let bar = if self.menu.is_some() { soft_key_area(&theme) } else { areas.soft_keys };
        if bar.contains(at) {
            if let Some(soft_key) = keys.get(keys.key_at(&theme, at)) {
                self.perform(soft_key.effect.clone());
            }
        } else if self.menu.is_some() {
            self.gesture(Gesture::Tap(at));
        } else if areas.content.contains(at) {
            self.gesture(Gesture::Tap(at));
            // A custom item hears that it has the focus before it hears of the touch.
            self.settle();
            self.surfaces.touch(at, &mut self.events);
        }
    }

    pub(super) fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Action(action) => self.events.push_back(DisplayEvent::Action(action)),
            Effect::Activate => self.gesture(Gesture::Activate),
            Effect::DismissAlert => self.dismiss_alert(),
            Effect::OpenOptions => self.open_options(),
            Effect::Pick => self.pick(),
            Effect::CloseMenu => self.close_menu(),
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let (Some(id), theme) = (self.current, self.theme()) else { return };
        let area = self.screens[id].areas(&theme).content;
        let reply = match &mut self.screens[id].body {
            _ if self.menu.is_some() => self.menu_gesture(gesture, &theme),
            Body::List(list) => list.handle(gesture, &theme, area),
            Body::TextBox(text_box) => text_box.handle(gesture, &theme, area),
            Body::Alert(alert) => alert.handle(gesture, &theme, area),
            Body::Form(_) => self.form_gesture(gesture, &theme),
            Body::CanvasScreen(_) => Reply::Ignored,
        };
        if reply != Reply::Ignored {
            self.touch();
        }
        if let Some(fire) = self.soft_keys().fire.filter(|_| reply == Reply::Fire) {
            self.perform(fire.effect);
        }
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.menu.is_some()
            || self.screen().is_some_and(|screen| !matches!(screen.body, Body::CanvasScreen(_)))
    }

    /// What Fire does to the list row or the item that has the focus.
    pub(super) fn activation_label(&self) -> Option<Phrase> {
        match &self.screen()?.body {
            Body::List(list) => list.activation_label(),
            _ => self.items[self.focused_item()?].widget().activation_label(),
        }
    }

    /// The text that has the caret.
    pub(super) fn editor(&self) -> Option<&Editor> {
        let editor = match &self.screen().filter(|_| self.is_unobscured())?.body {
            Body::TextBox(text_box) => &**text_box,
            _ => self.items[self.focused_item()?].editor()?,
        };
        Some(editor).filter(|editor| editor.is_editable())
    }

    /// Whether digits and typed characters are text, so that 5 is not Fire.
    pub(crate) fn wants_text(&self) -> bool {
        let item = self.focused_item().filter(|_| self.is_unobscured());
        self.editor().is_some() || item.is_some_and(|id| self.items[id].widget().wants_text())
    }
}
