//! Threads and virtual time: who runs next, and until when.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use super::Vm;
use crate::thread::{Resume, Stacks, Status, Thread, Ticks, Wait};
use crate::{Ref, Result, ThreadId, Throw, Value};

/// The time that a byte of bytecode takes: about that of the last and fastest Java phones.
const TICK_NANOS: u32 = 8;
/// The longest turn of one thread.
pub const QUANTUM: Ticks = ticks(Duration::from_millis(2));
/// A wait of more than a century never ends.
const FOREVER: Ticks = ticks(Duration::from_secs(100 * 365 * 24 * 3600));
/// So that a guest which starts threads in a loop leaves the host idle.
const SPAWN_COST: Duration = Duration::from_micros(100);

pub const fn ticks(time: Duration) -> Ticks {
    let ticks = time.as_nanos().div_ceil(TICK_NANOS as u128);
    if ticks > (i64::MAX / 16) as u128 { (i64::MAX / 16) as Ticks } else { ticks as Ticks }
}

pub fn duration(ticks: Ticks) -> Duration {
    Duration::from_nanos(ticks) * TICK_NANOS
}

/// The threads that are alive.
#[derive(Default)]
pub struct Threads {
    /// The one whose turn it is.
    pub running: Option<Thread>,
    /// The others. One that has had its turn goes to the back, so each wait is a fair queue.
    pub queue: VecDeque<Thread>,
    pub stacks: Stacks,
}

impl Threads {
    #[inline]
    pub fn current(&self) -> &Thread {
        self.running.as_ref().expect("only a native may call this")
    }

    #[inline]
    pub fn current_mut(&mut self) -> &mut Thread {
        self.running.as_mut().expect("only a native may call this")
    }

    /// The registers of the running thread's top frame.
    #[inline]
    pub fn registers(&mut self) -> &mut [u32] {
        self.stacks.registers(self.running.as_ref().expect("only a native may call this"))
    }

    /// The numbers that no thread has.
    pub fn free_ids(&self) -> impl Iterator<Item = ThreadId> {
        let taken: BTreeSet<ThreadId> = self.all().map(|thread| thread.status.id).collect();
        ThreadId::all().filter(move |id| !taken.contains(id))
    }

    pub fn all(&self) -> impl Iterator<Item = &Thread> {
        self.running.iter().chain(&self.queue)
    }

    /// The state of each thread but the running one.
    pub fn others(&mut self) -> impl Iterator<Item = &mut Status> {
        self.queue.iter_mut().map(|thread| &mut thread.status)
    }

    /// When a wait next ends by itself.
    pub fn next_timeout(&self) -> Option<Ticks> {
        self.queue.iter().filter_map(|thread| thread.status.until).min()
    }
}

impl Vm {
    /// The machine's clock.
    pub fn now(&self) -> Duration {
        duration(self.clock())
    }

    pub(super) fn clock(&self) -> Ticks {
        self.deadline.saturating_add_signed(-self.fuel)
    }

    /// When [`run`](Self::run) next has work, which is never before now.
    pub fn next_wake(&self) -> Option<Duration> {
        let is_ready = self.threads.all().any(|thread| thread.status.wait.is_none());
        let wake = if is_ready { Some(0) } else { self.threads.next_timeout() };
        wake.map(|wake| duration(wake.max(self.clock())))
    }

    /// Lets virtual time pass for a native's work.
    #[inline]
    pub fn charge(&mut self, cost: Duration) {
        self.fuel = self.fuel.saturating_sub_unsigned(ticks(cost)).max(-(FOREVER as i64));
    }

    /// Ends the running thread's turn at its next jump or call.
    pub(super) fn end_turn(&mut self) {
        (self.deadline, self.fuel) = (self.clock(), 0);
    }

    /// Has [`run`](Self::run) return before any other native is called.
    pub fn halt(&mut self) {
        self.is_halted = true;
        self.end_turn();
    }

    /// Starts a thread in a static method of the library, which takes `thread` or nothing.
    pub fn spawn(
        &mut self,
        thread: Ref,
        class: &str,
        method: &str,
        descriptor: &str,
    ) -> Result<ThreadId> {
        let id = self.threads.free_ids().next();
        let id = id.ok_or_else(|| Throw::new("java/lang/OutOfMemoryError", "too many threads"))?;
        let class = self.classes.load(class)?;
        let method = self.classes.find_method(true, class, (method, descriptor))?;
        let status = Status {
            id,
            object: thread,
            wait: None,
            until: None,
            resume: Resume::Execute,
            is_interrupted: false,
        };
        let started = Thread::new(status, self.methods.entry(&self.classes, method)?);
        thread.write(self.threads.stacks.registers(&started), 0);
        self.threads.queue.push_back(started);
        self.charge(SPAWN_COST);
        Ok(id)
    }

    /// The thread that has called the native.
    pub fn current_thread(&self) -> ThreadId {
        self.threads.current().status.id
    }

    /// That thread's `java.lang.Thread`, which is null if it was given none.
    pub fn thread_object(&self) -> Ref {
        self.threads.current().status.object
    }

    /// Gives that thread a `java.lang.Thread`.
    pub fn set_thread_object(&mut self, thread: Ref) {
        self.threads.current_mut().status.object = thread;
    }

    /// How many threads are alive.
    pub fn thread_count(&self) -> usize {
        self.threads.all().count()
    }

    /// `Thread.yield`. As with each call that suspends a thread, the native must be void.
    pub fn yield_now(&mut self) {
        self.threads.current_mut().status.resume = Resume::Return;
    }

    /// `Thread.sleep`.
    pub fn sleep(&mut self, time: Duration) -> Result<()> {
        self.check_interrupt().map(|()| self.suspend(Wait::Sleep, Some(time)))
    }

    /// Suspends the thread until [`unpark`](Self::unpark) or the timeout. An interrupt is kept for later.
    pub fn park(&mut self, timeout: Option<Duration>) {
        self.suspend(Wait::Park, timeout);
    }

    /// Lets a thread go on, if it is parked.
    pub fn unpark(&mut self, thread: ThreadId) {
        let parked = self
            .threads
            .others()
            .find(|other| (other.id, other.wait) == (thread, Some(Wait::Park)));
        parked.into_iter().for_each(|parked| (parked.wait, parked.until) = (None, None));
    }

    /// `Thread.interrupt`.
    pub fn interrupt(&mut self, thread: Ref) {
        let is_it = |other: &&mut Thread| other.status.object == thread;
        let Threads { running, queue, .. } = &mut self.threads;
        let Some(Thread { status, .. }) = running.iter_mut().chain(queue).find(is_it) else {
            return;
        };
        if let Some(Wait::Sleep | Wait::Notification(..)) = status.wait {
            status.resume = Resume::Interrupted;
            status.wake(&mut self.heap.tables);
        } else {
            status.is_interrupted = true;
        }
    }

    pub(super) fn check_interrupt(&mut self) -> Result<()> {
        let is_interrupted = std::mem::take(&mut self.threads.current_mut().status.is_interrupted);
        if is_interrupted { Err(interrupted()) } else { Ok(()) }
    }

    pub(super) fn suspend(&mut self, wait: Wait, timeout: Option<Duration>) {
        let until =
            timeout.map(ticks).filter(|&time| time < FOREVER).map(|time| self.clock() + time);
        let status = &mut self.threads.current_mut().status;
        (status.wait, status.until, status.resume) = (Some(wait), until, Resume::Return);
    }
}

pub fn interrupted() -> Throw {
    Throw::bare("java/lang/InterruptedException")
}
