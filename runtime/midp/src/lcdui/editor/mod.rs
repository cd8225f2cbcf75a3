//! Editable text: the model behind a text field and a text box.

mod constraints;
mod keypad;
mod view;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use self::constraints::{Capitals, Constraints, Content};
pub use self::keypad::InputMode;
use self::keypad::Tap;
use crate::Result;
use crate::error::{check_index, require};

/// The text of a [`TextField`](crate::TextField) or a [`TextBox`](crate::TextBox). It always
/// meets its constraints and fits its size. Positions and sizes count characters.
///
/// The user types on the keyboard, or taps letters out on the keypad: `#` changes case, `*` gives
/// symbols, and a held key gives its digit. In a number, `*` is the sign and `#` the point.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Editor {
    characters: Vec<char>,
    caret: usize,
    max_size: usize,
    constraints: Constraints,
    /// The mode that the keypad is in each time that the user comes to this text.
    pub initial_mode: InputMode,
    mode: InputMode,
    tap: Option<Tap>,
    /// The first position that has changed since the text was last broken into lines.
    changed_from: Option<usize>,
}

impl Editor {
    /// The most characters that an editor holds, whatever size it is asked for.
    pub const MAX_SIZE: usize = 32_768;

    pub(super) fn new(text: &str, max_size: usize, constraints: Constraints) -> Result<Self> {
        let mut editor = Self {
            characters: Vec::new(),
            caret: 0,
            max_size: 1,
            constraints,
            initial_mode: InputMode::Auto,
            mode: InputMode::Auto,
            tap: None,
            changed_from: None,
        };
        editor.set_max_size(max_size)?;
        editor.set_text(text)?;
        Ok(editor)
    }

    /// The text. A number with no digit yet is empty.
    pub fn text(&self) -> String {
        let text: String = self.characters.iter().collect();
        if self.constraints.content.is_unfinished(&text) { String::new() } else { text }
    }

    /// Replaces the text, and puts the caret after it.
    pub fn set_text(&mut self, text: &str) -> Result<()> {
        self.edit(0..self.size(), text)
    }

    /// Inserts text before a position, or at the end if that is past it.
    pub fn insert(&mut self, position: usize, text: &str) -> Result<()> {
        let position = position.min(self.size());
        self.edit(position..position, text)
    }

    /// Removes some characters.
    pub fn delete(&mut self, range: Range<usize>) -> Result<()> {
        check_index(range.end, self.size() + 1)?;
        check_index(range.start, range.end + 1)?;
        self.edit(range, "")
    }

    /// The number of characters.
    pub fn size(&self) -> usize {
        self.characters.len()
    }

    /// The position before which the user's next character goes.
    pub fn caret_position(&self) -> usize {
        self.caret
    }

    /// The most characters that it holds.
    pub fn max_size(&self) -> usize {
        self.max_size
    }

    /// Sets the most characters that it holds, cutting off any more, and returns the size granted.
    pub fn set_max_size(&mut self, max_size: usize) -> Result<usize> {
        require(max_size > 0, "the size must be positive")?;
        if max_size < self.size() {
            self.edit(max_size..self.size(), "")?;
        }
        self.max_size = max_size.min(Self::MAX_SIZE);
        Ok(self.max_size)
    }

    /// What it may hold.
    pub fn constraints(&self) -> Constraints {
        self.constraints
    }

    /// Sets what it may hold. Text that breaks the new constraints is removed.
    pub fn set_constraints(&mut self, constraints: impl Into<Constraints>) {
        let (text, constraints) = (self.text(), constraints.into());
        (self.constraints, self.tap, self.changed_from) = (constraints, None, Some(0));
        if text.is_empty() || !constraints.content.admits(&text) {
            (self.characters, self.caret) = (Vec::new(), 0);
        }
    }

    pub(super) fn is_editable(&self) -> bool {
        !self.constraints.uneditable
    }

    /// Readies it for a user who has just come to it.
    pub(super) fn begin(&mut self) {
        self.mode = self.initial_mode;
    }

    /// A change by the MIDlet. Unlike the user, it can't leave a number without digits.
    fn edit(&mut self, range: Range<usize>, text: &str) -> Result<()> {
        let start: String = self.spliced(&range, text).take("-.0".len()).collect();
        require(!self.constraints.content.is_unfinished(&start), "the number has no digits")?;
        self.splice(range, text)
    }

    /// The characters as they would be with `text` in place of a range.
    fn spliced(&self, range: &Range<usize>, text: &str) -> impl Iterator<Item = char> {
        let (before, after) = (&self.characters[..range.start], &self.characters[range.end..]);
        before.iter().copied().chain(text.chars()).chain(after.iter().copied())
    }

    /// Puts a character at the caret, or in place of the one before it, if the result is allowed.
    fn enter(&mut self, character: char, replaces: bool) -> bool {
        let start = self.caret - usize::from(replaces);
        self.splice(start..self.caret, character.encode_utf8(&mut [0; 4])).is_ok()
    }

    /// Replaces a range with `text`, if the result is allowed. The caret keeps its neighbours.
    fn splice(&mut self, range: Range<usize>, text: &str) -> Result<()> {
        let size = self.size() - range.len() + text.chars().count();
        require(size <= self.max_size, "the text is longer than the field")?;
        let result = || self.spliced(&range, text);
        let content = self.constraints.content;
        let is_allowed = content == Content::Any || content.admits(&result().collect::<String>());
        require(is_allowed, "the text breaks the field's constraints")?;
        if self.caret >= range.start {
            self.caret = size - (self.size() - self.caret.max(range.end));
        }
        self.changed_from = Some(self.changed_from.unwrap_or(usize::MAX).min(range.start));
        self.characters.splice(range, text.chars());
        self.tap = None;
        Ok(())
    }
}
