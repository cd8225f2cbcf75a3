//! Watching a phone: its log, its MIDlet's profile, and what the monitor shows.

use std::collections::BTreeSet;

use candybar_midp::State;
use candybar_midp::host::{Change, Machine, Tally, Topic, Trace};

use crate::Phone;

/// What a phone is watched for. It is no part of the phone's state.
#[derive(Default)]
pub(super) struct Watch {
    pub trace: Trace,
    /// The MIDlet's state as the log last gave it.
    told: Option<State>,
}

impl Phone {
    /// Logs these topics from now on, and perhaps samples where the MIDlet's time goes.
    pub fn watch(&mut self, topics: BTreeSet<Topic>, is_profiling: bool) {
        self.watch.trace = Trace { topics, is_profiling, ..Trace::default() };
    }

    /// What has been logged and sampled, for the driver to drain.
    pub fn trace(&mut self) -> &mut Trace {
        &mut self.watch.trace
    }

    /// The running MIDlet's virtual machine, if it has one.
    pub fn machine(&mut self) -> Option<&dyn Machine> {
        self.session.as_mut()?.machine().map(|machine| &*machine)
    }

    /// The running MIDlet's record stores, with the records in each.
    pub fn stores(&self) -> Vec<Tally> {
        let Some(session) = &self.session else { return Vec::new() };
        let stores = &session.env.services.stores;
        let tally = |name: &str| {
            let store = stores.get(name).ok()?;
            Some(Tally { name: name.into(), count: store.records().len(), bytes: store.size() })
        };
        stores.names().filter_map(tally).collect()
    }

    /// Whether the phone's own screens are in front of a MIDlet.
    pub fn is_interrupted(&self) -> bool {
        self.shell.interrupts()
    }

    /// Brings the trace up to date with the MIDlet. It is called before and after each turn.
    pub(super) fn observe(&mut self) {
        let (now, Watch { trace, told }) = (self.now(), &mut self.watch);
        let is_watched = trace.is_profiling || !trace.topics.is_empty();
        let Some(session) = self.session.as_mut().filter(|_| is_watched) else { return };
        if let Some(machine) = session.machine() {
            machine.report(now, trace);
        }
        let state = session.state();
        if told.replace(state) != Some(state) {
            trace.note(now, Topic::Lifecycle, || format!("{} is {state}", session.name));
        }
    }
}

/// A line for the log.
pub(super) fn describe(change: &Change) -> String {
    match change {
        Change::Delete(store) => format!("{store:?} deleted"),
        Change::Update { store, records, .. } if records.is_empty() => format!("{store:?} created"),
        Change::Update { store, records, .. } => {
            let each = records.iter().map(|(id, bytes)| match bytes {
                Some(bytes) => format!("record {id} written, {} B", bytes.len()),
                None => format!("record {id} deleted"),
            });
            format!("{store:?}: {}", each.collect::<Vec<_>>().join("; "))
        }
    }
}
