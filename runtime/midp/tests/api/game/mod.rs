//! Sprites, tiled layers, the layer manager and the game canvas.

mod canvas;
mod model;
mod rules;
