//! What a text field may hold, and how it is entered.

use serde::{Deserialize, Serialize};

/// What sort of text is allowed. It converts to plain [`Constraints`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    /// Anything, line breaks included.
    #[default]
    Any,
    /// An e-mail address.
    Email,
    /// A whole number that fits an `i32`.
    Numeric,
    /// A telephone number.
    Phone,
    /// A web address.
    Url,
    /// A number that may have a fraction.
    Decimal,
}

impl Content {
    /// Whether `text` is allowed, or is the start of a number that is being typed.
    pub(super) fn admits(self, text: &str) -> bool {
        let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        match self {
            Self::Any => true,
            Self::Email | Self::Url => !text.contains(char::is_control),
            Self::Numeric => unsigned.is_empty() || digits(unsigned) && text.parse::<i32>().is_ok(),
            Self::Decimal => unsigned.splitn(2, '.').all(digits),
            Self::Phone => text.chars().all(|c| c.is_ascii_digit() || "+*#pw()- ".contains(c)),
        }
    }

    /// Whether `text` is a sign or a point that still lacks its digits.
    pub(super) fn is_unfinished(self, text: &str) -> bool {
        matches!(self, Self::Numeric | Self::Decimal) && matches!(text, "-" | "." | "-.")
    }

    pub(super) fn has_letters(self) -> bool {
        matches!(self, Self::Any | Self::Email | Self::Url)
    }
}

/// Which letters start as capitals on the keypad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capitals {
    /// None.
    #[default]
    None,
    /// The first of each word.
    Words,
    /// The first of each sentence.
    Sentences,
}

/// What an [`Editor`](crate::Editor) holds, and how it is shown and entered.
///
/// ```
/// # use candybar_midp::{Constraints, Content, TextField};
/// let pin = Constraints { password: true, ..Content::Numeric.into() };
/// assert!(TextField::new("1234", 4, pin).is_ok());
/// assert!(TextField::new("12ab", 4, pin).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Constraints {
    /// What sort of text is allowed.
    pub content: Content,
    /// Whether the text shows as stars.
    pub password: bool,
    /// Whether only the MIDlet can change it.
    pub uneditable: bool,
    /// Which letters start as capitals.
    pub capitals: Capitals,
}

impl From<Content> for Constraints {
    fn from(content: Content) -> Self {
        Self { content, ..Self::default() }
    }
}

impl From<Capitals> for Constraints {
    fn from(capitals: Capitals) -> Self {
        Self { capitals, ..Self::default() }
    }
}
