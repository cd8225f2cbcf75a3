//! The contents of `skin.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use candybar_midp::{Color, Device, Key, Size};
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    #[serde(default)]
    pub description: String,
    pub artwork: Option<ArtworkTable>,
    pub device: DeviceTable,
    pub lcd: Option<Lcd>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtworkTable {
    pub file: Spanned<String>,
    pub backdrop: Option<Rgb>,
    pub pressed: Option<Spanned<Paint>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeviceTable {
    screen: Screen,
    colors: Option<Colors>,
    platform: Option<String>,
    #[serde(default)]
    key_codes: BTreeMap<Key, i32>,
    touch: Option<bool>,
    frame_rate: Option<NonZeroU8>,
}

impl From<DeviceTable> for Device {
    fn from(table: DeviceTable) -> Self {
        let usual = Device::default();
        Self {
            screen: table.screen.0,
            colors: table.colors.map_or(usual.colors, |colors| colors.0),
            platform: table.platform.unwrap_or(usual.platform),
            key_codes: table.key_codes,
            touch: table.touch.unwrap_or(usual.touch),
            frame_rate: table.frame_rate.unwrap_or(usual.frame_rate),
            ..usual
        }
    }
}

/// A screen that shows one ink on one background.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lcd {
    pub ink: Rgb,
    pub paper: Rgb,
    #[serde(default)]
    pub grid: bool,
}

/// A screen size as a TOML file has it, such as `"176x208"`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Screen(pub Size);

impl TryFrom<String> for Screen {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Device::parse_screen(&text).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "u32")]
struct Colors(u32);

impl TryFrom<u32> for Colors {
    type Error = String;

    fn try_from(count: u32) -> Result<Self, String> {
        let is_sound = (2..=1 << 24).contains(&count);
        is_sound
            .then_some(Self(count))
            .ok_or(format!("a screen has 2 to 16777216 colors, not {count}"))
    }
}

/// An opaque colour, written in any way that the drawing could write it.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub Color);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let color = text.parse::<svgtypes::Color>().ok().filter(|color| color.alpha == u8::MAX);
        color
            .map(|color| {
                Self(Color::rgb(u32::from_be_bytes([0, color.red, color.green, color.blue])))
            })
            .ok_or(format!("{text:?} is not an opaque colour such as \"#2470e8\""))
    }
}

/// What fills a shape: a colour, or a gradient of the artwork.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub enum Paint {
    Color(Rgb),
    Gradient(String),
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.strip_prefix("url(#").and_then(|rest| rest.strip_suffix(')')) {
            Some(id) => Ok(Self::Gradient(id.into())),
            None => text.try_into().map(Self::Color).map_err(|no| format!("{no}, or \"url(#id)\"")),
        }
    }
}
