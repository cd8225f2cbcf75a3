//! How screens, items and commands behave, as a user and a MIDlet see them.

mod alerts;
mod canvases;
mod commands;
mod focus;
mod items;
mod layout;
mod lists;
mod probe;
mod random;
mod text;
