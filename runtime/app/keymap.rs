//! Which of the keyboard's keys stands for which of the phone's buttons.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use candybar_midp::Key;
use candybar_phone::Button;
use minifb::Key as Code;
use serde::Deserialize;

/// The keys that type no character, or whose character doesn't tell them apart.
#[rustfmt::skip]
const NAMED: [(&str, Code); 43] = [
    ("Up", Code::Up), ("Down", Code::Down), ("Left", Code::Left), ("Right", Code::Right),
    ("Enter", Code::Enter), ("Space", Code::Space), ("Esc", Code::Escape), ("Tab", Code::Tab),
    ("Backspace", Code::Backspace), ("Delete", Code::Delete), ("Insert", Code::Insert),
    ("Home", Code::Home), ("End", Code::End), ("PageUp", Code::PageUp), ("PageDown", Code::PageDown),
    ("F1", Code::F1), ("F2", Code::F2), ("F3", Code::F3), ("F4", Code::F4), ("F5", Code::F5), ("F6", Code::F6),
    ("F7", Code::F7), ("F8", Code::F8), ("F9", Code::F9), ("F10", Code::F10), ("F11", Code::F11), ("F12", Code::F12),
    ("Numpad0", Code::NumPad0), ("Numpad1", Code::NumPad1), ("Numpad2", Code::NumPad2), ("Numpad3", Code::NumPad3),
    ("Numpad4", Code::NumPad4), ("Numpad5", Code::NumPad5), ("Numpad6", Code::NumPad6), ("Numpad7", Code::NumPad7),
    ("Numpad8", Code::NumPad8), ("Numpad9", Code::NumPad9), ("Numpad*", Code::NumPadAsterisk),
    ("Numpad/", Code::NumPadSlash), ("Numpad+", Code::NumPadPlus), ("Numpad-", Code::NumPadMinus),
    ("Numpad.", Code::NumPadDot), ("NumpadEnter", Code::NumPadEnter),
];

/// Every button's keys but the twelve, which have their own characters and the numpad.
const DEFAULTS: [(Button, &str); 22] = [
    (Button::Key(Key::Up), "Up W"),
    (Button::Key(Key::Down), "Down S"),
    (Button::Key(Key::Left), "Left A"),
    (Button::Key(Key::Right), "Right D"),
    (Button::Key(Key::Fire), "Enter Space NumpadEnter"),
    (Button::Key(Key::SoftLeft), "F1 ["),
    (Button::Key(Key::SoftRight), "F2 ]"),
    (Button::Key(Key::Clear), "Backspace"),
    (Button::Key(Key::Green), "F10"),
    (Button::Key(Key::Red), "End"),
    (Button::Key(Key::Star), "Numpad*"),
    (Button::Key(Key::Pound), "Numpad/"),
    (Button::Back, "Esc"),
    (Button::Call, "F3"),
    (Button::Screenshot, "F12"),
    (Button::Slow, "F4"),
    (Button::Save, "F5"),
    (Button::Pause, "F6"),
    (Button::Step, "F7"),
    (Button::Rewind, "F8"),
    (Button::Load, "F9"),
    (Button::FastForward, "Tab"),
];

/// The same keys in two layouts.
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const US: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/// A key of the keyboard, as the settings name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum HostKey {
    /// An index of [`NAMED`].
    Named(usize),
    /// Whatever key types this character, in lower case.
    Char(char),
}

impl HostKey {
    pub fn typing(character: char) -> Self {
        Self::Char(character.to_lowercase().next().unwrap_or(character))
    }

    /// What the key that types a Russian letter types on a US keyboard. With a Russian layout alone,
    /// minifb tells only of the letter.
    pub fn under(letter: char) -> Option<Self> {
        let mut keys = RUSSIAN.chars().zip(US.chars());
        let key = keys.find(|&(russian, _)| Self::Char(russian) == Self::typing(letter));
        key.map(|(_, us)| Self::Char(us))
    }

    /// A key by its name if it has one, or else by its character on a US keyboard.
    pub fn of(code: Code) -> Option<Self> {
        let character = match code {
            Code::LeftBracket => Some('['),
            Code::RightBracket => Some(']'),
            // The digits and the letters come first.
            _ => char::from_digit((code as u32).min(36), 36),
        };
        NAMED
            .iter()
            .position(|&(_, named)| named == code)
            .map(Self::Named)
            .or(character.map(Self::Char))
    }
}

impl fmt::Display for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Named(index) => f.write_str(NAMED[index].0),
            Self::Char(character) => character.to_uppercase().fmt(f),
        }
    }
}

impl FromStr for HostKey {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = NAMED.iter().position(|(known, _)| known.eq_ignore_ascii_case(name));
        let character = name.parse().ok().filter(|character: &char| !character.is_whitespace());
        named.map(Self::Named).or(character.map(Self::typing)).ok_or_else(|| {
            let names = NAMED.map(|(name, _)| name).join(", ");
            format!("{name:?} is not a key of the keyboard; use one character, or {names}")
        })
    }
}

impl TryFrom<String> for HostKey {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

/// The bindings, the user's first.
#[derive(Clone)]
pub struct Keymap(Vec<(HostKey, Button)>);

impl Keymap {
    /// The default keys, but for the buttons and keys that the user has `remapped`.
    pub fn new(remapped: &BTreeMap<Button, Vec<HostKey>>, numpad_by_position: bool) -> Self {
        let keypad = Key::all().filter_map(|key| {
            let symbol = key.to_char()?;
            // A numpad has 7 8 9 on top, where a phone has 1 2 3.
            let flipped = symbol.to_digit(10).map(|digit| b"0789456123"[digit as usize] as char);
            let numpad = flipped.map(|flipped| if numpad_by_position { flipped } else { symbol });
            Some((
                Button::Key(key),
                format!(
                    "{symbol} {}",
                    numpad.map(|digit| format!("Numpad{digit}")).unwrap_or_default()
                ),
            ))
        });
        let mut bindings: Vec<_> = remapped
            .iter()
            .flat_map(|(&button, keys)| keys.iter().map(move |&key| (key, button)))
            .collect();
        for (button, names) in keypad.chain(DEFAULTS.map(|(button, names)| (button, names.into())))
        {
            for key in names.split_whitespace().flat_map(str::parse) {
                if !remapped.contains_key(&button)
                    && bindings.iter().all(|&(bound, _)| bound != key)
                {
                    bindings.push((key, button));
                }
            }
        }
        Self(bindings)
    }

    pub fn button(&self, key: HostKey) -> Option<Button> {
        self.0.iter().find(|&&(bound, _)| bound == key).map(|&(_, button)| button)
    }

    /// The names of each button's keys, for the phone's help. The numpad would crowd it.
    pub fn shortcuts(&self) -> Vec<(Button, String)> {
        let named = self.0.iter().map(|&(key, button)| (button, key.to_string()));
        named.filter(|(_, name)| name != "NumpadEnter").collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn button(keymap: &Keymap, name: &str) -> Option<String> {
        keymap.button(name.parse().unwrap()).map(String::from)
    }

    #[test]
    fn every_default_key_has_a_name_that_exists() {
        let keymap = Keymap::new(&BTreeMap::new(), true);
        for (expected, names) in DEFAULTS {
            names
                .split(' ')
                .for_each(|name| assert_eq!(button(&keymap, name), Some(expected.into())));
        }
    }

    #[test]
    fn russian_letters_stand_for_the_keys_that_they_are_on() {
        let keymap = Keymap::new(&BTreeMap::new(), true);
        let buttons = ['ц', 'Ф', 'ы', 'в', 'х', 'ъ']
            .map(|letter| keymap.button(HostKey::under(letter).unwrap()).unwrap().to_string());
        assert_eq!(buttons, ["up", "left", "down", "right", "soft-left", "soft-right"]);
    }

    #[test]
    fn the_numpad_maps_by_position_unless_that_is_off() {
        assert_eq!(button(&Keymap::new(&BTreeMap::new(), true), "Numpad8").unwrap(), "2");
        assert_eq!(button(&Keymap::new(&BTreeMap::new(), false), "Numpad8").unwrap(), "8");
    }

    #[test]
    fn remapping_replaces_a_buttons_keys_and_takes_a_key_from_its_old_button() {
        let keymap = Keymap::new(
            &BTreeMap::from([(Button::Key(Key::Fire), vec![HostKey::typing('W')])]),
            true,
        );
        assert_eq!(button(&keymap, "w").unwrap(), "fire");
        assert_eq!(button(&keymap, "Enter"), None);
        assert_eq!(button(&keymap, "Up").unwrap(), "up");
    }
}
