//! Jars as guests of a Candybar phone.

pub mod suite;
