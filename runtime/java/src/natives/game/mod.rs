//! The natives of `javax.microedition.lcdui.game`.

pub(crate) mod canvas;
pub(crate) mod layer;
pub(super) mod sprite;
pub(super) mod tiled;

use super::Native;

pub(super) const TABLES: &[&[Native]] =
    &[canvas::NATIVES, layer::NATIVES, sprite::NATIVES, tiled::NATIVES];
