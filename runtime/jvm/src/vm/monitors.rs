//! Monitors that more than one thread wants, and `wait` and `notify`.
//!
//! A monitor passes straight to the thread that has waited longest, so none is starved.

use std::time::Duration;

use super::Vm;
use crate::heap::{Monitor, Tables};
use crate::thread::{Status, Wait};
use crate::{Ref, Result, ThreadId, Throw};

impl Status {
    /// Ends a wait. After `Object.wait`, the thread has yet to get its monitor back.
    pub(super) fn wake(&mut self, tables: &mut Tables) {
        self.until = None;
        match self.wait.take() {
            Some(Wait::Notification(object, depth)) => self.claim(tables, object, depth),
            Some(Wait::Sleep | Wait::Park | Wait::Monitor(..) | Wait::Initialization) | None => {}
        }
    }

    /// Takes a monitor, or waits for it.
    fn claim(&mut self, tables: &mut Tables, object: Ref, depth: u16) {
        let monitor = tables.monitor(object);
        if monitor.owner == 0 {
            (monitor.owner, monitor.depth, self.wait) = (self.id.0, depth, None);
        } else {
            (monitor.is_wanted, self.wait) = (true, Some(Wait::Monitor(object, depth)));
        }
    }
}

impl Vm {
    /// Has the thread wait for a monitor that it could not enter, and then try again.
    pub(super) fn block(&mut self, object: Ref) -> Result<()> {
        if self.owned(object).is_ok() {
            return Err(Throw::stack_overflow());
        }
        self.threads.current_mut().status.claim(&mut self.heap.tables, object, 0);
        Ok(())
    }

    pub(super) fn unlock(&mut self, object: Ref) -> Result<()> {
        let me = self.current_thread().0;
        let monitor = self.heap.tables.monitor(object.non_null()?);
        monitor.exit(me).ok_or_else(not_owner)?;
        if monitor.owner == 0 {
            self.hand_over(object);
        }
        Ok(())
    }

    fn hand_over(&mut self, object: Ref) {
        *self.heap.tables.monitor(object) = Monitor::default();
        for other in self.threads.others() {
            if let Some(Wait::Monitor(wanted, depth)) = other.wait
                && wanted == object
            {
                other.claim(&mut self.heap.tables, object, depth);
            }
        }
    }

    /// How deep the running thread holds a monitor.
    fn owned(&mut self, object: Ref) -> Result<u16> {
        let Monitor { owner, depth, .. } = *self.heap.tables.monitor(object.non_null()?);
        if owner == self.current_thread().0 { Ok(depth) } else { Err(not_owner()) }
    }

    /// Whether a thread waits for a monitor that `holder` has, or for a thread that does.
    pub fn is_blocked_by(&mut self, mut thread: ThreadId, holder: ThreadId) -> bool {
        // A longer chain is a deadlock among other threads.
        for _ in 0..self.thread_count() {
            let wait =
                self.threads.others().find(|other| other.id == thread).and_then(|it| it.wait);
            let Some(Wait::Monitor(object, _)) = wait else { return false };
            thread = ThreadId(self.heap.tables.monitor(object).owner);
            if thread == holder {
                return true;
            }
        }
        false
    }

    /// `Object.wait`.
    pub fn wait(&mut self, object: Ref, timeout: Option<Duration>) -> Result<()> {
        let depth = self.owned(object)?;
        self.check_interrupt()?;
        self.hand_over(object);
        self.suspend(Wait::Notification(object, depth), timeout);
        Ok(())
    }

    /// `Object.notify`, or `notifyAll`.
    pub fn notify(&mut self, object: Ref, all: bool) -> Result<()> {
        self.owned(object)?;
        let waits = |other: &&mut Status| matches!(other.wait, Some(Wait::Notification(on, _)) if on == object);
        for waiter in self.threads.others().filter(waits).take(if all { usize::MAX } else { 1 }) {
            waiter.wake(&mut self.heap.tables);
        }
        Ok(())
    }
}

fn not_owner() -> Throw {
    Throw::bare("java/lang/IllegalMonitorStateException")
}
