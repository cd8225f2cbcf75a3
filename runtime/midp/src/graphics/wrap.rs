//! Breaking text into lines, and shortening it to fit.

use std::borrow::Cow;
use std::ops::Range;

use crate::{Font, Size};

const ELLIPSIS: &str = "...";
/// Chinese punctuation that may not begin a line, and that may not end one.
const CLOSING: &str = "，。、！？：；）》”’」";
const OPENING: &str = "（《“‘「";

impl Font {
    /// The lines of `text` in a column `width` wide. Lines break at a newline, between words and
    /// between hanzi, and inside a word only if it is wider than the column.
    ///
    /// ```
    /// # use candybar_midp::Font;
    /// let font = Font::default();
    /// let width = font.string_width("Eat the food");
    /// assert!(font.wrap("Eat the food and grow", width).eq(["Eat the food", "and grow"]));
    /// ```
    pub fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        self.line_ranges(text, width).map(|line| text[line].trim_end())
    }

    /// The room that `text` takes in a column `width` wide.
    pub fn paragraph_size(self, text: &str, width: i32) -> Size {
        self.wrap(text, width).fold(Size::default(), |size, line| {
            let height = size.height.saturating_add(self.height());
            Size::new(size.width.max(self.string_width(line)), height)
        })
    }

    /// `text`, or as much of it as fits `width` followed by dots.
    pub fn shorten(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.fitting(text, width) == text.len() {
            return text.into();
        }
        let end = self.fitting(text, width.saturating_sub(self.string_width(ELLIPSIS)));
        format!("{}{ELLIPSIS}", text[..end].trim_end()).into()
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    pub(crate) fn fitting(self, text: &str, mut width: i32) -> usize {
        let overflow = text.char_indices().find(|&(_, character)| {
            width = width.saturating_sub(self.char_width(character));
            width < 0
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }

    /// Where each line is in `text`, with the spaces or the newline that end it.
    pub(crate) fn line_ranges(self, text: &str, width: i32) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let line = start..start + self.first_line(text.get(start..)?, width);
            // A newline at the very end is followed by an empty line.
            start = line.end
                + usize::from(line.end == text.len() && !text[line.clone()].ends_with('\n'));
            Some(line)
        })
    }

    fn first_line(self, text: &str, width: i32) -> usize {
        let (mut used, mut last_break, mut previous) = (0_i32, None, None);
        for (index, character) in text.char_indices() {
            if character == '\n' {
                return index + 1;
            }
            if previous.is_some_and(|previous| may_break(previous, character)) {
                last_break = Some(index);
            }
            used = used.saturating_add(self.char_width(character));
            if used > width && index > 0 && character != ' ' {
                return last_break.unwrap_or(index);
            }
            previous = Some(character);
        }
        text.len()
    }
}

fn may_break(before: char, after: char) -> bool {
    let is_wide = |character: char| character >= '\u{2E80}';
    let allowed = matches!(before, ' ' | '-' | '/') || is_wide(before) || is_wide(after);
    allowed && after != ' ' && !CLOSING.contains(after) && !OPENING.contains(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wraps in a column of so many monospace letters.
    fn wrap(text: &str, letters: i32) -> Vec<&str> {
        let font = Font::default().monospace();
        font.wrap(text, letters * font.char_width('m')).collect()
    }

    #[test]
    fn lines_break_between_words_and_at_newlines() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("a\r\n\nb\n", 7), ["a", "", "b", ""]);
        assert_eq!(wrap("", 7), [""]);
    }

    #[test]
    fn a_word_wider_than_the_column_is_cut() {
        assert_eq!(wrap("a abcdefg", 3), ["a", "abc", "def", "g"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn chinese_punctuation_stays_with_its_hanzi() {
        assert_eq!(wrap("吃到食物，变长", 8), ["吃到食", "物，变长"]);
    }

    #[test]
    fn long_text_is_shortened_with_dots() {
        let font = Font::default().monospace();
        assert_eq!(font.shorten("abcdef", 36), "abcdef");
        assert_eq!(font.shorten("abcdefg", 36), "abc...");
    }
}
