//! When garbage is collected, and from which roots.

use std::time::Duration;

use super::Vm;
use super::schedule::ticks;
use crate::{HEAP_LIMIT, Ref, Result, Throw};

/// What a collection costs in virtual time, so that a guest with a full heap can't hold up the host.
const COST_PER_OBJECT: Duration = Duration::from_nanos(16);
const BYTES_PER_NANOSECOND: usize = 8;
/// `System.gc` is obeyed only when that keeps collections to this share of the time.
const SUGGESTED_SHARE: u32 = 200;

/// The state of the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The bytes that objects take, with garbage and with what is attached to them.
    pub used: usize,
    /// The most that they may take.
    pub limit: usize,
    /// How often garbage has been collected.
    pub collections: u64,
}

impl Vm {
    /// The state of the heap.
    pub fn memory(&self) -> Memory {
        Memory { used: self.heap.used(), limit: HEAP_LIMIT, collections: self.heap.collections }
    }

    /// Counts what the embedder holds for an object against the heap's limit, in place of any earlier
    /// size. [`Host::release`](crate::Host::release) tells when the object is gone.
    pub fn attach(&mut self, object: Ref, bytes: usize) -> Result<()> {
        self.class_of(object)?;
        self.heap.attach(object, bytes).ok_or_else(Throw::out_of_memory)
    }

    /// `System.gc`. Many games call it in every frame, so it mostly does nothing, unless the guest
    /// could tell by a weak reference. Only a native's arguments survive it.
    pub fn suggest_collection(&mut self) {
        let is_cheap =
            self.clock() - self.last_collection >= ticks(self.collection_cost() * SUGGESTED_SHARE);
        if is_cheap || self.classes.has_weak_references || self.heap.collections == 0 {
            self.collect(0);
        }
    }

    fn collection_cost(&self) -> Duration {
        let copying = Duration::from_nanos((self.heap.used() / BYTES_PER_NANOSECOND) as u64);
        COST_PER_OBJECT * self.heap.objects().len() as u32 + copying
    }

    /// Collects, so that `bytes` more can be allocated.
    pub(super) fn make_room(&mut self, bytes: usize) -> Result<()> {
        if bytes <= HEAP_LIMIT {
            self.collect(bytes);
        }
        if self.heap.is_due(bytes) { Err(Throw::out_of_memory()) } else { Ok(()) }
    }

    /// Does work that allocates, a second time after a collection if the heap is full.
    #[inline(always)]
    pub(super) fn with_room<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<T> {
        match work(self) {
            Err(throw) if throw.is_out_of_memory() => {
                self.collect(0);
                work(self)
            }
            result => result,
        }
    }

    /// Every thread must be at a site.
    pub(super) fn collect(&mut self, needed: usize) {
        let statics = self
            .classes
            .static_references
            .iter()
            .map(|&word| Ref(self.heap.tables.statics[usize::from(word)]));
        let mirrors = self.classes.all().iter().map(|class| class.mirror);
        let mut roots: Vec<Ref> =
            statics.chain(mirrors).chain(self.interned.literals.values().copied()).collect();
        roots.push(self.spare_error);
        for thread in self.threads.all() {
            roots.push(thread.status.object);
            for frame in self.methods.frames(&self.classes, thread) {
                let registers = self.methods.code.roots_at(self.methods.code.site(frame.at)).iter();
                let words =
                    registers.map(|&register| usize::from(frame.base) + usize::from(register));
                // The arguments of a call are the callee's, which may have put anything there.
                let own = words.filter(|&word| frame.limit.is_none_or(|limit| word < limit.into()));
                roots.extend(own.map(|word| Ref(self.threads.stacks.of(thread)[word])));
            }
        }
        let work = Duration::from_nanos(roots.len() as u64);
        self.released.extend(self.heap.collect(&self.classes, roots, needed));
        self.forget_collected_strings();
        self.charge(self.collection_cost() + work);
        self.last_collection = self.clock();
    }
}
