//! Jars as guests of a Candybar phone.

mod guest;
pub mod library;
mod natives;
mod peers;
mod program;
mod slots;
pub mod suite;

pub use guest::JarApp;
pub use natives::cldc::parse_encoding;
pub use program::run_program;
