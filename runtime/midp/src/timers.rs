//! Events that are due later, on the virtual clock.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::event::Event;
use crate::id::Table;
use crate::lcdui::event::{CanvasEvent, Surface};
use crate::{CanvasId, Id};

/// Shorter periods are raised to this, so that time always moves on.
const MIN_PERIOD: Duration = Duration::from_millis(1);

/// Something scheduled. Its [`Id`] cancels it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timer {
    due: Duration,
    period: Option<Duration>,
    event: Event,
}

/// A MIDlet's timers. Those due at one moment fire in the order of their creation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Timers {
    timers: Table<Timer>,
    queue: BTreeSet<(Duration, Id<Timer>)>,
    ticks: BTreeMap<CanvasId, Id<Timer>>,
}

impl Timers {
    pub fn add(&mut self, event: Event, due: Duration, period: Option<Duration>) -> Id<Timer> {
        let period = period.map(|period| period.max(MIN_PERIOD));
        let id = self.timers.insert(Timer { due, period, event });
        self.queue.insert((due, id));
        id
    }

    pub fn cancel(&mut self, id: Id<Timer>) -> bool {
        self.timers.remove(id).is_some_and(|timer| self.queue.remove(&(timer.due, id)))
    }

    pub fn start_ticks(&mut self, canvas: CanvasId, now: Duration, period: Duration) {
        self.stop_ticks(canvas);
        let tick = Event::Canvas(Surface::Screen(canvas), CanvasEvent::Tick);
        let id = self.add(tick, now.saturating_add(period), Some(period));
        self.ticks.insert(canvas, id);
    }

    pub fn stop_ticks(&mut self, canvas: CanvasId) {
        if let Some(id) = self.ticks.remove(&canvas) {
            self.cancel(id);
        }
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.queue.first().map(|&(due, _)| due)
    }

    /// Fires the first timer that is due. One at a time, so that its handler can cancel the next.
    pub fn fire(&mut self, now: Duration) -> Option<Event> {
        self.next_due().filter(|&due| due <= now)?;
        let (due, id) = self.queue.pop_first()?;
        let timer = &mut self.timers[id];
        let Some(period) = timer.period else {
            return self.timers.remove(id).map(|timer| timer.event);
        };
        timer.due = due.saturating_add(period);
        self.queue.insert((timer.due, id));
        Some(timer.event.clone())
    }
}
