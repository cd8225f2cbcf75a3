//! A jar's MIDlet as the phone's guest: a virtual machine that runs in slices of the phone's time.
//!
//! The phone's calls only queue events, so no Java code can hold the phone up.

mod app;
mod inspect;
mod saved;

use std::time::Duration;

use candybar_jvm::{Ref, Vm};
use candybar_midp::host::{Event, Frozen, Guest, Machine, SavedGuest};
use candybar_midp::{Error, Make, Result, Services, State};

pub use self::app::JarApp;
use crate::library::Classes;
use crate::natives::Natives;
use crate::peers::events::{self, Call, Farewell};
use crate::peers::{Cx, Peers, failure};

/// How far the machine runs ahead of the phone, and so how long a busy game may take to see a key.
const SLICE: Duration = Duration::from_millis(10);
/// How long `destroyApp` waits for the event thread before it gets a thread of its own.
const EVENT_THREAD_GRACE: Duration = Duration::from_millis(500);
/// How long the phone waits for `destroyApp` in all.
const DESTROY_GRACE: Duration = Duration::from_secs(2);

const LIFECYCLE: &str = "javax/microedition/midlet/Lifecycle";

struct JarGuest {
    vm: Vm,
    peers: Peers,
    classes: Classes,
}

impl JarGuest {
    fn cx<'a>(&'a mut self, services: &'a mut Services) -> Cx<'a> {
        Cx { vm: &mut self.vm, services, peers: &mut self.peers }
    }

    fn run_slice(&mut self, services: &mut Services, from: Duration) {
        self.peers.frames.note_idle(self.vm.now()..from);
        self.vm.run(&mut Natives { services, peers: &mut self.peers }, from, from + SLICE);
    }

    /// Runs ahead of the phone until the MIDlet has answered `destroyApp`, or until `limit`.
    fn await_farewell(&mut self, services: &mut Services, limit: Duration) {
        while matches!(self.peers.events.farewell, Farewell::Asked { .. })
            && services.state() != State::Destroyed
            && let Some(wake) = self.vm.next_wake().filter(|&wake| wake < limit)
        {
            self.run_slice(services, wake.max(services.clock().uptime()));
        }
    }
}

impl Guest for JarGuest {
    fn start_app(&mut self, services: &mut Services) -> Result<()> {
        self.peers.failures.resume(services.clock().uptime());
        if !std::mem::take(&mut self.peers.events.is_pause_untold) {
            self.peers.events.push(&mut self.vm, Call::Start);
        }
        Ok(())
    }

    fn pause_app(&mut self, services: &mut Services) -> Result<()> {
        // Nokia's phones only hid the canvas, and many of their games break on a second `startApp`.
        if services.device().make == Make::Nokia {
            self.peers.events.is_pause_untold = true;
        } else {
            self.peers.events.push(&mut self.vm, Call::Pause);
        }
        Ok(())
    }

    fn destroy_app(&mut self, services: &mut Services, unconditional: bool) -> Result<()> {
        let start = self.vm.now().max(services.clock().uptime());
        self.peers.events.farewell = Farewell::Asked { unconditional };
        self.peers.events.push(&mut self.vm, Call::Destroy);
        // A game that has failed hears nothing else that was queued.
        if self.peers.failures.cause().is_none() {
            self.await_farewell(services, start + EVENT_THREAD_GRACE);
        }
        if self.peers.events.withdraw(&Call::Destroy) {
            // With no room for another thread, the MIDlet ends without the call.
            self.vm.spawn(Ref::NULL, LIFECYCLE, "destroy", "()V").ok();
        }
        self.await_farewell(services, start + DESTROY_GRACE);
        let farewell = std::mem::take(&mut self.peers.events.farewell);
        if farewell == Farewell::Refused && !unconditional && services.state() != State::Destroyed {
            return Err(Error::Refused);
        }
        self.peers.console.finish(services);
        Ok(())
    }

    fn handle(&mut self, services: &mut Services, event: Event) -> Result<()> {
        events::post(&mut self.cx(services), event);
        Ok(())
    }

    fn run(&mut self, services: &mut Services) -> Result<bool> {
        let now = services.clock().uptime();
        self.peers.events.relieve_if_due(&mut self.vm, now);
        events::post_size(&mut self.cx(services));
        failure::judge(&mut self.cx(services), now);
        let is_due = self.vm.next_wake().is_some_and(|wake| wake <= now);
        if is_due && self.peers.failures.cause().is_none() {
            self.run_slice(services, now);
        }
        if services.state() == State::Destroyed {
            self.peers.console.finish(services);
        }
        self.peers.failures.cause().map_or(Ok(is_due), |cause| Err(Error::other(cause)))
    }

    fn next_deadline(&self) -> Option<Duration> {
        let Peers { events, failures, .. } = &self.peers;
        [self.vm.next_wake(), events.relief_due(), failures.verdict_due()]
            .into_iter()
            .flatten()
            .min()
    }

    fn machine(&mut self) -> Option<&mut dyn Machine> {
        Some(self)
    }

    fn save(&self) -> Result<SavedGuest> {
        saved::save(self)
    }

    fn freeze(&self) -> Result<Box<dyn Frozen>> {
        Ok(Box::new(saved::FrozenJar::of(self)))
    }
}
