//! What the keyboard and the mouse hold down, as the phone's inputs.

use std::ops::RangeInclusive;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use candybar_midp::Key;
use candybar_phone::{Button, Input, Phone};
use minifb::Key as Code;

use crate::keymap::{HostKey, Keymap};

/// Many games look at the keys only ten times a second, and would miss a shorter press: a touchpad's
/// tap or a key that is known only by its character.
const SHORTEST_PRESS: Duration = Duration::from_millis(100);

/// The characters that macOS gives to the arrows, F1 and their like.
const FUNCTION_KEYS: RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// One thing that minifb reports. Polling its key states would miss quick taps.
enum Report {
    Key(Code, bool),
    Char(char),
}

struct Listener(Sender<Report>);

impl minifb::InputCallback for Listener {
    fn add_char(&mut self, code_point: u32) {
        let is_text = |typed: &char| !typed.is_control() && !FUNCTION_KEYS.contains(typed);
        if let Some(character) = char::from_u32(code_point).filter(is_text) {
            self.0.send(Report::Char(character)).ok();
        }
    }

    fn set_key_state(&mut self, code: Code, down: bool) {
        self.0.send(Report::Key(code, down)).ok();
    }
}

/// A key's movement, with the character that it typed.
#[derive(Clone, Copy)]
pub enum Stroke {
    /// Some layouts' keys, such as French digits, arrive as a character alone.
    Down(Option<Code>, Option<char>),
    Up(Code),
}

/// A window's key events.
pub struct Strokes(Receiver<Report>);

impl Strokes {
    pub fn listen(window: &mut minifb::Window) -> Self {
        let (sender, reports) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self(reports)
    }

    /// Those since the last call.
    pub fn take(&self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for report in self.0.try_iter() {
            let is_shift =
                |code: Code| matches!(code, Code::LeftShift | Code::RightShift | Code::RightAlt);
            match (report, strokes.last_mut()) {
                (Report::Key(code, _), _) if is_shift(code) => {}
                (Report::Key(code, true), _) => strokes.push(Stroke::Down(Some(code), None)),
                (Report::Key(code, false), _) => strokes.push(Stroke::Up(code)),
                (Report::Char(character), Some(Stroke::Down(_, typed @ None))) => {
                    *typed = Some(character)
                }
                (Report::Char(character), _) => strokes.push(Stroke::Down(None, Some(character))),
            }
        }
        strokes
    }
}

/// Something that can hold a key down.
#[derive(Clone, Copy, PartialEq)]
pub enum Finger {
    Key(Code),
    /// A key that is known only by its character, and so comes up at once.
    Nameless,
    Mouse,
}

/// Which finger is on which of the phone's keys. A key comes up when its last finger does.
#[derive(Default)]
pub struct Fingers {
    down: Vec<(Finger, Option<Key>)>,
    /// Those of the fingers that are on a button that is not the phone's.
    on_buttons: Vec<(Finger, Button)>,
    /// The key pressed last, and when it may come up.
    newest: Option<(Key, Duration)>,
    /// Whether that key is still down only because its press was too short.
    is_lingering: bool,
}

impl Fingers {
    /// Gives a stroke to the phone. It returns a button that is not the phone's to handle.
    pub fn stroke(&mut self, stroke: Stroke, keymap: &Keymap, phone: &mut Phone) -> Option<Button> {
        let (code, typed) = match stroke {
            Stroke::Up(code) => {
                self.lift(Finger::Key(code), phone);
                return None;
            }
            Stroke::Down(code, typed) => (code, typed),
        };
        let finger = code.map_or(Finger::Nameless, Finger::Key);
        // The phone repeats keys by itself, and the key that opened a text field isn't text.
        if self.down.iter().any(|&(down, _)| down == finger) {
            return None;
        }
        if let Some(character) = typed.filter(|_| phone.wants_text()) {
            phone.input(Input::Text(character));
            return None;
        }
        // Shift and 8 is `*`, so a character counts for more than its key, unless that has a name.
        let key = code.and_then(HostKey::of).or_else(|| HostKey::under(typed?));
        let mut names = [typed.map(HostKey::typing), key];
        if let Some(HostKey::Named(_)) = names[1] {
            names.reverse();
        }
        let button = names.into_iter().flatten().find_map(|name| keymap.button(name))?;
        let key = match button {
            Button::Key(key) => Some(key),
            Button::Back => phone.back_key(),
            _ => {
                self.on_buttons.push((finger, button));
                None
            }
        };
        self.press(finger, key, phone);
        self.lift(Finger::Nameless, phone);
        Some(button).filter(|button| !matches!(button, Button::Key(_) | Button::Back))
    }

    pub fn hold(&self, button: Button) -> bool {
        self.on_buttons.iter().any(|&(_, held)| held == button)
    }

    /// Tells a phone that has let go of its keys which of them are still down.
    pub fn press_again(&self, phone: &mut Phone) {
        let keys = self.down.iter().filter_map(|&(_, key)| key);
        // These two act as they go down, and have done so.
        let keys = keys.filter(|key| !matches!(key, Key::Green | Key::Red));
        keys.for_each(|key| phone.input(Input::KeyDown(key)));
    }

    pub fn press(&mut self, finger: Finger, key: Option<Key>, phone: &mut Phone) {
        self.end_lingering(phone);
        self.down.push((finger, key));
        self.newest = key.map(|key| (key, phone.now() + SHORTEST_PRESS));
        key.into_iter().for_each(|key| phone.input(Input::KeyDown(key)));
    }

    pub fn lift(&mut self, finger: Finger, phone: &mut Phone) {
        let Some(index) = self.down.iter().position(|&(down, _)| down == finger) else { return };
        let key = self.down.remove(index).1;
        self.on_buttons.retain(|&(down, _)| down != finger);
        match key.filter(|&key| self.down.iter().all(|&(_, other)| other != Some(key))) {
            Some(key) if self.newest.is_some_and(|new| new.0 == key && phone.now() < new.1) => {
                self.is_lingering = true;
            }
            key => key.into_iter().for_each(|key| phone.input(Input::KeyUp(key))),
        }
    }

    pub fn lift_all(&mut self, phone: &mut Phone) {
        while let Some(&(finger, _)) = self.down.first() {
            self.lift(finger, phone);
        }
        self.end_lingering(phone);
    }

    /// When a key whose finger has left is to come up.
    pub fn release_due(&self) -> Option<Duration> {
        self.newest.filter(|_| self.is_lingering).map(|(_, due)| due)
    }

    pub fn release_if_due(&mut self, phone: &mut Phone) {
        if self.release_due().is_some_and(|due| due <= phone.now()) {
            self.end_lingering(phone);
        }
    }

    fn end_lingering(&mut self, phone: &mut Phone) {
        if let (true, Some((key, _))) = (std::mem::take(&mut self.is_lingering), self.newest) {
            phone.input(Input::KeyUp(key));
        }
    }
}

#[cfg(test)]
mod tests {
    use candybar_midp::host::Setup;
    use candybar_phone::MemoryStorage;

    use super::*;

    #[test]
    fn an_arrow_types_nothing_though_macos_gives_it_a_character() {
        use minifb::InputCallback;

        let (sender, reports) = mpsc::channel();
        let mut listener = Listener(sender);
        for (code, typed) in [(Code::Up, 0xF700), (Code::A, 0x61)] {
            listener.set_key_state(code, true);
            listener.add_char(typed);
        }
        assert!(matches!(
            Strokes(reports).take()[..],
            [Stroke::Down(Some(Code::Up), None), Stroke::Down(Some(Code::A), Some('a'))]
        ));
    }

    #[test]
    fn a_tap_lasts_as_long_as_a_thumbs_unless_another_key_follows() {
        let phone = &mut Phone::new(Setup::default(), Vec::new(), Box::<MemoryStorage>::default());
        let mut fingers = Fingers::default();
        for key in [Key::Num1, Key::Num3] {
            fingers.press(Finger::Mouse, Some(key), phone);
            fingers.lift(Finger::Mouse, phone);
        }
        fingers.release_if_due(phone);
        assert_eq!(fingers.release_due(), Some(SHORTEST_PRESS));
        phone.advance_to(2 * SHORTEST_PRESS);
        assert_eq!(phone.lit_keys(), [Key::Num3].into());
        fingers.release_if_due(phone);
        assert!(phone.lit_keys().is_empty() && fingers.release_due().is_none());
    }
}
