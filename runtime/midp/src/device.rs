//! What kind of phone this is.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::{Font, FontSize, Key, Locale, Make, Size};

/// The phone's make, screen and language. The default is a 240x320 colour phone in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    /// The whole screen, title bar and soft-key labels included.
    pub screen: Size,
    /// How many colours the screen has. With 2, each pixel shows as black or white.
    pub colors: u32,
    /// The make and model, as MIDP's `microedition.platform`.
    pub platform: String,
    /// Whose key codes it has, and whose classes a MIDlet in a jar finds when it looks for them.
    pub make: Make,
    /// The keys whose [codes](Self::key_code) are not those of its make.
    pub key_codes: BTreeMap<Key, i32>,
    /// Whether MIDlets in jars are told that the screen can be touched.
    pub touch: bool,
    /// The most frames a second that a MIDlet in a jar paints, unless it rests between them.
    pub frame_rate: NonZeroU8,
    /// The default encoding of text for MIDlets in jars.
    pub encoding: String,
    /// The user's language and region.
    pub locale: Locale,
}

impl Device {
    /// The smallest screen that the phone's own screens fit.
    pub const MIN_SCREEN: Size = Size::new(84, 48);
    /// The largest screen.
    pub const MAX_SCREEN: Size = Size::new(1280, 1280);
    /// The screens of common phones, or as much of them as a game could have.
    #[rustfmt::skip]
    pub const COMMON_SCREENS: [(i32, i32); 24] = [
        (96, 65), (101, 64), (101, 80), (120, 160), (128, 116), (128, 128), (128, 160), (130, 130),
        (132, 176), (176, 204), (176, 208), (176, 220), (208, 208), (220, 176), (240, 320),
        (240, 400), (320, 240), (320, 480), (352, 416), (360, 640), (400, 240), (480, 640),
        (480, 800), (640, 360),
    ];

    /// Reads a screen size such as `176x208`.
    pub fn parse_screen(text: &str) -> Result<Size, String> {
        let (min, max) = (Self::MIN_SCREEN, Self::MAX_SCREEN);
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some(Size::new(w.trim().parse().ok()?, h.trim().parse().ok()?)))
            .ok_or_else(|| format!("{text:?} is not a size such as 176x208"))?;
        let fits = (min.width..=max.width).contains(&size.width)
            && (min.height..=max.height).contains(&size.height);
        if fits { Ok(size) } else { Err(format!("a screen is from {min} to {max}, not {size}")) }
    }

    /// Whether the screen shows more than black and white.
    pub fn is_color(&self) -> bool {
        self.colors > 2
    }

    /// A key's number on this make of phone. The twelve keys have their characters' codes, the
    /// usual codes of the others are -1 to -8, and the green and red keys have none.
    ///
    /// ```
    /// # use candybar_midp::{Device, Key};
    /// assert_eq!(Device::default().key_code(Key::Num5), Some(53));
    /// assert_eq!(Device::default().key_code(Key::Fire), Some(-5));
    /// ```
    pub fn key_code(&self, key: Key) -> Option<i32> {
        let usual = match key {
            Key::Green | Key::Red => return None,
            _ => key.to_char().map_or(Key::Pound as i32 - key as i32, |symbol| symbol as i32),
        };
        Some(self.key_codes.get(&key).copied().or(self.make.key_code(key)).unwrap_or(usual))
    }

    /// The plain font of a size. Fonts grow with the screen's shorter side.
    pub fn font(&self, size: FontSize) -> Font {
        let heights = match self.screen.shorter_side() {
            // Hanzi are hard to read in the smallest face.
            ..120 if self.locale.is_chinese() => [11, 11, 14],
            ..120 => [8, 11, 14],
            120..170 => [11, 11, 14],
            170..300 => [11, 14, 18],
            300..440 => [14, 18, 28],
            440..700 => [22, 28, 36],
            700.. => [36, 42, 54],
        };
        Font::with_height(heights[size as usize])
    }
}

impl Default for Device {
    fn default() -> Self {
        Self {
            screen: Size::new(240, 320),
            colors: 1 << 24,
            platform: "Candybar".into(),
            make: Make::Standard,
            key_codes: BTreeMap::new(),
            touch: true,
            frame_rate: const { NonZeroU8::new(30).unwrap() },
            encoding: "ISO-8859-1".into(),
            locale: Locale::default(),
        }
    }
}
