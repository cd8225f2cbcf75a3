//! The machine as plain data, and back. Frames are in the terms of the bytecode, so a snapshot
//! doesn't depend on how a release translates it.

use serde::{Deserialize, Serialize};

use super::Vm;
use super::interning::{Interned, strings_of};
use super::methods::Frame;
use crate::classes::{Classes, MethodId, Progress};
use crate::code::{ENTRY, Site, Source};
use crate::heap::SavedHeap;
use crate::op::{Link, Op, Pc, Reg};
use crate::thread::{Caller, Resume, Status, Thread, Ticks};
use crate::value::Words;
use crate::{ClassId, ClassPath, Damaged, Ref};

/// All of a machine's state but its class files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    now: Ticks,
    last_collection: Ticks,
    /// In the order of loading, which gives them their numbers.
    classes: Vec<SavedClass>,
    heap: SavedHeap,
    /// The literals, and then the strings that only `String.intern` has given.
    interned: Words,
    #[serde(default)]
    also_interned: Words,
    spare_error: Ref,
    /// In the order of their turns.
    threads: Vec<SavedThread>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedClass {
    name: String,
    progress: Progress,
    mirror: Ref,
    statics: Words,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedThread {
    status: Status,
    /// From the bottom up.
    frames: Vec<SavedFrame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedFrame {
    method: MethodId,
    /// The instruction that is next or in progress, unless the method has yet to begin.
    pc: Option<Pc>,
    /// The locals, the lock of a synchronized method, and the stack without a callee's arguments.
    words: Words,
}

impl Snapshot {
    /// Roughly how many bytes of memory it takes.
    pub fn weight(&self) -> usize {
        self.heap.weight() + self.classes.len() * 2 * size_of::<SavedClass>()
    }
}

const CLASSES: Damaged = Damaged("its classes");
const FRAMES: Damaged = Damaged("a thread's frames");

impl Vm {
    /// The machine's state, between two calls of [`run`](Self::run).
    pub fn save(&self) -> Snapshot {
        let classes = self.classes.all().iter().map(|class| SavedClass {
            name: class.name.to_string(),
            progress: class.progress,
            mirror: class.mirror,
            statics: Words(self.heap.tables.statics[class.statics.clone()].to_vec()),
        });
        let threads = self.threads.all().map(|thread| {
            let frames = self.methods.frames(&self.classes, thread);
            let mut frames: Vec<_> = frames.map(|frame| self.save_frame(thread, frame)).collect();
            frames.reverse();
            SavedThread { status: thread.status, frames }
        });
        Snapshot {
            now: self.clock(),
            last_collection: self.last_collection,
            classes: classes.collect(),
            heap: self.heap.save(),
            interned: Words(strings_of(&self.interned.literals)),
            also_interned: Words(strings_of(&self.interned.others)),
            spare_error: self.spare_error,
            threads: threads.collect(),
        }
    }

    fn save_frame(&self, thread: &Thread, frame: Frame) -> SavedFrame {
        let site = self.methods.code.site(frame.at);
        let registers = &self.threads.stacks.of(thread)[frame.base.into()..];
        let mut words = registers
            [..frame.limit.map_or(site.height, |limit| limit - frame.base).into()]
            .to_vec();
        for &(register, source) in self.methods.code.known_at(site) {
            if let Some(word) = words.get_mut(usize::from(register)) {
                *word = match source {
                    Source::Register(holder) => registers[usize::from(holder)],
                    Source::Constant(value) => value,
                };
            }
        }
        SavedFrame {
            method: frame.method,
            pc: Some(site.pc).filter(|&pc| pc != ENTRY),
            words: Words(words),
        }
    }

    /// The machine that a snapshot was taken of, given the same classes. The snapshot may be anything.
    pub fn restore(path: Box<dyn ClassPath>, saved: &Snapshot) -> Result<Self, Damaged> {
        let mut vm = Self::empty(Classes::new(path)).or(Err(CLASSES))?;
        for (saved, number) in saved.classes.iter().zip(1..=u16::MAX) {
            let id = vm
                .classes
                .load(&saved.name)
                .ok()
                .filter(|&id| id == ClassId(number))
                .ok_or(CLASSES)?;
            let class = &mut vm.classes[id];
            (class.progress, class.mirror) = (saved.progress, saved.mirror);
            let statics = &mut vm.heap.tables.statics[class.statics.clone()];
            Damaged::unless(statics.len() == saved.statics.0.len(), CLASSES.0)?;
            statics.copy_from_slice(&saved.statics.0);
        }
        vm.heap.restore(&saved.heap, &vm.classes)?;
        let table = |strings: &Words| vm.table_of(&strings.0).or(Err(Damaged("its strings")));
        vm.interned =
            Interned { literals: table(&saved.interned)?, others: table(&saved.also_interned)? };
        for thread in &saved.threads {
            Damaged::unless(vm.threads.free_ids().any(|id| id == thread.status.id), "its threads")?;
            let thread = vm.restore_thread(thread).ok_or(FRAMES)?;
            vm.threads.queue.push_back(thread);
        }
        Damaged::unless(saved.last_collection <= saved.now && saved.now < 1 << 60, "its clock")?;
        (vm.deadline, vm.last_collection, vm.spare_error) =
            (saved.now, saved.last_collection, saved.spare_error);
        Ok(vm)
    }

    fn restore_thread(&mut self, saved: &SavedThread) -> Option<Thread> {
        let mut thread = Thread::new(saved.status, 0);
        let mut below: Option<(Site, Reg)> = None;
        for frame in &saved.frames {
            let site = self.find_site(frame)?;
            if let Some((at, len)) = below {
                let (resume, paid) = if self.classes.is_initializer(frame.method) {
                    (at.op, self.methods.code.origins[at.op as usize])
                } else {
                    (at.op + 1, self.call_end(&at)?)
                };
                thread.base =
                    Caller { resume, base: thread.base, paid }.push(&mut thread.callers, len)?;
            }
            let len = Reg::try_from(frame.words.0.len()).ok()?;
            self.threads.stacks.registers(&thread)[..len.into()].copy_from_slice(&frame.words.0);
            thread.at = site.op;
            below = Some((site, len));
        }
        let (top, _) = below?;
        (saved.status.resume == Resume::Execute || self.call_end(&top).is_some()).then_some(thread)
    }

    /// Where the call at a site ends, if there is one.
    fn call_end(&self, site: &Site) -> Option<Pc> {
        match self.methods.code.ops[site.op as usize] {
            Op::Unlinked(Link::Invoke(_, call), _) => Some(call.end),
            _ => None,
        }
    }

    /// In a subroutine, an instruction has a site for each way there. Return addresses tell which.
    fn find_site(&mut self, frame: &SavedFrame) -> Option<Site> {
        let class = self.classes.checked(frame.method.class.0.into())?;
        self.classes[class].file.methods.get(usize::from(frame.method.index))?;
        let addresses = self.methods.addresses(&self.classes, frame.method).ok()?;
        let code = &self.methods.code;
        let agrees = |&(register, source): &(Reg, Source)| match (
            source,
            frame.words.0.get(usize::from(register)),
        ) {
            (Source::Constant(known), Some(&word)) => known == word,
            _ => true,
        };
        let sites =
            code.sites_in(addresses).iter().filter(|site| site.pc == frame.pc.unwrap_or(ENTRY));
        sites
            .filter(|site| code.known_at(site).iter().all(agrees))
            .max_by_key(|site| site.known.len())
            .cloned()
    }
}
