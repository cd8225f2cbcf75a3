//! What `docs/limits.md` promises of kills, of crowding, of files from any editor, and of damaged text.

mod crowding;
mod editors;
mod kills;
mod mutations;
