//! Finding the keys that lead to a command, for scripts.

use super::softkeys::Effect;
use crate::{Body, Choice, Display, Key};

/// The next step towards a command or a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// This key chooses it.
    Press(Key),
    /// This key leads on; ask again after it.
    Via(Key),
    /// Nothing has that label.
    Nowhere,
}

impl Display {
    pub(crate) fn route_to(&self, label: &str) -> Route {
        let wanted = label.to_lowercase();
        let is_wanted = |label: &str| label.to_lowercase() == wanted;
        let keys = self.soft_keys();
        let on_key = [Key::SoftLeft, Key::SoftRight, Key::Fire]
            .into_iter()
            .find(|&key| keys.get(key).is_some_and(|key| is_wanted(&key.label)));
        let to_row = |rows: &Choice| {
            let row = rows.elements().iter().position(|element| is_wanted(&element.text))?;
            Some(match row.cmp(&rows.focus) {
                std::cmp::Ordering::Less => Route::Via(Key::Up),
                std::cmp::Ordering::Equal => Route::Press(Key::Fire),
                std::cmp::Ordering::Greater => Route::Via(Key::Down),
            })
        };
        let in_menu = self.menu.as_ref().and_then(|menu| to_row(&menu.rows));
        let elsewhere = || match self.screen().map(|screen| &screen.body) {
            _ if self.menu.is_some() => Some(Route::Via(Key::SoftRight)),
            _ if keys.left.as_ref().is_some_and(|left| left.effect == Effect::OpenOptions)
                && keys.options.iter().any(|option| is_wanted(&option.label)) =>
            {
                Some(Route::Via(Key::SoftLeft))
            }
            Some(Body::List(list)) => to_row(list),
            _ => None,
        };
        in_menu.or(on_key.map(Route::Press)).or_else(elsewhere).unwrap_or(Route::Nowhere)
    }
}
