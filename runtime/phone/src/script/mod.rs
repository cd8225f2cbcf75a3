//! Scripts: text that drives a phone and checks what it shows. `docs/scripts.md` lists the steps.

mod parse;
mod run;

use std::time::Duration;

use candybar_midp::{Key, Point, State};

pub use self::parse::{parse_duration, split_words};
pub use self::run::Stage;
use crate::Input;

/// A script that has been read, and has only steps that exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// Each step with the number of its line.
    steps: Vec<(usize, Step)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Wait(Duration),
    Press(Vec<Key>),
    Input(Input),
    Type(String),
    Tap(Point),
    Command(String),
    Screenshot(String),
    Save(String),
    Load(String),
    Rewind(Duration),
    ExpectText { text: String, present: bool },
    ExpectState(State),
    ExpectHash(String),
    PrintText,
    PrintState,
    PrintHash,
}

/// Why a script stopped. It prints as `line: cause`, so put the file's name and a colon before it.
#[derive(Debug, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct ScriptError {
    /// The line, counting from 1.
    pub line: usize,
    /// What was wrong, and what was on the screen.
    pub cause: String,
    /// Whether the script was sound, and the phone didn't do what it expected.
    pub is_unmet_expectation: bool,
}
