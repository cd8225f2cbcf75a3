//! Jars as guests of a Candybar phone.

pub mod library;
pub mod suite;
