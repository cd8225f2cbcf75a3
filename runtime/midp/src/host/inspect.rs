//! What a guest tells of its insides, for the monitor, the log and the profile.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A kind of line in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each name is the subject")]
pub enum Topic {
    Lifecycle,
    Keys,
    Stores,
    Classes,
    Exceptions,
}

impl Topic {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::Lifecycle, Self::Keys, Self::Stores, Self::Classes, Self::Exceptions];
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Topic {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let topic = Self::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
        let names = || Self::ALL.map(|topic| topic.to_string()).join(", ");
        topic.ok_or_else(|| format!("{name:?} is not a topic; the topics are {}", names()))
    }
}

/// What is being watched, and what has been seen. Watching never changes a run.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// What to log.
    pub topics: BTreeSet<Topic>,
    /// Whether to take samples.
    pub is_profiling: bool,
    /// The log's new lines, each with the phone's uptime.
    pub lines: Vec<(Duration, Topic, String)>,
    /// The guest's running time by stack, in the folded form of flame graphs.
    pub samples: Vec<(String, Duration)>,
}

impl Trace {
    /// Adds a line to the log, if its topic is wanted.
    pub fn note(&mut self, at: Duration, topic: Topic, line: impl FnOnce() -> String) {
        if self.topics.contains(&topic) {
            self.lines.push((at, topic, line()));
        }
    }
}

/// A guest's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapUse {
    /// The bytes in use, with garbage.
    pub used: usize,
    /// The most that may be.
    pub limit: usize,
    /// How often garbage has been collected.
    pub collections: u64,
}

/// A number of things of one kind, such as a class's objects or a store's records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What they are.
    pub name: String,
    /// How many there are.
    pub count: usize,
    /// What they take.
    pub bytes: usize,
}

/// One of a guest's threads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreadState {
    /// What to call it.
    pub name: String,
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

/// The virtual machine of a guest that has one.
pub trait Machine {
    /// Its memory.
    fn heap(&self) -> HeapUse;

    /// Its objects by class, largest first.
    fn objects(&self) -> Vec<Tally>;

    /// Its threads.
    fn threads(&self) -> Vec<ThreadState>;

    /// Collects its garbage now.
    fn collect(&mut self, services: &mut crate::Services);

    /// Notes what `trace` wants from now on, and gives it what was noted since the last call.
    fn report(&mut self, now: Duration, trace: &mut Trace);
}
