//! The phone's locale, and text in each language that the phone speaks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A piece of text in English and in Simplified Chinese.
///
/// ```
/// # use candybar_midp::{Locale, Phrase};
/// const LEVEL: Phrase = Phrase::new("Level {}", "等级 {}");
///
/// assert_eq!(Locale::default().fill(LEVEL, 5), "Level 5");
/// assert_eq!("zh-CN".parse::<Locale>().unwrap().fill(LEVEL, 5), "等级 5");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    english: &'static str,
    chinese: &'static str,
}

impl Phrase {
    /// The same text in both languages. `{}` marks the gap that [`Locale::fill`] fills.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self { english, chinese }
    }
}

/// A language tag such as `en-US`, the default. POSIX spellings such as `zh_CN.UTF-8` parse too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Locale(String);

impl Locale {
    /// Whether the language is Chinese. For any other, phrases are in English.
    pub fn is_chinese(&self) -> bool {
        self.0.split('-').next() == Some("zh")
    }

    /// The phrase in this locale's language.
    pub fn say(&self, phrase: Phrase) -> &'static str {
        if self.is_chinese() { phrase.chinese } else { phrase.english }
    }

    /// The phrase in this locale's language, with `value` in its gap.
    pub fn fill(&self, phrase: Phrase, value: impl fmt::Display) -> String {
        self.say(phrase).replacen("{}", &value.to_string(), 1)
    }
}

impl Default for Locale {
    fn default() -> Self {
        Self("en-US".into())
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Locale {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let mut parts = tag.split(['.', '@']).next().unwrap_or(tag).split(['-', '_']);
        let is_word = |part: &str| part.chars().all(|c| c.is_ascii_alphabetic());
        let language = parts.next().filter(|part| (2..=3).contains(&part.len()) && is_word(part));
        let language = language
            .ok_or_else(|| format!("{tag:?} is not a language tag such as en-US or zh-CN"))?
            .to_ascii_lowercase();
        Ok(Self(match parts.find(|part| part.len() == 2 && is_word(part)) {
            Some(region) => format!("{language}-{}", region.to_ascii_uppercase()),
            None => language,
        }))
    }
}

impl From<Locale> for String {
    fn from(locale: Locale) -> Self {
        locale.0
    }
}

impl TryFrom<String> for Locale {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_normalised() {
        for (given, tag) in [("zh_CN.UTF-8", "zh-CN"), ("ZH-Hans-cn", "zh-CN"), ("de@euro", "de")] {
            assert_eq!(given.parse::<Locale>().unwrap().to_string(), tag);
        }
    }

    #[test]
    fn what_is_no_language_is_refused() {
        for given in ["", "C", "POSIX", "12-34"] {
            assert!(given.parse::<Locale>().is_err(), "{given}");
        }
    }
}
