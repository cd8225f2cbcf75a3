//! Manifests and JADs: lines of `Name: value`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use super::{JarError, limits};

/// The attributes of a manifest or a JAD. A line that is no attribute is skipped.
///
/// ```
/// # use candybar_java::suite::Descriptor;
/// let manifest = Descriptor::manifest(b"MIDlet-Name: Sna\r\n ke\r\n\r\nLevel:\r\n")?;
/// assert_eq!(manifest.get("MIDlet-Name"), Some("Snake"));
/// assert_eq!(manifest.attributes()["Level"], "");
/// # Ok::<(), candybar_java::suite::JarError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Descriptor(pub(super) BTreeMap<String, String>);

impl Descriptor {
    /// Reads a manifest, where a line that starts with a space continues the one before.
    pub fn manifest(bytes: &[u8]) -> Result<Self, JarError> {
        Self::parse(bytes, |_| true)
    }

    /// Reads a JAD. Some are copies of a manifest and some are typed with indents, so a line that
    /// starts with a space continues the one before unless it reads as an attribute.
    pub fn jad(bytes: &[u8]) -> Result<Self, JarError> {
        Self::parse(bytes, |line| {
            let mut words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            !words.next().is_some_and(|first| {
                first.ends_with(b":") || (first.starts_with(b"MIDlet-") && first.contains(&b':'))
            })
        })
    }

    fn parse(bytes: &[u8], continues: impl Fn(&[u8]) -> bool) -> Result<Self, JarError> {
        if bytes.len() > limits::DESCRIPTOR_BYTES {
            return Err(JarError::DescriptorTooLarge);
        }
        // A line may be broken inside a character, so UTF-8 is decoded only once it is joined.
        let bytes = match Encoding::for_bom(bytes) {
            Some((encoding, _)) if encoding != UTF_8 => {
                Cow::from(encoding.decode(bytes).0.into_owned().into_bytes())
            }
            _ => Cow::from(bytes),
        };
        let mut joined = Vec::with_capacity(bytes.len());
        for line in bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()) {
            match line.strip_prefix(b" ").filter(|rest| continues(rest)) {
                Some(rest) => joined.extend(rest),
                None if joined.is_empty() => joined.extend(line),
                None => joined.extend(b"\n".iter().chain(line)),
            }
        }
        let tidy = |text: &str| text.trim_matches(|c: char| c <= ' ' || c == '\u{a0}').to_owned();
        let text = UTF_8.decode(&joined).0;
        let attributes = text.lines().filter_map(|line| line.split_once(':'));
        let attributes = attributes.map(|(name, value)| (tidy(name), tidy(value)));
        Ok(Self(attributes.filter(|(name, _)| !name.is_empty()).collect()))
    }

    /// Every attribute, by its name as written.
    pub fn attributes(&self) -> &BTreeMap<String, String> {
        &self.0
    }

    /// The value of an attribute whose name may be in any case, unless it is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let in_any_case = || self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        let (_, value) = self.0.get_key_value(name).or_else(in_any_case)?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }
}
