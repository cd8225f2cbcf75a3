//! Jars as guests of a Candybar phone. Each module uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | [`suite`] | Reads a jar and its descriptors |
//! | [`library`], `needs` | The class library, and what a jar wants that it lacks |
//! | `peers` | What a running jar keeps on the Rust side |
//! | `natives` | The library's native methods, which call the phone's services |
//! | `guest`, `program` | Run the machine: for the phone, or for a plain Java program |

mod guest;
pub mod library;
mod natives;
mod needs;
mod peers;
mod program;
pub mod suite;

pub use guest::JarApp;
pub use natives::cldc::parse_encoding;
pub use needs::{Lack, missing_apis, silent_sounds};
pub use program::run_program;
