//! Recordings: scripts that also say what a run began with. `docs/recording.md` lists their steps.
//!
//! The phone's own scripts give it inputs. The steps here stand for the rest of the outside world,
//! so that a replay needs none of the user's files.

mod fields;
mod plan;
mod recorder;
mod storage;

pub use self::plan::{Launch, Part, Plan, Preamble};
pub use self::recorder::Recorder;
pub use self::storage::RecordedStorage;

/// The number after `recording`.
const FORMAT: &str = "1";
