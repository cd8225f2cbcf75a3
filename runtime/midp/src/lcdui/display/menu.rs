//! The menu that opens over a screen: Options, or the elements of a pop-up choice.

use serde::{Deserialize, Serialize};

use super::bars::title_bar;
use crate::lcdui::screen::soft_key_area;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Reply};
use crate::lcdui::words;
use crate::{Choice, ChoiceGroup, ChoiceKind, Display, Element, Graphics, Id, Rect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Menu {
    pub rows: Choice,
    /// The choice that it sets, unless it is the Options menu.
    popup: Option<Id<ChoiceGroup>>,
    /// What it is of. That shows where the menu hides the whole screen.
    title: String,
    /// Whether the MIDlet may have changed what the rows should be.
    pub is_stale: bool,
}

impl Menu {
    /// Its box, above the left soft key, and the part of that inside the border.
    fn areas(&self, theme: &Theme) -> (Rect, Rect) {
        let room = Rect::from(theme.device.screen).split_top(soft_key_area(theme).y).0;
        if theme.is_compact() {
            return (room, room.split_top(theme.bar_height()).1);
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
        if theme.is_compact() {
            let bar = outer.split_top(theme.bar_height()).0;
            g.clipped(outer, |g| g.clear(theme.colors.background));
            g.clipped(bar, |g| title_bar(g, theme, bar, &self.title, None));
        } else {
            g.set_color(theme.colors.foreground);
            g.fill_round_rect(outer, theme.corner());
            g.set_color(theme.colors.background);
            g.fill_round_rect(inner, theme.corner());
        }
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
        self.menu = Some(Menu { rows, popup, title: String::new(), is_stale: true });
        self.touch();
    }

    pub(super) fn close_menu(&mut self) {
        self.menu = None;
        self.touch();
    }

    /// Refills the menu if need be, scrolls it, and closes it if it has no rows left.
    pub(super) fn settle_menu(&mut self, theme: &Theme) {
        let Some(mut menu) = self.menu.take() else { return };
        if std::mem::take(&mut menu.is_stale) {
            let (title, elements) = self.menu_contents(menu.popup, theme);
            let (focus, top) =
                (menu.rows.focus.min(elements.len().saturating_sub(1)), menu.rows.top);
            (menu.title, menu.rows) = (title, Choice::new(ChoiceKind::Implicit, elements));
            (menu.rows.focus, menu.rows.top) = (focus, top);
        }
        menu.rows.scroll_to_focus(theme, menu.areas(theme).1);
        self.menu = Some(menu).filter(|menu| !menu.rows.is_empty());
    }

    fn menu_contents(
        &self,
        popup: Option<Id<ChoiceGroup>>,
        theme: &Theme,
    ) -> (String, Vec<Element>) {
        match popup {
            Some(group) if self.focused_item().is_some_and(|item| item == group) => {
                (self.items[group.cast()].label.clone(), self[group].elements().to_vec())
            }
            Some(_) => Default::default(),
            None => {
                let options = self.screen_keys().options.into_iter();
                (theme.say(words::OPTIONS).into(), options.map(|key| key.label.into()).collect())
            }
        }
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
        let Some(Menu { rows, popup, .. }) = self.menu.take() else { return };
        self.touch();
        if let Some(group) = popup {
            self[group].focus = rows.focus;
            if self[group].toggle() == Reply::Changed {
                self.notify_state_changed(group);
            }
        } else if let Some(option) = self.screen_keys().options.into_iter().nth(rows.focus) {
            // A canvas hears that it shows again before it hears of the command.
            self.settle();
            self.perform(option.effect);
        }
    }
}
