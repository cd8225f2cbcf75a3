//! Jars as guests of a Candybar phone.

pub mod library;
mod natives;
mod peers;
mod program;
pub mod suite;

pub use program::run_program;
