//! The application manager: one MIDlet, from its construction to its destruction.

mod cue;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use candybar_midp::host::{App, Environment, Guest, Machine, Setup, Stores, Suite};
use candybar_midp::{Error, Image, Point, Result, State};
use serde::{Deserialize, Serialize};

pub use self::cue::Cue;
use crate::keypad::Keypad;

/// The most callbacks in one instant. The rest wait a millisecond, so a MIDlet that keeps posting
/// to itself can't stop the clock.
const CALLS_PER_INSTANT: usize = 100;
const BREATHER: Duration = Duration::from_millis(1);

/// The cause of death of a MIDlet whose services are in a state that they can't be in.
pub const WRECKED: &str = "its state is damaged";

/// A MIDlet and its services: all that a save state holds. `G` is the live guest, or a copy of it.
///
/// It has a clock of its own, which a load or a rewind moves. The phone's only ever goes on.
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
    /// What the user holds down, as far as it has been told.
    pub keypad: Keypad,
    pub touch: Option<Point>,
    /// What it last had the phone say in passing, and when.
    pub remark: Option<(String, Duration)>,
    /// What it was told of the phone at its last turn.
    may_run: bool,
    pub is_in_call: bool,
    /// Whether it has gone back in time without its stores, and may take them to be older.
    pub is_behind_its_stores: bool,
    /// The phone's uptime and its own, at one instant.
    #[serde(skip)]
    epoch: (Duration, Duration),
    #[serde(skip)]
    is_wrecked: Cell<bool>,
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
            keypad: self.keypad.clone(),
            touch: self.touch,
            remark: self.remark.clone(),
            may_run: self.may_run,
            is_in_call: self.is_in_call,
            is_behind_its_stores: self.is_behind_its_stores,
            epoch: self.epoch,
            is_wrecked: self.is_wrecked.clone(),
        })
    }

    pub fn guest(&self) -> Option<&G> {
        self.guest.as_ref()
    }

    /// The time by its own clock.
    pub fn now(&self) -> Duration {
        self.env.services.clock().uptime()
    }

    /// Has its present be this uptime of the phone's.
    pub fn align(&mut self, uptime: Duration) {
        self.epoch = (uptime, self.now());
    }

    /// The phone's uptime at a time by its own clock.
    pub fn to_uptime(&self, time: Duration) -> Duration {
        self.epoch.0.saturating_add(time.saturating_sub(self.epoch.1))
    }

    /// The time by its own clock at an uptime of the phone's.
    pub fn to_own_time(&self, uptime: Duration) -> Duration {
        self.epoch.1.saturating_add(uptime.saturating_sub(self.epoch.0))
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
            keypad: Keypad::default(),
            touch: None,
            remark: None,
            may_run: false,
            is_in_call: false,
            is_behind_its_stores: false,
            epoch: Default::default(),
            is_wrecked: Cell::new(false),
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

    /// The guest's virtual machine, if it has one.
    pub fn machine(&mut self) -> Option<&mut dyn Machine> {
        self.guest.as_mut()?.machine()
    }

    /// When it next needs a turn, by its own clock.
    pub fn next_deadline(&self) -> Option<Duration> {
        if self.state() == State::Destroyed {
            return (!self.wound_up).then(|| self.now());
        }
        let deadline = self.ask(|env| {
            let of_threads = self.guest.as_ref().and_then(|guest| guest.next_deadline());
            self.busy_until.or_else(|| env.next_deadline()).into_iter().chain(of_threads).min()
        });
        deadline.unwrap_or(Some(self.now()))
    }

    /// Asks something of its services. They may have come from a file with impossible values, so a
    /// panic gives no answer, and ends the MIDlet at its next turn.
    pub fn ask<T>(&self, question: impl FnOnce(&Environment) -> T) -> Option<T> {
        let question = AssertUnwindSafe(|| question(&self.env));
        let answer = (!self.is_wrecked.get()).then(|| catch_unwind(question).ok()).flatten();
        answer.or_else(|| {
            self.wreck();
            None
        })
    }

    /// Ends the MIDlet at its next turn, with no chance to save.
    pub fn wreck(&self) {
        self.is_wrecked.set(true);
    }

    /// Its screen, whatever the phone has put in front of that.
    pub fn picture(&self) -> Option<Image> {
        self.ask(crate::picture::of)
    }

    /// Moves its own clock on, to no later than its next deadline.
    pub fn advance_to(&mut self, time: Duration) {
        self.guarded(|session| {
            session.env.advance_to(time);
            Ok(())
        });
    }

    /// Makes the calls that are due now. The MIDlet is to be Active if it `may_run`.
    fn run(&mut self, may_run: bool) {
        let now = self.now();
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
    fn destroy(&mut self, unconditional: bool) {
        let is_alive = self.state() != State::Destroyed;
        // A failure must not lead to a second `destroy_app`, so the guest is out of reach meanwhile.
        let Some(mut guest) = self.guest.take_if(|_| is_alive) else { return };
        self.guarded(|session| {
            match guest.destroy_app(&mut session.env.services, unconditional) {
                Err(Error::Refused) if !unconditional => {}
                Ok(()) | Err(Error::Refused) => session.env.services.notify_destroyed(),
                Err(error) => return Err(error),
            }
            // It gets no more calls once it is destroyed, but the log has yet to hear its last words.
            session.guest = Some(guest);
            Ok(())
        });
    }

    /// Runs guest code. An error or a panic ends the MIDlet, and nothing else.
    fn guarded(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        if self.is_wrecked.get() {
            self.guest = None;
            self.env.services.notify_destroyed();
            self.failure.get_or_insert_with(|| WRECKED.into());
            return;
        }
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
