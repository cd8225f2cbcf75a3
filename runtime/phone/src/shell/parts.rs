//! The lists and alerts that the shell's screens are made of.

use candybar_midp::{Alert, Command, Element, List, Phrase, ScreenId};

use super::{Action, Shell};
use crate::{Button, Preferences};

pub(super) type Rows = Vec<(Element, Action)>;

/// A screen that is on the display, and the commands that it is to have.
pub(super) type Built = (ScreenId, Vec<Command<Action>>);

impl Shell {
    pub(super) fn alert(&mut self, alert: Alert) -> ScreenId {
        let display = &mut self.env.services.display;
        // The stack says what follows an alert, so the screen before it isn't kept.
        display.current().into_iter().for_each(|screen| display.remove(screen));
        display.show("", alert).into()
    }

    pub(super) fn list(&mut self, title: Phrase, rows: Rows, highlighted: usize) -> ScreenId {
        self.titled_list(self.env.services.say(title), rows, highlighted)
    }

    pub(super) fn titled_list(&mut self, title: &str, rows: Rows, highlighted: usize) -> ScreenId {
        let (elements, actions): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let mut list = List::implicit(elements);
        // A row that has gone leaves the first one highlighted.
        list.set_selected(highlighted, true).ok();
        let id = self.env.services.display.show(title, list);
        self.rows = Some((id, actions));
        id.into()
    }
}

/// The commands of a list to choose from.
pub(super) fn choose() -> Vec<Command<Action>> {
    vec![Command::select(Action::Row), Command::back(Action::Back)]
}

pub(super) fn shortcuts(preferences: &Preferences, button: Button) -> impl Iterator<Item = &str> {
    let of_button = preferences.shortcuts.iter().filter(move |(known, _)| *known == button);
    of_button.map(|(_, name)| name.as_str())
}

/// The name of a button's best key on the keyboard, or nothing if it has none.
pub(super) fn shortcut(preferences: &Preferences, button: Button) -> &str {
    shortcuts(preferences, button).next().unwrap_or_default()
}
