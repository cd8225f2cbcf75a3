//! The user's settings file.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use candybar_midp::Locale;
use candybar_phone::{Button, Preferences};
use candybar_skins::{FileError, parse_toml};
use serde::Deserialize;
use toml::Spanned;
use toml_edit::{DocumentMut, Item, Value};

use crate::files;
use crate::keymap::{HostKey, Keymap};

/// What a new file has under its first setting.
const TEMPLATE: &str = r#"
# Candybar's settings. The phone's menu (F10) changes some of them, and keeps your comments.
#
# numpad_by_position = false  # The numpad's 8 is the phone's 8, not its 2.
#
# [keys]
# fire = ["Enter", "Space"]
# soft-left = "Q"
"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    skin: Option<Spanned<String>>,
    zoom: Option<Spanned<u32>>,
    sound: Option<bool>,
    locale: Option<Locale>,
    numpad_by_position: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<Button, Spanned<toml::Value>>,
}

pub struct Settings {
    /// The skin's name, and the file and line that give it.
    pub skin: Option<(String, String)>,
    pub zoom: u32,
    pub sound: bool,
    pub locale: Option<Locale>,
    pub keymap: Keymap,
}

impl Settings {
    /// The settings in a file, or the defaults if there is none.
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let text = path.map(read).transpose()?.flatten().unwrap_or_default();
        Ok(Self::parse(&path.unwrap_or(Path::new("")).display().to_string(), &text)?)
    }

    fn parse(file: &str, text: &str) -> Result<Self, FileError> {
        let contents: Contents = parse_toml(file, text)?;
        let fault = |offset: usize, cause: String| FileError::at(file, text, offset, cause);
        if let Some(zoom) = contents
            .zoom
            .as_ref()
            .filter(|zoom| !(1..=Preferences::MAX_ZOOM).contains(zoom.get_ref()))
        {
            return Err(fault(
                zoom.span().start,
                format!("zoom is from 1 to {}", Preferences::MAX_ZOOM),
            ));
        }
        let mut remapped: BTreeMap<Button, Vec<HostKey>> = BTreeMap::new();
        for (button, names) in contents.keys {
            let offset = names.span().start;
            let names = names
                .get_ref()
                .as_array()
                .map_or(std::slice::from_ref(names.get_ref()), Vec::as_slice);
            let key = |name: &toml::Value| {
                name.as_str().ok_or("a key's name needs quotation marks")?.parse()
            };
            let keys: Vec<HostKey> = names
                .iter()
                .map(key)
                .collect::<Result<_, String>>()
                .map_err(|cause| fault(offset, cause))?;
            if let Some((other, _)) =
                remapped.iter().find(|(_, taken)| taken.iter().any(|key| keys.contains(key)))
            {
                return Err(fault(offset, format!("{button} and {other} have the same key")));
            }
            remapped.insert(button, keys);
        }
        let place =
            |offset: usize| format!("{file}:{}", fault(offset, String::new()).line.unwrap_or(1));
        Ok(Self {
            skin: contents.skin.map(|skin| (skin.get_ref().clone(), place(skin.span().start))),
            zoom: contents.zoom.map_or(1, Spanned::into_inner),
            sound: contents.sound.unwrap_or(true),
            locale: contents.locale,
            keymap: Keymap::new(&remapped, contents.numpad_by_position.unwrap_or(true)),
        })
    }
}

/// The text of a file, unless there is no such file.
pub fn read(path: &Path) -> Result<Option<String>> {
    match files::read_text_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => text.map(Some).with_context(|| path.display().to_string()),
    }
}

/// Changes one setting in a file as it is now, and leaves the rest as the user wrote it.
pub fn remember(path: &Path, name: &str, value: Value) -> Result<()> {
    let text = read(path)?.unwrap_or_else(|| TEMPLATE.into());
    Settings::parse(&path.display().to_string(), &text)?;
    files::create_folder(path.parent().unwrap_or(path))?;
    Ok(files::replace(path, with_setting(&text, name, value)?.as_bytes())?)
}

fn with_setting(text: &str, name: &str, mut value: Value) -> Result<String> {
    let mut document: DocumentMut = text.parse()?;
    if let Some(old) = document.get(name).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[name] = Item::Value(value);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(document.to_string().lines().map(|line| format!("{line}{line_end}")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        Settings::parse("settings.toml", text).err().unwrap().to_string()
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        assert_eq!(error("\nzoom = 9"), "settings.toml:2: zoom is from 1 to 4");
        assert!(
            error("zoom = 1\nsond = true").starts_with("settings.toml:2: unknown field `sond`")
        );
        assert!(error("zoom\u{A0}= 1").ends_with("(the line has the character '\\u{a0}')"));
        assert!(error("sound = 'yes'").ends_with("string \"yes\", expected true or false"));
        assert!(error("zoom = '2'").ends_with("expected a whole number"));
        assert!(
            error("[keys]\nfire = \"Banana\"")
                .starts_with("settings.toml:2: \"Banana\" is not a key of")
        );
        assert!(
            error("[keys]\n\njump = \"J\"").starts_with("settings.toml:3: \"jump\" is not a key")
        );
        assert_eq!(
            error("[keys]\nup = 'k'\ndown = ['K']"),
            "settings.toml:3: down and up have the same key"
        );
    }

    #[test]
    fn changing_a_setting_keeps_comments_and_line_ends() {
        let old = "# Mine\r\nzoom = 1  # small\r\n\r\n[keys] # left hand\r\nfire = 'Q'\r\n";
        assert_eq!(with_setting(old, "zoom", 2.into()).unwrap(), old.replace("= 1", "= 2"));
        let added = with_setting(old, "sound", false.into()).unwrap();
        assert_eq!(added, old.replace("small\r\n", "small\r\nsound = false\r\n"));
    }

    #[test]
    fn the_examples_in_a_new_file_are_sound() {
        let examples = TEMPLATE
            .lines()
            .skip(2)
            .map(|line| line.trim_start_matches('#'))
            .collect::<Vec<_>>()
            .join("\n");
        let keymap = Settings::parse("", &examples).unwrap().keymap;
        assert_eq!(keymap.button(HostKey::typing('q')).unwrap().to_string(), "soft-left");
    }
}
