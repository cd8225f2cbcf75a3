//! A skin, from its files.

use std::io;
use std::sync::Arc;

use candybar_midp::{Color, Device, Size};

use crate::artwork::{Artwork, Fault};
use crate::description::{ArtworkTable, Description, Lcd, Paint, Rgb};
use crate::{FileError, parse_toml};

const DESCRIPTION: &str = "skin.toml";
const BACKDROP: Color = Color::rgb(0x3B3F4A);
const PRESSED: Color = Color::rgb(0x2470E8);

/// Each built-in skin's name, description and artwork.
const BUILT_IN: [(&str, &str, &str); 4] = [
    ("slate", include_str!("../slate/skin.toml"), include_str!("../slate/phone.svg")),
    ("classic", include_str!("../classic/skin.toml"), include_str!("../classic/phone.svg")),
    ("pocket", include_str!("../pocket/skin.toml"), include_str!("../pocket/phone.svg")),
    ("bare", include_str!("../bare/skin.toml"), ""),
];

/// A phone's looks, and the device that it is.
#[derive(Clone)]
pub struct Skin {
    description: String,
    device: Device,
    pub(crate) artwork: Option<Arc<Artwork>>,
    pub(crate) backdrop: Color,
    pub(crate) lcd: Option<Lcd>,
}

impl Skin {
    /// The names of the built-in skins, the default first.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, ..)| name)
    }

    /// The built-in skin of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (_, toml, svg) =
            BUILT_IN.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name))?;
        let read = |file: &str| Ok(if file == DESCRIPTION { toml } else { svg }.to_string());
        Some(Self::load(read).expect("a test loads every built-in skin"))
    }

    /// Loads a skin. `read` gives the text of a file in its folder, starting with `skin.toml`.
    pub fn load(read: impl Fn(&str) -> io::Result<String>) -> Result<Self, FileError> {
        let text = read(DESCRIPTION).map_err(|error| FileError::whole(DESCRIPTION, error))?;
        let Description { description, artwork, device, lcd } = parse_toml(DESCRIPTION, &text)?;
        let mut skin =
            Self { description, device: device.into(), artwork: None, backdrop: Color::BLACK, lcd };
        let Some(ArtworkTable { file, backdrop, pressed }) = artwork else { return Ok(skin) };

        let fault = |offset: usize, cause: String| FileError::at(DESCRIPTION, &text, offset, cause);
        let name = file.get_ref();
        let svg = read(name)
            .map_err(|error| fault(file.span().start, format!("can't read {name}: {error}")))?;
        let paint = pressed.clone().map_or(Paint::Color(Rgb(PRESSED)), toml::Spanned::into_inner);
        let artwork = Artwork::parse(name, &svg, &paint).map_err(|error| match error {
            Fault::InSvg(error) => error,
            Fault::NoGradient(id) => fault(
                pressed.map_or(0, |pressed| pressed.span().start),
                format!("{name} has no gradient with id={id:?}"),
            ),
        })?;
        (skin.artwork, skin.backdrop) =
            (Some(artwork.into()), backdrop.map_or(BACKDROP, |rgb| rgb.0));
        Ok(skin)
    }

    /// A few words on what it is.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The device, in the default locale.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The window's size at a zoom of 1, when the phone has this `screen`.
    pub fn size(&self, screen: Size) -> Size {
        let of_artwork = self.artwork.as_ref().map(|artwork| artwork.size().to_int_size());
        of_artwork.map_or(screen, |size| Size::new(size.width() as i32, size.height() as i32))
    }
}
