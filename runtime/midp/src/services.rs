//! The services of one running MIDlet.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::event::Event;
use crate::lifecycle::Lifecycle;
use crate::timers::Timers;
use crate::{
    CanvasId, Clock, Device, Display, Id, Media, Phrase, Random, RecordStores, State, Timer,
};

/// What the phone does for a MIDlet. A [`Context`](crate::Context) dereferences to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Services {
    /// The screens, and which one shows.
    pub display: Display,
    /// Data that outlasts the run.
    pub stores: RecordStores,
    /// Sound.
    pub media: Media,
    /// Random numbers, from the run's seed.
    pub random: Random,
    pub(crate) clock: Clock,
    pub(crate) lifecycle: Lifecycle,
    pub(crate) timers: Timers,
    pub(crate) posted: VecDeque<Event>,
    pub(crate) properties: BTreeMap<String, String>,
    pub(crate) printed: Vec<String>,
    pub(crate) logged: Vec<String>,
    /// The phone takes it in the turn that makes it.
    #[serde(skip)]
    pub(crate) remark: Option<String>,
}

impl Services {
    /// The kind of phone.
    pub fn device(&self) -> &Device {
        self.display.device()
    }

    /// A phrase in the user's language.
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.device().locale.say(phrase)
    }

    /// The time.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// An application property, as `--prop KEY=VALUE` sets.
    pub fn app_property(&self, key: &str) -> Option<&str> {
        self.properties.get(key).map(String::as_str)
    }

    /// Writes a line to standard output.
    pub fn print(&mut self, line: impl Into<String>) {
        self.printed.push(line.into());
    }

    /// Writes a line to standard error.
    pub fn log(&mut self, line: impl Into<String>) {
        self.logged.push(line.into());
    }

    /// Has the phone show a few words over the screen for a moment.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.remark = Some(text.into());
    }

    /// The MIDlet's state.
    pub fn state(&self) -> State {
        self.lifecycle.state()
    }

    /// Makes an Active MIDlet Paused, without a call of `pause_app`. It stays so until
    /// [`resume_request`](Self::resume_request), or until the user resumes it.
    pub fn notify_paused(&mut self) {
        self.lifecycle.sleep();
    }

    /// Asks for a MIDlet that paused itself to be started as soon as the phone is free.
    pub fn resume_request(&mut self) {
        self.lifecycle.wake();
    }

    /// Ends the MIDlet, without a call of `destroy_app`.
    pub fn notify_destroyed(&mut self) {
        self.lifecycle.destroy();
    }

    /// Calls a canvas's [`tick`](crate::Canvas::tick) every `period`, first one period from now.
    /// It replaces the canvas's earlier period. Like any timer, it runs on while Paused.
    pub fn start_ticks(&mut self, canvas: CanvasId, period: Duration) {
        self.timers.start_ticks(canvas, self.clock.uptime(), period);
    }

    /// Stops a canvas's ticks.
    pub fn stop_ticks(&mut self, canvas: CanvasId) {
        self.timers.stop_ticks(canvas);
    }

    /// Cancels a timer, and says whether it was still to fire.
    pub fn cancel(&mut self, timer: Id<Timer>) -> bool {
        self.timers.cancel(timer)
    }
}
