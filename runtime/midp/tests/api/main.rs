//! The guest API, held to plain models of what MIDP asks. Every property runs from a fixed seed;
//! `PROPTEST_CASES` makes it search for longer.

mod clips;
mod decoding;
mod drawing;
mod game;
mod players;
mod stores;
mod support;
