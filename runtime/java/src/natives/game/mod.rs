//! The natives of `javax.microedition.lcdui.game`.

pub(super) mod canvas;
mod layer;
mod sprite;
mod tiled;

use super::Native;

pub(super) const TABLES: &[&[Native]] =
    &[canvas::NATIVES, layer::NATIVES, sprite::NATIVES, tiled::NATIVES];
