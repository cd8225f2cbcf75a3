//! Looking into a machine: its objects and threads, what it loads and throws, and where its time
//! goes. Only [`Vm::force_collection`] changes what it does.

use std::time::Duration;

use rustc_hash::FxHashMap;

use super::Vm;
use super::run::Then;
use super::schedule::{duration, ticks};
use crate::classes::{MethodId, Shape};
use crate::execute::{Stop, fuel_at};
use crate::op::Address;
use crate::thread::{Thread, Ticks, Wait};
use crate::{ClassId, Host, Ref, Result, ThreadId, heap};

/// The running time between two samples. No game's loop is likely to keep step with it.
const PERIOD: Ticks = ticks(Duration::from_micros(53));
/// A deeper stack is sampled without its outer frames.
const MAX_FRAMES: usize = 128;

/// The objects of one class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Population {
    /// The class, as Java source names it.
    pub class: String,
    /// How many there are.
    pub objects: usize,
    /// What they take, with all that is attached to them.
    pub bytes: usize,
}

/// What a thread is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Activity {
    /// Its number.
    pub id: ThreadId,
    /// Its name, if it has a `java.lang.Thread`.
    pub name: Option<String>,
    /// Whether it runs.
    pub doing: Doing,
    /// The innermost method of the guest's own that it is in.
    pub method: Option<String>,
}

/// Whether a thread runs, and if not, why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    /// It has the processor, or is ready for it.
    Running,
    /// It waits for time to pass.
    Sleeping,
    /// It waits to be woken.
    Waiting,
    /// It waits for a lock that another thread holds.
    Blocked,
}

/// Something that a machine has done while it was [watched](Vm::watch).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// It has loaded a class.
    Loaded {
        /// The class, as Java source names it.
        class: String,
        /// Whether it is the library's.
        is_library: bool,
    },
    /// An exception has reached a handler.
    Caught {
        /// Its class and message.
        exception: String,
        /// The innermost frame of its trace.
        origin: Option<String>,
        /// The handler's method.
        handler: String,
    },
}

/// What the machine does on behalf of the frames of a sample.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Work {
    Bytecode,
    Native(u16),
    Collection,
}

/// What is being watched, and what has been seen. It is no part of a snapshot.
#[derive(Default)]
pub struct Probe {
    pub is_sampling: bool,
    /// How many classes have been told of, if happenings are wanted.
    classes_told: Option<usize>,
    happenings: Vec<Happening>,
    /// The running time since the last sample.
    unsampled: Ticks,
    /// The frames are from the top down.
    samples: FxHashMap<(Vec<MethodId>, Work), Ticks>,
}

impl Vm {
    /// Sets whether to note [happenings](Self::take_happenings) and [samples](Self::take_samples).
    pub fn watch(&mut self, happenings: bool, samples: bool) {
        let told = self.probe.classes_told.unwrap_or(self.classes.all().len());
        (self.probe.classes_told, self.probe.is_sampling) = (happenings.then_some(told), samples);
    }

    /// What has happened since the last call, in order.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        self.note_classes();
        std::mem::take(&mut self.probe.happenings)
    }

    /// The running time since the last call by stack. A stack is its methods from the outermost in,
    /// with semicolons between them.
    pub fn take_samples(&mut self, native: impl Fn(u16) -> String) -> Vec<(String, Duration)> {
        let samples = std::mem::take(&mut self.probe.samples);
        let fold = |((frames, work), time): ((Vec<MethodId>, Work), Ticks)| {
            let names = frames.iter().rev().map(|&method| self.method_name(method));
            let leaf = match work {
                Work::Bytecode => None,
                Work::Native(number) => Some(native(number)),
                Work::Collection => Some("(garbage collection)".into()),
            };
            let names = names.chain(leaf).map(|name| name.replace(';', ":"));
            (names.collect::<Vec<_>>().join(";"), duration(time))
        };
        samples.into_iter().map(fold).collect()
    }

    /// The objects by class, largest first. Garbage counts until it is collected.
    pub fn census(&self) -> Vec<Population> {
        let mut totals = vec![(0, 0); self.classes.all().len() + 1];
        for &object in self.heap.objects() {
            let header = self.heap.tables.header(object);
            let own = heap::cost(self.classes[header.class].shape.words(header.len));
            let (objects, bytes) = &mut totals[usize::from(header.class.0)];
            (*objects, *bytes) = (*objects + 1, *bytes + own + self.heap.attached_to(object));
        }
        let present = totals.into_iter().zip(0..).filter(|&((objects, _), _)| objects > 0);
        let mut census: Vec<_> = present
            .map(|((objects, bytes), class)| Population {
                class: self.source_name(ClassId(class)),
                objects,
                bytes,
            })
            .collect();
        census.sort_by_key(|population| std::cmp::Reverse(population.bytes));
        census
    }

    /// Each thread, in the order of their numbers.
    pub fn activities(&self) -> Vec<Activity> {
        let mut all: Vec<_> = self.threads.all().map(|thread| self.activity(thread)).collect();
        all.sort_by_key(|activity| activity.id);
        all
    }

    /// Collects the garbage, between two calls of [`run`](Self::run).
    pub fn force_collection(&mut self, host: &mut impl Host) {
        self.collect(0);
        self.report_released(host);
    }

    fn activity(&self, thread: &Thread) -> Activity {
        let name = |object: Ref| {
            let lineage = self.classes.lineage(self.class_of(object).ok()?);
            let class = lineage.filter(|&class| self.classes[class].parent.is_some()).last()?;
            let field = self.classes.find_field(true, class, ("name", "Ljava/lang/String;"));
            let word = self.classes.field_word(field.ok()?);
            self.string(self.heap.tables.field(object, word.into())?).ok()
        };
        let mut methods = self.methods.frames(&self.classes, thread).map(|frame| frame.method);
        let own = methods.find(|method| !self.classes[method.class].is_library);
        Activity {
            id: thread.status.id,
            name: name(thread.status.object),
            doing: match thread.status.wait {
                None => Doing::Running,
                Some(Wait::Sleep) => Doing::Sleeping,
                Some(Wait::Park | Wait::Notification(..)) => Doing::Waiting,
                Some(Wait::Monitor(..) | Wait::Initialization) => Doing::Blocked,
            },
            method: own.map(|method| self.method_name(method)),
        }
    }

    fn source_name(&self, class: ClassId) -> String {
        let Shape::Array { letter, component } = self.classes[class].shape else {
            return self.classes[class].java_name();
        };
        let primitives = ["Zboolean", "Bbyte", "Cchar", "Sshort", "Iint", "Jlong", "Ffloat"];
        let primitive = primitives.iter().find_map(|name| name.strip_prefix(char::from(letter)));
        let element = component.map(|component| self.source_name(component));
        format!("{}[]", element.as_deref().or(primitive).unwrap_or("double"))
    }

    fn method_name(&self, method: MethodId) -> String {
        format!("{}.{}", self.classes[method.class].java_name(), self.classes.method_key(method).0)
    }

    /// Classes are numbered as they are loaded, so loading needs no hook.
    fn note_classes(&mut self) {
        let (Some(told), all) = (&mut self.probe.classes_told, self.classes.all()) else { return };
        let new = all[std::mem::replace(told, all.len())..].iter();
        self.probe.happenings.extend(new.filter(|class| !class.name.starts_with('[')).map(
            |class| Happening::Loaded { class: class.java_name(), is_library: class.is_library },
        ));
    }

    pub(super) fn note_catch(&mut self, handler: Address, thrown: Ref) {
        if self.probe.classes_told.is_none() {
            return;
        }
        self.note_classes();
        let class = self.classes[self.heap.tables.header(thrown).class].java_name();
        let message = self.heap.tables.field(thrown, self.known.message).unwrap_or_default();
        let parts: Vec<_> = [Ok(class), self.string(message)].into_iter().flatten().collect();
        self.probe.happenings.push(Happening::Caught {
            exception: parts.join(": "),
            origin: self.trace(thrown).into_iter().next(),
            handler: self.method_name(self.methods.owner(handler)),
        });
    }

    /// Runs to the next stop and deals with it, as ever. But fuel is held back meanwhile, so that
    /// the executor also stops when a sample is due.
    #[cold]
    pub(super) fn step_and_sample(&mut self, host: &mut impl Host) -> Result<Then> {
        let start = self.clock();
        let held = self.fuel.saturating_sub_unsigned(PERIOD - self.probe.unsampled).max(0);
        self.fuel -= held;
        let stop = self.execute();
        self.fuel += held;
        self.sample(start, Work::Bytecode);
        let fuel = fuel_at(&self.methods.code, self.threads.current().at, self.fuel);
        if matches!(stop, Stop::OutOfFuel) && fuel >= 0 {
            return Ok(Then::Continue);
        }
        let (start, collections) = (self.clock(), self.heap.collections);
        let outcome = self.deal_with(host, stop);
        let work = match stop {
            _ if self.heap.collections != collections => Work::Collection,
            Stop::Native(_, native) => Work::Native(native),
            _ => Work::Bytecode,
        };
        self.sample(start, work);
        outcome
    }

    /// Gives the running thread's stack each sample that has fallen due since `start`.
    fn sample(&mut self, start: Ticks, work: Work) {
        let elapsed = self.probe.unsampled + self.clock().saturating_sub(start);
        self.probe.unsampled = elapsed % PERIOD;
        if elapsed >= PERIOD {
            let frames = self.methods.frames(&self.classes, self.threads.current());
            let frames = frames.take(MAX_FRAMES).map(|frame| frame.method).collect();
            *self.probe.samples.entry((frames, work)).or_default() += elapsed - elapsed % PERIOD;
        }
    }
}
