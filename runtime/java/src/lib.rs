//! Jars as guests of a Candybar phone.

pub mod library;
mod natives;
mod peers;
pub mod suite;
