//! The menu that opens over a screen: Options, or the elements of a pop-up choice.

use serde::{Deserialize, Serialize};

use super::screen::soft_key_area;
use super::theme::Theme;
use super::widget::{Gesture, Reply};
use crate::host::Event;
use crate::{Choice, ChoiceGroup, ChoiceKind, Display, Element, Graphics, Id, Rect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Menu {
    pub rows: Choice,
    /// The choice that it sets, unless it is the Options menu.
    popup: Option<Id<ChoiceGroup>>,
}

impl Menu {
    /// Its box, above the left soft key, and the part of that inside the border.
    fn areas(&self, theme: &Theme) -> (Rect, Rect) {
        let room = Rect::from(theme.device.screen).split_top(soft_key_area(theme).y).0;
        if theme.is_compact() {
            return (room, room);
        }
        let room = room.split_top(theme.bar_height()).1.inset(theme.gap * 4 / 5, theme.gap * 3 / 5);
        let frame = theme.line + theme.gap * 3 / 5;
        let mut size = (room.width * 7 / 10, 2 * frame);
        for (_, row, _) in self.rows.rows_from(theme, 0, room.inset(frame, 0)) {
            let width = row.size.width + theme.margin() + 2 * frame;
            if size.1 + row.size.height > room.height {
                size.0 = room.width;
                break;
            }
            size = (size.0.max(width), size.1 + row.size.height);
        }
        let outer = Rect::at((room.x, room.bottom() - size.1), size);
        (outer, outer.inset(theme.line, theme.line))
    }

    pub fn paint(&self, g: &mut Graphics, theme: &Theme) {
        let (outer, inner) = self.areas(theme);
        let corner = if outer == inner { (0, 0) } else { theme.corner() };
        g.set_color(theme.colors.foreground);
        g.fill_round_rect(outer, corner);
        g.set_color(theme.colors.background);
        g.fill_round_rect(inner, corner);
        g.clipped(inner, |g| self.rows.paint(g, theme, inner));
    }
}

impl Display {
    pub(super) fn open_options(&mut self) {
        self.open_menu(None, 0);
    }

    pub(super) fn open_popup(&mut self, group: Id<ChoiceGroup>) {
        self.open_menu(Some(group), self[group].selected_index().unwrap_or(0));
    }

    fn open_menu(&mut self, popup: Option<Id<ChoiceGroup>>, focus: usize) {
        let mut rows = Choice::new(ChoiceKind::Implicit, Vec::<Element>::new());
        rows.focus = focus;
        self.menu = Some(Menu { rows, popup });
        self.touch();
    }

    pub(super) fn close_menu(&mut self) {
        self.menu = None;
        self.touch();
    }

    /// Gives the menu the rows that it should have now; a MIDlet may change them while it is open.
    pub(super) fn settle_menu(&mut self, theme: &Theme) {
        let Some(Menu { rows: old, popup }) = self.menu.take() else { return };
        let elements = match popup {
            Some(group) if self.focused_item().is_some_and(|item| item == group) => {
                self[group].elements().to_vec()
            }
            Some(_) => Vec::new(),
            None => self.screen_keys().options.into_iter().map(|key| key.label.into()).collect(),
        };
        let Some(last) = elements.len().checked_sub(1) else { return };
        let mut menu = Menu { rows: Choice::new(ChoiceKind::Implicit, elements), popup };
        (menu.rows.focus, menu.rows.top) = (old.focus.min(last), old.top);
        menu.rows.scroll_to_focus(theme, menu.areas(theme).1);
        self.menu = Some(menu);
    }

    pub(super) fn menu_gesture(&mut self, gesture: Gesture, theme: &Theme) -> Reply {
        let Some(menu) = &mut self.menu else { return Reply::Ignored };
        let (outer, inner) = menu.areas(theme);
        if matches!(gesture, Gesture::Tap(at) if !outer.contains(at)) {
            self.close_menu();
            return Reply::Handled;
        }
        menu.rows.handle(gesture, theme, inner)
    }

    /// Closes the menu and acts on its highlighted row.
    pub(super) fn pick(&mut self) {
        let Some(Menu { rows, popup }) = self.menu.take() else { return };
        self.touch();
        if let Some(group) = popup {
            self[group].focus = rows.focus;
            if self[group].toggle() == Reply::Changed {
                self.events.push_back(Event::ItemChanged(group.into()));
            }
        } else if let Some(option) = self.screen_keys().options.into_iter().nth(rows.focus) {
            self.perform(option.effect);
        }
    }
}
