//! Jars as guests of a Candybar phone.
