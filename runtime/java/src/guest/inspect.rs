//! A jar's machine as the monitor, the log and the profile see it.

use std::time::Duration;

use candybar_jvm::{Activity, Happening, Memory, Population};
use candybar_midp::Services;
use candybar_midp::host::{Doing, HeapUse, Machine, Tally, ThreadState, Topic, Trace};

use super::JarGuest;
use crate::natives::{self, Natives};

impl Machine for JarGuest {
    fn heap(&self) -> HeapUse {
        let Memory { used, limit, collections } = self.vm.memory();
        HeapUse { used, limit, collections }
    }

    fn objects(&self) -> Vec<Tally> {
        let tally =
            |Population { class, objects, bytes }| Tally { name: class, count: objects, bytes };
        self.vm.census().into_iter().map(tally).collect()
    }

    fn threads(&self) -> Vec<ThreadState> {
        let describe = |Activity { id, name, doing, method }| {
            let is_for_events = self.peers.events.thread == Some(id);
            let name = if is_for_events { Some("events".into()) } else { name };
            let doing = match doing {
                candybar_jvm::Doing::Running => Doing::Running,
                candybar_jvm::Doing::Sleeping => Doing::Sleeping,
                candybar_jvm::Doing::Waiting => Doing::Waiting,
                candybar_jvm::Doing::Blocked => Doing::Blocked,
            };
            ThreadState { name: name.unwrap_or_else(|| "main".into()), doing, method }
        };
        self.vm.activities().into_iter().map(describe).collect()
    }

    fn collect(&mut self, services: &mut Services) {
        self.vm.force_collection(&mut Natives { services, peers: &mut self.peers });
    }

    fn report(&mut self, now: Duration, trace: &mut Trace) {
        for happening in self.vm.take_happenings() {
            match happening {
                Happening::Loaded { class, is_library } => trace.note(now, Topic::Classes, || {
                    format!("{class}, from the {}", if is_library { "library" } else { "jar" })
                }),
                Happening::Caught { exception, origin, handler } => {
                    let origin = origin.map(|origin| format!(", from {origin}"));
                    trace.note(now, Topic::Exceptions, || {
                        format!("{exception}{}, caught in {handler}", origin.unwrap_or_default())
                    })
                }
            }
        }
        trace.samples.extend(self.vm.take_samples(natives::name));
        self.vm.watch(!trace.topics.is_empty(), trace.is_profiling);
    }
}
