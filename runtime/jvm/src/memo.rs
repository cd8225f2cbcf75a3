//! What has been worked out about classes: the method that a call reaches, and which casts hold.
//! It takes the place of method tables, and serves interfaces and classes alike.

use rustc_hash::FxHashMap;

use crate::ClassId;
use crate::classes::MethodId;
use crate::op::Address;

const RECENT: usize = 1024;

/// What a call runs.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Code(Address),
    Native(u16),
}

/// Answers by an object's class and a question about it.
pub struct Answers<T> {
    /// A direct-mapped cache of `all`.
    recent: Box<[(u64, T); RECENT]>,
    all: FxHashMap<u64, T>,
}

impl<T: Copy> Answers<T> {
    fn new(filler: T) -> Self {
        Self { recent: Box::new([(u64::MAX, filler); RECENT]), all: FxHashMap::default() }
    }

    #[inline(always)]
    pub fn get(&mut self, class: ClassId, question: u32) -> Option<T> {
        let key = key(class, question);
        let slot = (usize::from(class.0) * 167 + question as usize) % RECENT;
        match self.recent[slot] {
            (known, answer) if known == key => Some(answer),
            _ => self.recall(key, slot),
        }
    }

    #[cold]
    fn recall(&mut self, key: u64, slot: usize) -> Option<T> {
        self.all.get(&key).copied().inspect(|&answer| self.recent[slot] = (key, answer))
    }

    pub fn insert(&mut self, class: ClassId, question: u32, answer: T) {
        // A guest can ask of every pair of its classes.
        if self.all.len() >= 1 << 20 {
            self.all.clear();
        }
        self.all.insert(key(class, question), answer);
    }
}

fn key(class: ClassId, question: u32) -> u64 {
    u64::from(question) << 16 | u64::from(class.0)
}

/// A question about an object's class, with a yes or a no for an answer.
#[derive(Clone, Copy, Debug)]
pub enum Cast {
    /// Is it of this class?
    To(ClassId),
    /// May an array of this class hold it?
    Into(ClassId),
}

impl Cast {
    #[inline(always)]
    pub fn number(self) -> u32 {
        match self {
            Self::To(class) => u32::from(class.0) * 2,
            Self::Into(array) => u32::from(array.0) * 2 + 1,
        }
    }
}

pub struct Memo {
    /// By the number of a [`MethodId`].
    pub calls: Answers<Target>,
    /// By the number of a [`Cast`].
    pub casts: Answers<bool>,
}

impl Memo {
    pub fn new() -> Self {
        Self { calls: Answers::new(Target::Code(0)), casts: Answers::new(false) }
    }

    pub fn add_call(&mut self, class: ClassId, method: MethodId, target: Target) {
        self.calls.insert(class, method.number(), target);
    }
}
