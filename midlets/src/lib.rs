//! The MIDlets that come with Candybar. They use nothing but the public guest API.

mod gallery;
mod snake;
mod snake_brew;

use candybar_midp::host::{App, app};
pub use gallery::Gallery;
pub use snake::SnakeMidlet;
pub use snake_brew::SnakeBrew;

/// Every built-in MIDlet, the default first.
pub fn all() -> Vec<Box<dyn App>> {
    vec![app::<SnakeMidlet>(), app::<SnakeBrew>(), app::<Gallery>()]
}
