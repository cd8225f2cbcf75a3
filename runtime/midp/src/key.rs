//! The phone's keys, and what they mean in a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A key of the phone. It prints and parses by the name that scripts, skins and settings use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[expect(missing_docs, reason = "each name is what the key shows")]
pub enum Key {
    Num0,
    Num1,
    Num2,
    Num3,
    Num4,
    Num5,
    Num6,
    Num7,
    Num8,
    Num9,
    Star,
    Pound,
    Up,
    Down,
    Left,
    Right,
    Fire,
    SoftLeft,
    SoftRight,
    Clear,
    /// Opens the phone's own menu. A MIDlet never sees it.
    Green,
    /// Closes the MIDlet. A MIDlet never sees it.
    Red,
}

/// What a key means in a game, whichever key it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameAction {
    /// The up arrow or 2.
    Up,
    /// The down arrow or 8.
    Down,
    /// The left arrow or 4.
    Left,
    /// The right arrow or 6.
    Right,
    /// Fire or 5.
    Fire,
    /// 1.
    A,
    /// 3.
    B,
    /// 7.
    C,
    /// 9.
    D,
}

/// Every key with its name, in the order of the enum.
const KEYS: [(Key, &str); 22] = [
    (Key::Num0, "0"),
    (Key::Num1, "1"),
    (Key::Num2, "2"),
    (Key::Num3, "3"),
    (Key::Num4, "4"),
    (Key::Num5, "5"),
    (Key::Num6, "6"),
    (Key::Num7, "7"),
    (Key::Num8, "8"),
    (Key::Num9, "9"),
    (Key::Star, "star"),
    (Key::Pound, "pound"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Fire, "fire"),
    (Key::SoftLeft, "soft-left"),
    (Key::SoftRight, "soft-right"),
    (Key::Clear, "clear"),
    (Key::Green, "green"),
    (Key::Red, "red"),
];

/// What the first keys of [`KEYS`] show.
const KEYPAD: &str = "0123456789*#";

impl Key {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Key> {
        KEYS.into_iter().map(|(key, _)| key)
    }

    /// The key that shows a digit, `*` or `#`.
    pub fn from_char(symbol: char) -> Option<Key> {
        KEYPAD.find(symbol).map(|index| KEYS[index].0)
    }

    /// The digit, `*` or `#` that the key shows.
    pub fn to_char(self) -> Option<char> {
        KEYPAD.chars().nth(self as usize)
    }

    /// The key's meaning in a game.
    ///
    /// ```
    /// # use candybar_midp::{GameAction, Key};
    /// assert_eq!(Key::Num2.game_action(), Some(GameAction::Up));
    /// assert_eq!(Key::SoftLeft.game_action(), None);
    /// ```
    pub fn game_action(self) -> Option<GameAction> {
        Some(match self {
            Key::Up | Key::Num2 => GameAction::Up,
            Key::Down | Key::Num8 => GameAction::Down,
            Key::Left | Key::Num4 => GameAction::Left,
            Key::Right | Key::Num6 => GameAction::Right,
            Key::Fire | Key::Num5 => GameAction::Fire,
            Key::Num1 => GameAction::A,
            Key::Num3 => GameAction::B,
            Key::Num7 => GameAction::C,
            Key::Num9 => GameAction::D,
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(KEYS[*self as usize].1)
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = KEYS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
        named.map(|&(key, _)| key).or_else(|| Key::from_char(name.parse().ok()?)).ok_or_else(|| {
            let names = KEYS.map(|(_, name)| name)[Key::Star as usize..].join(", ");
            format!("{name:?} is not a key; the keys are 0 to 9, {names}")
        })
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_parses_from_its_own_name_in_any_case() {
        for key in Key::all() {
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        }
    }

    #[test]
    fn only_keypad_keys_have_a_character() {
        let symbols: String = Key::all().filter_map(Key::to_char).collect();
        assert_eq!(symbols, "0123456789*#");
        assert_eq!(Key::from_char('#'), Some(Key::Pound));
        assert_eq!(Key::from_char('x'), None);
    }
}
