//! Multi-tap: entering text on twelve keys.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Capitals, Content, Editor};
use crate::Key;
use crate::lcdui::widget::Reply;

/// How long a key waits for its next tap.
const PATIENCE: Duration = Duration::from_millis(900);

/// What the letter keys give. `#` steps through these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputMode {
    /// Lower case, with the capitals that the constraints ask for.
    Auto,
    /// Lower case.
    Lower,
    /// Capitals.
    Upper,
    /// The keys' digits.
    Digits,
}

/// The character before the caret, while another tap of its key can still change it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tap {
    key: Key,
    count: usize,
    upper: bool,
    until: Duration,
}

impl Editor {
    /// The characters that a key steps through.
    fn characters(&self, key: Key) -> &'static str {
        const DIGITS: &str = "0123456789";
        const LETTERS: [&str; 10] = [
            " 0\n",
            ".,?!'-@:/1",
            "abc2",
            "def3",
            "ghi4",
            "jkl5",
            "mno6",
            "pqrs7",
            "tuv8",
            "wxyz9",
        ];
        let content = self.constraints.content;
        let digit = key.to_char().and_then(|symbol| DIGITS.find(symbol));
        match (digit, key, content) {
            (Some(digit), ..) if !content.has_letters() || self.mode == InputMode::Digits => {
                &DIGITS[digit..=digit]
            }
            (Some(0), _, Content::Email | Content::Url) => "0",
            (Some(1), _, Content::Email | Content::Url) => ".@/:-_1",
            (Some(digit), ..) => LETTERS[digit],
            (_, Key::Star, Content::Phone) => "*+pw",
            (_, Key::Pound, Content::Phone) => "#",
            (_, Key::Pound, Content::Decimal) => ".",
            (_, Key::Star, _) => "*+=#%&$()_;\"<>[]",
            _ => "",
        }
    }

    /// Takes a press of one of the twelve keys.
    pub(super) fn tap_key(&mut self, key: Key, now: Duration) -> Reply {
        let content = self.constraints.content;
        if key == Key::Pound && content.has_letters() {
            self.tap = None;
            self.mode = match self.mode {
                InputMode::Auto if self.capitals() != Capitals::None => InputMode::Lower,
                InputMode::Auto | InputMode::Lower => InputMode::Upper,
                InputMode::Upper => InputMode::Digits,
                InputMode::Digits => InputMode::Auto,
            };
            return Reply::Handled;
        }
        if key == Key::Star && matches!(content, Content::Numeric | Content::Decimal) {
            let signed = self.characters.first() == Some(&'-');
            let (old, new) = if signed { (0..1, "") } else { (0..0, "-") };
            return Reply::changed_if(self.splice(old, new).is_ok());
        }
        let choices = self.characters(key);
        let again = self.tap.filter(|tap| tap.key == key && now < tap.until);
        let (count, upper) = again.map_or((0, self.is_upper()), |tap| (tap.count + 1, tap.upper));
        let Some(choice) = choices.chars().cycle().nth(count) else { return Reply::Handled };
        let choice = if upper { choice.to_ascii_uppercase() } else { choice };
        let entered = self.enter(choice, again.is_some());
        let tap = Tap { key, count, upper, until: now + PATIENCE };
        self.tap = (entered && choices.len() > 1).then_some(tap);
        Reply::changed_if(entered)
    }

    /// Holding a key turns the letter that it gave into its digit.
    pub(super) fn hold_key(&mut self, key: Key) -> Reply {
        let symbol = key.to_char().filter(|_| self.tap.is_some_and(|tap| tap.key == key));
        Reply::changed_if(symbol.is_some_and(|symbol| self.enter(symbol, true)))
    }

    /// Whether the last character can still be changed by a tap.
    pub(crate) fn is_tapping(&self, now: Duration) -> bool {
        self.tap.is_some_and(|tap| now < tap.until)
    }

    /// A password has no capitals that the user has not asked for.
    fn capitals(&self) -> Capitals {
        if self.constraints.password { Capitals::None } else { self.constraints.capitals }
    }

    fn is_upper(&self) -> bool {
        let mut before = self.characters[..self.caret].iter().rev().peekable();
        let starts_word = before.peek().is_none_or(|c| c.is_whitespace());
        match (self.mode, self.capitals()) {
            (InputMode::Auto, Capitals::Words) => starts_word,
            (InputMode::Auto, Capitals::Sentences) => {
                starts_word
                    && before.find(|c| !c.is_whitespace()).is_none_or(|&c| ".!?".contains(c))
            }
            (mode, _) => mode == InputMode::Upper,
        }
    }

    /// What the title bar says of the mode.
    pub(crate) fn mode_label(&self) -> &'static str {
        match self.mode {
            _ if !self.constraints.content.has_letters() => "123",
            InputMode::Auto if self.capitals() != Capitals::None => "Abc",
            InputMode::Auto | InputMode::Lower => "abc",
            InputMode::Upper => "ABC",
            InputMode::Digits => "123",
        }
    }
}
