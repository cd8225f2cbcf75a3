//! The last minute of a session: a log of its cues, and copies of it from a few moments.
//!
//! Any other moment is reached by giving the copy before it the cues since. All times here are by
//! the session's own clock.

use std::collections::VecDeque;
use std::time::Duration;

use candybar_midp::host::Frozen;
use candybar_midp::{Error, Image, Result};

use crate::session::{Cue, Session, WRECKED};

/// How far back a rewind goes.
const REACH: Duration = Duration::from_secs(60);
/// The bytes that the copies may take, unless there are only [`FEWEST_COPIES`].
const BUDGET: usize = 10 << 20;
const FEWEST_COPIES: usize = 4;
/// A copy is taken this often, or less often where that would copy more than [`BYTES_PER_PERIOD`].
const PERIOD: Duration = Duration::from_secs(1);
const BYTES_PER_PERIOD: usize = 2 << 20;
/// Copies of this age are kept half as close together as new ones.
const HALF_DENSITY: Duration = Duration::from_secs(10);
/// The time between two of the pictures that show the way back, and how many are made at once.
const PICTURE_PERIOD: Duration = Duration::from_millis(100);
const PICTURES: u32 = 8;

struct Keyframe {
    session: Session<Box<dyn Frozen>>,
    /// The number of the first cue after it.
    next_cue: usize,
}

impl Keyframe {
    fn time(&self) -> Duration {
        self.session.now()
    }

    fn weight(&self) -> usize {
        let env = &self.session.env;
        let screen = env.services.device().screen.area() * size_of::<u32>();
        screen + env.stores().size() + self.session.guest().map_or(0, |guest| guest.weight())
    }
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    keyframes: Vec<Keyframe>,
    next_keyframe: Duration,
    cues: VecDeque<(Duration, Cue)>,
    /// How many cues have left the front of the log.
    forgotten: usize,
    /// The earliest moment that can be reached. It doesn't depend on which copies are kept.
    horizon: Duration,
    /// The time of the last cue, and of the last turn in which the MIDlet was free to run.
    pub end: Duration,
    pub last_played: Duration,
    /// The phone's uptime when the session ended.
    pub ended_at: Duration,
    /// Pictures of the moments before the one last looked at, oldest first.
    reel: Vec<(Duration, Image)>,
}

impl History {
    /// A history that begins with a session as it now is.
    pub fn of(session: &Session) -> Self {
        let now = session.now();
        let mut history = Self { horizon: now, end: now, last_played: now, ..Self::default() };
        history.keep(session, 0, now);
        history
    }

    pub fn is_empty(&self) -> bool {
        self.keyframes.is_empty()
    }

    pub fn horizon(&self) -> Duration {
        self.horizon
    }

    /// Gives the session a cue, and remembers it.
    pub fn tell(&mut self, session: &mut Session, cue: Cue) {
        let now = session.now();
        // A copy is from before all cues of its instant, so that a rewind can stop among them.
        if now > self.end && now >= self.next_keyframe {
            self.keep(session, self.forgotten + self.cues.len(), now);
        }
        session.obey(&cue);
        if let Cue::Turn { may_run: true, .. } = cue {
            self.last_played = now;
        }
        self.cues.push_back((now, cue));
        (self.end, self.horizon) = (now, self.horizon.max(now.saturating_sub(REACH)));
        self.reel.clear();
    }

    /// The session as it was at a time, before anything that the user did at that instant. All that
    /// came later is forgotten.
    pub fn rewind(&mut self, time: Duration) -> Result<Session> {
        let (session, next_cue) = self.replay(time)?;
        self.cues.truncate(next_cue - self.forgotten);
        (self.end, self.last_played) = (time, time);
        Ok(session)
    }

    /// The screen at a time, or shortly before it. It is quickest when each time is before the last.
    pub fn picture(&mut self, time: Duration) -> Result<(Duration, Image)> {
        self.reel.retain(|&(at, _)| at <= time);
        if self.reel.last().is_none_or(|&(at, _)| at + PICTURE_PERIOD <= time) {
            let horizon = self.horizon;
            let earlier = |count| time.saturating_sub(PICTURE_PERIOD * count).max(horizon);
            let (mut session, mut next_cue) = self.replay(earlier(PICTURES - 1))?;
            self.reel.clear();
            for at in (0..PICTURES).rev().map(earlier) {
                next_cue = self.play(&mut session, next_cue, at);
                self.reel.extend(session.picture().map(|picture| (at, picture)));
            }
        }
        self.reel.last().cloned().ok_or_else(|| Error::other(WRECKED))
    }

    /// The session at a time, and the number of its next cue. It leaves copies on its way, since a
    /// rewind is often followed by another.
    fn replay(&mut self, time: Duration) -> Result<(Session, usize)> {
        self.keyframes.retain(|keyframe| keyframe.time() <= time);
        let keyframe = self.keyframes.last().ok_or_else(|| Error::other("nothing is kept"))?;
        let mut session = keyframe.session.with_guest(|guest| guest.thaw())?;
        let mut next_cue = keyframe.next_cue;
        self.plan_keyframe();
        while self.next_keyframe < time {
            next_cue = self.play(&mut session, next_cue, self.next_keyframe);
            self.keep(&session, next_cue, time);
        }
        next_cue = self.play(&mut session, next_cue, time);
        Ok((session, next_cue))
    }

    /// Gives a copy its cues up to a time, and returns the number of the next one.
    fn play(&self, session: &mut Session, mut next_cue: usize, until: Duration) -> usize {
        for (at, cue) in self.cues.range(next_cue - self.forgotten..) {
            // Before its first turn, a MIDlet has nothing to show.
            let is_first_turn = next_cue == 0 && matches!(cue, Cue::Turn { .. });
            if *at > until || (*at == until && !session.expects(cue) && !is_first_turn) {
                break;
            }
            session.advance_to(*at);
            session.obey(cue);
            // All of this has been heard and read once.
            drop((session.env.take_printed(), session.env.take_logged()));
            session.env.take_sounds();
            next_cue += 1;
        }
        session.advance_to(until);
        next_cue
    }

    /// Adds a copy, and drops those that are least use to a rewind from the time `focus`.
    fn keep(&mut self, session: &Session, next_cue: usize, focus: Duration) {
        // A guest that can't be copied leaves a longer way to replay.
        let copy = session.ask(|_| session.with_guest(|guest| guest.freeze()));
        if let Some(Ok(session)) = copy {
            self.keyframes.push(Keyframe { session, next_cue });
        }
        while self.keyframes.get(1).is_some_and(|second| second.time() <= self.horizon) {
            self.keyframes.remove(0);
        }
        while self.keyframes.len() > FEWEST_COPIES && self.weight() > BUDGET {
            let loss = |&index: &usize| {
                let [before, after] = [index - 1, index + 1].map(|at| self.keyframes[at].time());
                let distance = focus.saturating_sub(after) + HALF_DENSITY;
                (after - before).as_micros() * 1000 / distance.as_millis()
            };
            let least_missed = (1..self.keyframes.len() - 1).min_by_key(loss).unwrap_or(1);
            self.keyframes.remove(least_missed);
        }
        let first_needed = self.keyframes.first().map_or(next_cue, |oldest| oldest.next_cue);
        self.cues.drain(..first_needed - self.forgotten);
        self.forgotten = first_needed;
        self.plan_keyframe();
        self.next_keyframe = self.next_keyframe.max(session.now() + PERIOD);
    }

    fn plan_keyframe(&mut self) {
        if let Some(newest) = self.keyframes.last() {
            let periods = newest.weight().div_ceil(BYTES_PER_PERIOD) as u32;
            self.next_keyframe = newest.time() + PERIOD * periods;
        }
    }

    fn weight(&self) -> usize {
        self.keyframes.iter().map(Keyframe::weight).sum()
    }
}
