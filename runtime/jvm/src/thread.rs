//! A green thread: its frames, and what it waits for.

use serde::{Deserialize, Serialize};

use crate::op::{Address, Pc, Reg};
use crate::{Ref, ThreadId};

/// The most threads that may be alive at once.
pub const MAX_THREADS: usize = 256;

/// The most calls that a thread may have in progress. Their frames also share 65,536 words.
pub const MAX_DEPTH: usize = 8192;

/// The words that a frame's registers can reach, with the second half of a wide value in the last.
pub const WINDOW: usize = (1 << Reg::BITS) + 1;

/// A frame may start at any `Reg`, so no register needs a check.
pub type Stack = [u32; (1 << Reg::BITS) + WINDOW];

/// Virtual time, in the time that a byte of bytecode takes.
pub type Ticks = u64;

impl ThreadId {
    /// Each that a thread may have.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=MAX_THREADS as u16).map(Self)
    }

    fn index(self) -> usize {
        usize::from(self.0) % MAX_THREADS
    }
}

/// A frame that waits for a call to end.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    /// Where it goes on.
    pub resume: Address,
    /// Where its registers start.
    pub base: Reg,
    /// How far its bytecode has been paid for.
    pub paid: Pc,
}

/// What keeps a thread from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wait {
    Sleep,
    Park,
    /// `Object.wait`, which has given up a monitor that it held so deep.
    Notification(Ref, u16),
    /// A monitor, to be held so deep once it is free.
    Monitor(Ref, u16),
    /// Another thread's static initialiser.
    Initialization,
}

/// What a thread does when it next runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resume {
    /// The op that it is at.
    Execute,
    /// It returns from the native that it is at.
    Return,
    /// That native throws `InterruptedException`.
    Interrupted,
}

/// All of a thread but its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub id: ThreadId,
    /// Its `java.lang.Thread`.
    pub object: Ref,
    pub wait: Option<Wait>,
    /// When the wait ends by itself.
    pub until: Option<Ticks>,
    pub resume: Resume,
    pub is_interrupted: bool,
}

pub struct Thread {
    pub status: Status,
    pub at: Address,
    /// Where the top frame's registers start.
    pub base: Reg,
    pub callers: Vec<Caller>,
}

impl Thread {
    pub fn new(status: Status, at: Address) -> Self {
        Self { status, at, base: 0, callers: Vec::new() }
    }
}

/// Every thread's stack, in one block that is so large that the system gives it real memory only
/// as it fills. A thread that starts has the stack of the last with its number, and needs no zeros.
pub struct Stacks(Box<[Stack; MAX_THREADS]>);

impl Default for Stacks {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl Stacks {
    #[inline(always)]
    pub fn of(&self, thread: &Thread) -> &Stack {
        &self.0[thread.status.id.index()]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, thread: &Thread) -> &mut Stack {
        &mut self.0[thread.status.id.index()]
    }

    /// The top frame's registers.
    #[inline(always)]
    pub fn registers(&mut self, thread: &Thread) -> &mut [u32] {
        &mut self.of_mut(thread)[usize::from(thread.base)..][..WINDOW]
    }
}

impl Caller {
    /// Adds the caller, and gives the base of a callee whose arguments start at one of its registers.
    /// There is none if the stack is full.
    #[inline(always)]
    pub fn push(self, callers: &mut Vec<Caller>, arguments: Reg) -> Option<Reg> {
        let base = self.base.checked_add(arguments).filter(|_| callers.len() < MAX_DEPTH)?;
        callers.push(self);
        Some(base)
    }
}
