//! What a survey learns about one jar.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A jar that throws in every frame would otherwise fill its line of the report.
const MOST_EXCEPTIONS: usize = 5;

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    /// The size of the screen that it ran on.
    pub screen: String,
    pub started: bool,
    pub drew: bool,
    pub answered_keys: bool,
    /// The first line of each different stack trace, and its innermost call.
    pub exceptions: Vec<String>,
    /// The APIs that its classes name and the library lacks.
    pub missing: Vec<String>,
    /// Why it could not be played for the whole time.
    pub failure: Option<String>,
    /// How the emulator itself panicked, crashed or hung.
    pub emulator_fault: Option<String>,
    /// Virtual time.
    pub played: Duration,
    pub cpu: Duration,
    /// Small PNG pictures of its screen, in order of time.
    pub pictures: Vec<ByteBuf>,
}

impl Findings {
    /// Notes the stack traces among some lines of standard error.
    pub fn note_traces(&mut self, lines: &[String]) {
        for pair in lines.windows(2) {
            if let [None, Some(call)] = [&pair[0], &pair[1]].map(|line| line.strip_prefix("\tat "))
                && self.exceptions.len() < MOST_EXCEPTIONS
            {
                let place = format!(" at {call}");
                if !self.exceptions.iter().any(|known| known.ends_with(&place)) {
                    self.exceptions.push(format!("{}{place}", pair[0]));
                }
            }
        }
    }

    /// Whether it started, drew and answered keys, and nothing went wrong.
    pub fn is_sound(&self) -> bool {
        self.complaint().is_none()
    }

    /// The worst that there is to say, in a line.
    pub fn verdict(&self) -> String {
        self.complaint().unwrap_or("started, drew and answered keys".into())
    }

    fn complaint(&self) -> Option<String> {
        let unless = |holds: bool, words: &str| (!holds).then(|| words.into());
        (self.emulator_fault.as_ref().map(|fault| format!("THE EMULATOR {fault}")))
            .or(self.failure.clone())
            .or(unless(self.started, "did not start"))
            .or(self.exceptions.first().map(|exception| format!("threw {exception}")))
            .or(unless(self.drew, "drew nothing"))
            .or(unless(self.answered_keys, "did not answer keys"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_is_noted_once_for_each_place() {
        let lines = "note\nE: 1\n\tat a.b\n\tat c.d\nE: 2\n\tat a.b\nF\n\tat c.d".lines();
        let mut findings = Findings::default();
        findings.note_traces(&lines.map(String::from).collect::<Vec<_>>());
        assert_eq!(findings.exceptions, ["E: 1 at a.b", "F at c.d"]);
    }
}
