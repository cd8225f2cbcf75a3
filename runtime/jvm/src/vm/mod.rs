//! The machine: all of its state, and the embedder's calls that start and measure it.

mod exceptions;
mod host;
mod initialize;
mod inspect;
mod interning;
mod link;
mod memory;
mod methods;
mod monitors;
mod objects;
mod reflect;
mod run;
mod schedule;
mod snapshot;

pub use self::host::Host;
use self::inspect::Probe;
pub use self::inspect::{Activity, Doing, Happening, Population};
use self::interning::Interned;
pub use self::memory::Memory;
use self::methods::Methods;
use self::schedule::Threads;
pub use self::snapshot::Snapshot;
use crate::classes::{Classes, MethodId};
use crate::heap::Heap;
use crate::memo::Memo;
use crate::op::{Address, Op, Reg};
use crate::thread::Ticks;
use crate::{ClassId, ClassPath, Ref, Result, Throw};

/// A Java virtual machine.
///
/// What it does depends only on its classes, its natives and the times that [`run`](Self::run) is
/// given. In particular, it doesn't matter which code has been translated or linked so far, so a
/// restored machine goes on as the saved one would have.
pub struct Vm {
    classes: Classes,
    known: Known,
    heap: Heap,
    methods: Methods,
    memo: Memo,
    threads: Threads,
    interned: Interned,
    /// What is thrown when there is no room for an exception.
    spare_error: Ref,
    /// When the running thread's turn ends. The time now is this, less `fuel`.
    deadline: Ticks,
    fuel: i64,
    last_collection: Ticks,
    /// Collected objects that the host has yet to hear of.
    released: Vec<Ref>,
    /// Ops as they were before the running thread linked them to a class that it is initialising.
    provisional: Vec<(Address, Op)>,
    /// The register where the arguments of the native call in progress start.
    arguments: Reg,
    /// The method that is to run in place of that native.
    tail_call: Option<MethodId>,
    is_halted: bool,
    probe: Probe,
}

/// The classes and fields of the library that the machine itself uses.
#[derive(Clone, Copy)]
struct Known {
    chars: ClassId,
    ints: ClassId,
    string: ClassId,
    class: ClassId,
    throwable: ClassId,
    string_value: u32,
    class_id: u32,
    message: u32,
    trace: u32,
}

impl Known {
    fn load(classes: &mut Classes) -> Result<Self> {
        let [chars, ints, string, class, throwable] =
            ["[C", "[I", "java/lang/String", "java/lang/Class", "java/lang/Throwable"]
                .map(|name| classes.load(name));
        let (string, class, throwable) = (string?, class?, throwable?);
        let word = |class, key| {
            classes.find_field(true, class, key).map(|field| classes.field_word(field).into())
        };
        Ok(Self {
            chars: chars?,
            ints: ints?,
            string,
            class,
            throwable,
            string_value: word(string, ("value", "[C"))?,
            class_id: word(class, ("id", "I"))?,
            message: word(throwable, ("message", "Ljava/lang/String;"))?,
            trace: word(throwable, ("trace", "[I"))?,
        })
    }
}

impl Vm {
    /// A machine with no threads yet.
    ///
    /// It makes strings, classes and its own exceptions without running a constructor, so the
    /// library must have the fields `char[] String.value`, `int Class.id`,
    /// `String Throwable.message` and `int[] Throwable.trace`.
    pub fn new(path: Box<dyn ClassPath>) -> Result<Self> {
        let mut vm = Self::empty(Classes::new(path))?;
        vm.spare_error = vm.exception(&Throw::out_of_memory());
        Ok(vm)
    }

    fn empty(mut classes: Classes) -> Result<Self> {
        Ok(Self {
            known: Known::load(&mut classes)?,
            classes,
            heap: Heap::new(),
            methods: Methods::default(),
            memo: Memo::new(),
            threads: Threads::default(),
            interned: Interned::default(),
            spare_error: Ref::NULL,
            deadline: 0,
            fuel: 0,
            last_collection: 0,
            released: Vec::new(),
            provisional: Vec::new(),
            arguments: 0,
            tail_call: None,
            is_halted: false,
            probe: Probe::default(),
        })
    }

    /// The words where a native's arguments are, and where its result goes.
    #[inline]
    pub(crate) fn arguments(&mut self) -> &mut [u32] {
        &mut self.threads.registers()[self.arguments.into()..]
    }
}

impl AsMut<Vm> for Vm {
    fn as_mut(&mut self) -> &mut Vm {
        self
    }
}
