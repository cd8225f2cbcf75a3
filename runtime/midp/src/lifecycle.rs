//! The three states of a MIDlet, and the moves between them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Where a MIDlet is in its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// Constructed and not yet started, or set aside for a while.
    #[default]
    Paused,
    /// Running.
    Active,
    /// Ended for good.
    Destroyed,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            State::Paused => "paused",
            State::Active => "active",
            State::Destroyed => "destroyed",
        })
    }
}

/// A MIDlet's state. Each move says whether it was legal; an illegal one changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lifecycle {
    state: State,
    dormant: bool,
}

impl Lifecycle {
    /// The current state.
    pub fn state(self) -> State {
        self.state
    }

    /// Whether the MIDlet paused itself, and stays so until it or the user asks to resume.
    pub fn is_dormant(self) -> bool {
        self.dormant
    }

    /// Paused to Active, unless dormant.
    pub fn start(&mut self) -> bool {
        self.go(self.state == State::Paused && !self.dormant, State::Active, false)
    }

    /// Active to Paused, on the phone's part.
    pub fn pause(&mut self) -> bool {
        self.go(self.state == State::Active, State::Paused, false)
    }

    /// Active to Paused and dormant, on the MIDlet's part.
    pub fn sleep(&mut self) -> bool {
        self.go(self.state == State::Active, State::Paused, true)
    }

    /// Ends dormancy, so that the MIDlet may start.
    pub fn wake(&mut self) -> bool {
        self.go(self.dormant, State::Paused, false)
    }

    /// Paused or Active to Destroyed.
    pub fn destroy(&mut self) -> bool {
        self.go(self.state != State::Destroyed, State::Destroyed, false)
    }

    fn go(&mut self, legal: bool, state: State, dormant: bool) -> bool {
        if legal {
            *self = Self { state, dormant };
        }
        legal
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_is_legal_from_exactly_the_states_that_midp_allows() {
        let at = |state, dormant| Lifecycle { state, dormant };
        let (paused, dormant) = (at(State::Paused, false), at(State::Paused, true));
        let (active, destroyed) = (at(State::Active, false), at(State::Destroyed, false));
        let moves = [
            Lifecycle::start,
            Lifecycle::pause,
            Lifecycle::sleep,
            Lifecycle::wake,
            Lifecycle::destroy,
        ];
        let table = [
            (paused, [Some(active), None, None, None, Some(destroyed)]),
            (active, [None, Some(paused), Some(dormant), None, Some(destroyed)]),
            (dormant, [None, None, None, Some(paused), Some(destroyed)]),
            (destroyed, [None; 5]),
        ];
        assert_eq!(Lifecycle::default(), paused);
        for (from, results) in table {
            for (make_move, to) in moves.into_iter().zip(results) {
                let mut lifecycle = from;
                assert_eq!(make_move(&mut lifecycle), to.is_some());
                assert_eq!(lifecycle, to.unwrap_or(from));
            }
        }
    }
}
