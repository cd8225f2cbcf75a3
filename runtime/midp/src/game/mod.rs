//! MIDP's game API: sprites, tiled layers, a manager that stacks them, and a buffered canvas.
//!
//! All are plain values that the MIDlet owns and saves with the rest of its state.

mod canvas;
mod collision;
mod keys;
mod layer;
mod manager;
mod sheet;
mod sprite;
mod tiled;

pub use canvas::GameCanvas;
pub use collision::Precision;
pub use keys::{GameKeys, KeyStates};
pub use layer::{Borrower, Layer};
pub use manager::{LayerId, LayerManager};
pub use sprite::Sprite;
pub use tiled::TiledLayer;
