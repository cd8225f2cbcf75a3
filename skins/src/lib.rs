//! Candybar's phones. A [`Skin`] is a `skin.toml` and SVG artwork; a [`Face`] is a skin drawn at
//! one window size. `docs/skins.md` describes the files.
//!
//! ```
//! use candybar_midp::{Key, Point};
//! use candybar_skins::{Face, Hit, Skin};
//!
//! let skin = Skin::built_in("slate").unwrap();
//! let screen = skin.device().screen;
//! let face = Face::new(&skin, skin.size(screen), screen);
//! assert_eq!(face.hit(Point::new(170, 585)), Some(Hit::Key(Key::Num5)));
//! ```

mod artwork;
mod description;
mod face;
mod scaler;
mod skin;
mod toml_file;

pub use description::Screen;
pub use face::{Face, Hit};
pub use skin::Skin;
pub use toml_file::{FileError, parse_toml};
