//! Any text as a word of a script, and a struct as words of the form `FIELD=VALUE`.

use anyhow::{Context, Result, anyhow, ensure};
use candybar_midp::Device;
use candybar_phone::Preferences;
use candybar_phone::script::split_words;
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Quotes text if need be. A step is one line, so control characters and `%` are written as `%XX`.
pub fn quote(text: &str) -> String {
    let mut word = String::new();
    for character in text.chars() {
        if character.is_control() || character == '%' {
            word.extend(character.to_string().bytes().map(percent_encoding::percent_encode_byte));
        } else {
            word.push(character);
        }
    }
    let is_plain = |letter: char| letter.is_alphanumeric() || "%+-./:=_".contains(letter);
    let is_bare = !word.is_empty() && word.chars().all(is_plain);
    if is_bare { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// The words of a line.
pub fn split(line: &str) -> Option<Vec<String>> {
    let decode = |word: &String| percent_decode_str(word).decode_utf8_lossy().into();
    Some(split_words(line)?.iter().map(decode).collect())
}

/// Changes to a struct's fields. A value is TOML, or else text; with none, the field is left out.
#[derive(Clone, Default)]
pub struct Fields(Vec<(String, Option<Value>)>);

/// A struct that a script can change.
pub trait Record: Serialize + DeserializeOwned {
    fn to_table(&self) -> Result<Table> {
        Ok(Table::try_from(self)?)
    }

    fn from_table(table: Table) -> Result<Self>;
}

impl Record for Device {
    fn to_table(&self) -> Result<Table> {
        let mut table = Table::try_from(self)?;
        table.insert("screen".into(), self.screen.to_string().into());
        Ok(table)
    }

    fn from_table(mut table: Table) -> Result<Self> {
        let screen = table.get("screen").and_then(Value::as_str).unwrap_or_default();
        let screen = Self::parse_screen(screen).map_err(|cause| anyhow!(cause))?;
        table.insert("screen".into(), Value::try_from(screen)?);
        Ok(table.try_into()?)
    }
}

impl Record for Preferences {
    fn from_table(table: Table) -> Result<Self> {
        let preferences: Self = table.try_into()?;
        let most = Self::MAX_ZOOM;
        ensure!((1..=most).contains(&preferences.zoom), "the zoom is from 1 to {most}");
        Ok(preferences)
    }
}

impl Fields {
    /// What has changed since `old`, or else every field.
    pub fn between<T: Record>(old: Option<&T>, new: &T) -> Result<Self> {
        let (old, new) = (old.map_or(Ok(Table::new()), T::to_table)?, new.to_table()?);
        let gone = old.keys().filter(|name| !new.contains_key(*name)).map(|name| (name, None));
        let changed = new.iter().filter(|&(name, value)| old.get(name) != Some(value));
        let all = gone.chain(changed.map(|(name, value)| (name, Some(value.clone()))));
        Ok(Self(all.map(|(name, value)| (name.clone(), value)).collect()))
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(name, value)| {
            let text = match value {
                Some(Value::String(text)) if read_value(text) == *value => text.clone(),
                value => value.as_ref().map(Value::to_string).unwrap_or_default(),
            };
            quote(&format!("{name}={text}"))
        })
    }

    /// Adds the changes that these words give.
    pub fn read(&mut self, words: &[&str]) -> Result<()> {
        for word in words {
            let (name, text) = word.split_once('=').context("write each field as FIELD=VALUE")?;
            self.0.push((name.into(), read_value(text)));
        }
        Ok(())
    }

    pub fn applied_to<T: Record>(&self, old: &T) -> Result<T> {
        let mut table = old.to_table()?;
        for (name, value) in self.0.iter().cloned() {
            table.remove(&name);
            table.extend(value.map(|value| (name, value)));
        }
        let new = T::from_table(table.clone())?;
        let known = new.to_table()?;
        let unknown = table.keys().find(|name| !known.contains_key(*name));
        unknown.map_or(Ok(new), |name| Err(anyhow!("{name:?} is not one of its fields")))
    }
}

fn read_value(text: &str) -> Option<Value> {
    (!text.is_empty()).then(|| text.parse().unwrap_or_else(|_| text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_a_line() {
        for platform in ["", "Nokia", "6230", "a b", "it's \"100%41\"\r\n\0\\ # 蛇\u{85}"] {
            let device = Device { platform: platform.into(), ..Device::default() };
            let line: Vec<_> = Fields::between(None, &device).unwrap().words().collect();
            assert!(!line.concat().contains(char::is_control));
            let (words, mut fields) = (split(&line.join(" ")).unwrap(), Fields::default());
            fields.read(&words.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
            assert_eq!(fields.applied_to(&Device::default()).unwrap(), device);
        }
    }
}
