//! What follows from a change: layout, scrolling, timeouts, events, and freeing old screens.

use crate::lcdui::event::{DisplayEvent, Surface};
use crate::{Body, CommandHolder, Control, Display};

impl Display {
    pub(crate) fn next_event(&mut self) -> Option<DisplayEvent> {
        loop {
            if self.events.is_empty() {
                self.settle();
            }
            let Some(event) = self.events.pop_front() else { break };
            if self.names_only_what_exists(&event) {
                return Some(event);
            }
        }
        // Only now has the MIDlet heard the last of them.
        self.free_replaced_screens();
        None
    }

    /// Works out what follows from the changes since the last call.
    pub(super) fn settle(&mut self) {
        if !self.unsettled {
            return;
        }
        let theme = self.theme();
        if let Some(id) = self.current {
            let area = self.screens[id].areas(&theme).content;
            match &mut self.screens[id].body {
                Body::List(list) => list.scroll_to_focus(&theme, area),
                Body::TextBox(text_box) => text_box.settle(&theme, area),
                Body::Form(_) => self.settle_form(&theme),
                Body::Alert(_) => self.settle_alert(&theme, area),
                Body::CanvasScreen(_) => {}
            }
        }
        self.begin_editing();
        self.settle_menu(&theme);
        self.settle_surfaces(&theme);
        self.unsettled = false;
    }

    /// Tells a text box or a text field that the user has come to it.
    fn begin_editing(&mut self) {
        let place = self.focused_item().map(CommandHolder::Item);
        let place = place.or(self.current.map(CommandHolder::Screen));
        if std::mem::replace(&mut self.visited, place) == place {
            return;
        }
        if let Some(CommandHolder::Item(id)) = place
            && let Control::TextField(field) = &mut self.items[id].control
        {
            field.begin();
        } else if let Some(CommandHolder::Screen(id)) = place
            && let Body::TextBox(text_box) = &mut self.screens[id].body
        {
            text_box.begin();
        }
    }

    /// A MIDlet may remove a screen or an item while events for it wait, and must not get those.
    fn names_only_what_exists(&self, event: &DisplayEvent) -> bool {
        match *event {
            DisplayEvent::Canvas(Surface::Screen(id), _) => self.contains(id),
            DisplayEvent::Canvas(Surface::Item(id), _) => self.items.get(id.cast()).is_some(),
            DisplayEvent::ItemChanged(id) => self.items.get(id).is_some(),
            _ => true,
        }
    }

    fn free_replaced_screens(&mut self) {
        for id in std::mem::take(&mut self.replaced) {
            let in_use = [self.current, self.after_alert].contains(&Some(id));
            if !in_use && self.screens.get(id).is_some_and(|screen| screen.transient) {
                self.remove(id);
            }
        }
    }
}
