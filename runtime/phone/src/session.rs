//! The application manager: one MIDlet, from its construction to its destruction.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use candybar_midp::host::{App, Environment, Guest, Setup, Stores, Suite};
use candybar_midp::{Error, Result, State};
use serde::{Deserialize, Serialize};

/// The most callbacks in one instant. The rest wait a millisecond, so a MIDlet that keeps posting
/// to itself can't stop the clock.
const CALLS_PER_INSTANT: usize = 100;
const BREATHER: Duration = Duration::from_millis(1);

/// A MIDlet and its services. `G` is the live guest, or its saved form.
#[derive(Serialize, Deserialize)]
pub struct Session<G = Box<dyn Guest>> {
    pub name: String,
    pub suite: Suite,
    pub env: Environment,
    /// None once it has panicked, or if its constructor failed.
    guest: Option<G>,
    /// The error or panic that ended it.
    pub failure: Option<String>,
    /// Whether the phone has dealt with its end.
    pub wound_up: bool,
    in_foreground: bool,
    busy_until: Option<Duration>,
}

impl<G> Session<G> {
    /// The same session around another form of its guest.
    pub fn with_guest<H>(&self, convert: impl FnOnce(&G) -> Result<H>) -> Result<Session<H>> {
        Ok(Session {
            name: self.name.clone(),
            suite: self.suite.clone(),
            env: self.env.clone(),
            guest: self.guest.as_ref().map(convert).transpose()?,
            failure: self.failure.clone(),
            wound_up: self.wound_up,
            in_foreground: self.in_foreground,
            busy_until: self.busy_until,
        })
    }
}

impl Session {
    /// Constructs a MIDlet, which is then Paused.
    pub fn new(app: &dyn App, setup: Setup, stores: Stores) -> Self {
        let mut session = Self {
            name: app.name().into(),
            suite: app.suite(),
            env: Environment::new(setup, stores),
            guest: None,
            failure: None,
            wound_up: false,
            in_foreground: false,
            busy_until: None,
        };
        session.guarded(|session| {
            session.guest = Some(app.launch(&mut session.env.services)?);
            Ok(())
        });
        session
    }

    pub fn state(&self) -> State {
        self.env.lifecycle().state()
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let deadline = self.busy_until.or_else(|| self.env.next_deadline());
        let of_threads = self.guest.as_ref().and_then(|guest| guest.next_deadline());
        deadline.into_iter().chain(of_threads).min().filter(|_| self.state() != State::Destroyed)
    }

    /// Makes the calls that are due now. The MIDlet is to be Active if it `may_run`.
    pub fn run(&mut self, may_run: bool) {
        let now = self.env.services.clock().uptime();
        self.busy_until = None;
        self.guarded(|session| {
            for _ in 0..CALLS_PER_INSTANT {
                if !session.step(may_run)? && !session.give_turn()? {
                    return Ok(());
                }
            }
            session.busy_until = Some(now + BREATHER);
            // A backlog of events must not keep a MIDlet running through a call.
            session.change_state(may_run)?;
            session.give_turn().map(drop)
        });
    }

    /// Makes the next call, and says whether there was one.
    fn step(&mut self, may_run: bool) -> Result<bool> {
        // A canvas is hidden before `pause_app`, and shown after `start_app`.
        let belongs_in_front = may_run && self.state() == State::Active;
        if std::mem::replace(&mut self.in_foreground, belongs_in_front) != belongs_in_front {
            self.env.set_foreground(belongs_in_front);
        }
        let is_alive = self.state() != State::Destroyed;
        let Some(guest) = self.guest.as_mut().filter(|_| is_alive) else { return Ok(false) };
        match self.env.next_event() {
            Some(event) => guest.handle(&mut self.env.services, event).map(|()| true),
            None => self.change_state(may_run),
        }
    }

    /// Starts or pauses the MIDlet if that is due, and says whether it was.
    fn change_state(&mut self, may_run: bool) -> Result<bool> {
        let Some(guest) = &mut self.guest else { return Ok(false) };
        if may_run && self.env.lifecycle_mut().start() {
            match guest.start_app(&mut self.env.services) {
                Err(Error::Refused) => self.env.services.notify_paused(),
                started => started?,
            }
        } else if !may_run && self.env.lifecycle_mut().pause() {
            guest.pause_app(&mut self.env.services)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Lets the MIDlet paint and run its threads, and says whether more calls may be due.
    fn give_turn(&mut self) -> Result<bool> {
        let is_alive = self.state() != State::Destroyed;
        let Some(guest) = self.guest.as_mut().filter(|_| is_alive) else { return Ok(false) };
        guest.run(&mut self.env.services)
    }

    /// Asks the MIDlet to end. It may refuse unless the request is `unconditional`.
    pub fn destroy(&mut self, unconditional: bool) {
        let is_alive = self.state() != State::Destroyed;
        // A failure must not lead to a second `destroy_app`, so the guest is out of reach meanwhile.
        let Some(mut guest) = self.guest.take_if(|_| is_alive) else { return };
        self.guarded(|session| {
            match guest.destroy_app(&mut session.env.services, unconditional) {
                Err(Error::Refused) if !unconditional => session.guest = Some(guest),
                Ok(()) | Err(Error::Refused) => session.env.services.notify_destroyed(),
                Err(error) => return Err(error),
            }
            Ok(())
        });
    }

    /// Runs guest code. An error or a panic ends the MIDlet, and nothing else.
    fn guarded(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        let failure = match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(())) => return,
            Ok(Err(error)) => error.to_string(),
            Err(panic) => {
                // Its state may be half changed, so it gets no chance to save that.
                self.guest = None;
                let text = panic.downcast_ref::<String>().map(String::as_str);
                text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("it panicked").into()
            }
        };
        self.destroy(true);
        self.env.services.notify_destroyed();
        self.failure = Some(failure);
    }
}
