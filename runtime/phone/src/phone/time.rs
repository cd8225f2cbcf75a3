//! The phone's clock, which moves from one deadline to the next.

use std::time::Duration;

use candybar_midp::Clock;
use candybar_midp::host::{self, Environment, KeyPhase};

use crate::Phone;

/// No sound MIDlet needs so many turns in so short a time.
const FRENZY: (usize, Duration) = (10_000, Duration::from_millis(20));

impl Phone {
    /// Lets time pass until the phone has been on for `uptime`.
    pub fn advance_to(&mut self, uptime: Duration) {
        let (mut turns, mut since) = (0, self.now());
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= uptime) {
            (turns, since) =
                if deadline > since + FRENZY.1 { (0, deadline) } else { (turns + 1, since) };
            if let Some(session) = self.session.as_ref().filter(|_| turns > FRENZY.0) {
                session.wreck();
            }
            self.set_time(deadline);
            if let Some(key) = self.keypad.repeat(deadline) {
                self.send(host::Input::Key(KeyPhase::Repeated, key));
            }
            self.run();
        }
        self.set_time(uptime);
    }

    /// How long the phone has been on.
    pub fn now(&self) -> Duration {
        self.setup.clock.uptime()
    }

    /// The date and time.
    pub fn clock(&self) -> Clock {
        self.setup.clock
    }

    /// When something next happens with no input. With none, nothing more can.
    pub fn next_deadline(&self) -> Option<Duration> {
        let Self { keypad, shell, session, .. } = self;
        let of_session = session.as_ref().and_then(|it| Some(it.to_uptime(it.next_deadline()?)));
        [keypad.next_repeat(), shell.env.next_deadline(), of_session].into_iter().flatten().min()
    }

    /// When the phone may next look different with no input.
    pub fn next_change(&self) -> Option<Duration> {
        let fade = self.keypad.next_fade(self.now());
        let toast = self.toast.as_ref().map(|&(_, until)| until);
        let animation = self.ask_front(Environment::next_animation).flatten();
        let animation = animation.map(|time| self.shown().map_or(time, |it| it.to_uptime(time)));
        [animation, self.next_deadline(), fade, toast].into_iter().flatten().min()
    }

    fn set_time(&mut self, uptime: Duration) {
        let now = uptime.max(self.now());
        let Self { setup, shell, session, toast, .. } = self;
        toast.take_if(|(_, until)| *until <= now);
        setup.clock = setup.clock.at(now);
        shell.env.advance_to(now);
        if let Some(session) = session {
            session.advance_to(session.to_own_time(now));
        }
    }
}
