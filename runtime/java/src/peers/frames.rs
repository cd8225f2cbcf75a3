//! Who paints, and when. The event thread does, unless another thread is in `serviceRepaints`.

use std::ops::Range;
use std::time::Duration;

use candybar_jvm::{Ref, ThreadId};
use candybar_midp::host::{Surface, Threaded};
use candybar_midp::{Services, State};
use serde::{Deserialize, Serialize};

use super::pacer::Pacer;
use super::{Cx, events};

/// How often a thread that waits to paint looks again, since the callback that it waits for may
/// come to need one of its locks.
const POLL: Duration = Duration::from_millis(1);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Frames {
    /// The surface whose last frame the off-screen pixels hold.
    pub buffered: Option<Surface>,
    /// The `Image` that has those pixels.
    pub frame: Option<Ref>,
    /// The last thread, besides the event thread, to have asked for a frame.
    pub driver: Option<ThreadId>,
    /// When a frame was last shown that had been painted to its end.
    pub last_shown: Duration,
    /// The paints in progress. All but the last are blocked by a later one's thread.
    painting: Vec<(ThreadId, Surface)>,
    begun: u64,
    /// Until then the event thread leaves paints to a thread in `serviceRepaints`.
    reserved: Duration,
    pacer: Pacer,
}

/// What a thread in `serviceRepaints` is to do.
pub(crate) enum Service {
    Done,
    Wait(Duration),
    /// Tell the screens of a change, which the event thread can't do until this one returns.
    Tell,
    Paint,
}

impl Frames {
    pub fn note_idle(&mut self, span: Range<Duration>) {
        self.pacer.note_idle(span);
    }

    pub fn is_painting(&self) -> bool {
        !self.painting.is_empty()
    }

    /// What a thread is painting.
    pub fn claim_of(&self, thread: ThreadId) -> Option<Surface> {
        self.painting.iter().find(|(painter, _)| *painter == thread).map(|&(_, surface)| surface)
    }

    /// How many paints have begun.
    pub fn begun(&self) -> u64 {
        self.begun
    }
}

fn due_surfaces(services: &Services) -> impl Iterator<Item = Surface> {
    services.due_surfaces().filter(|_| services.state() == State::Active)
}

/// What the event thread is to paint next, and when.
pub(crate) fn next_paint(cx: &mut Cx) -> Option<(Surface, Duration)> {
    let frames = &mut cx.peers.frames;
    // One custom item that keeps repainting must not keep the others waiting.
    let surface = due_surfaces(cx.services).min_by_key(|&due| Some(due) <= frames.buffered)?;
    Some((surface, frames.pacer.ask(cx.services.device()).max(frames.reserved)))
}

/// Notes that the current thread has asked for a frame.
pub(crate) fn note_driver(cx: &mut Cx) {
    let thread = Some(cx.vm.current_thread());
    if thread != cx.peers.events.thread {
        cx.peers.frames.driver = thread;
    }
}

/// Gives a paint to the current thread.
pub(crate) fn claim(cx: &mut Cx, surface: Surface) {
    let frames = &mut cx.peers.frames;
    frames.painting.push((cx.vm.current_thread(), surface));
    (frames.begun, frames.reserved) = (frames.begun + 1, Duration::ZERO);
    frames.pacer.note_frame(cx.services.device(), cx.vm.now());
}

/// Ends the current thread's paint.
pub(crate) fn release(cx: &mut Cx) {
    let thread = cx.vm.current_thread();
    cx.peers.frames.painting.retain(|&(painter, _)| painter != thread);
    cx.peers.events.wake(cx.vm);
}

/// Suspends the current thread, which has just shown a frame, for as long as the frame rate needs.
pub(crate) fn hold(cx: &mut Cx) {
    let (frames, device, now) = (&mut cx.peers.frames, cx.services.device(), cx.vm.now());
    // A paint has had its wait.
    if frames.claim_of(cx.vm.current_thread()).is_none() {
        let at = frames.pacer.ask(device).max(now);
        frames.pacer.note_frame(device, at);
        if at > now {
            cx.vm.park(Some(at - now));
        }
    }
}

/// What the current thread must do to have a pending paint of `surface` completed.
pub(crate) fn service(cx: &mut Cx, surface: Surface) -> Service {
    events::catch_up(cx);
    let (me, now) = (cx.vm.current_thread(), cx.vm.now());
    let (frames, events) = (&mut cx.peers.frames, &cx.peers.events);
    let painting = frames.painting.last().copied();
    let is_begun = painting.is_some_and(|(_, painted)| painted == surface);
    let is_due = due_surfaces(cx.services).any(|due| due == surface);
    if frames.claim_of(me).is_some() || !(is_due || is_begun) {
        return Service::Done;
    }
    // A callback that is blocked by this thread can't run meanwhile, and would never end.
    let other = painting.map(|(thread, _)| thread).or(events.caller()).filter(|&other| other != me);
    let wait = if other.is_some_and(|other| !cx.vm.is_blocked_by(other, me)) {
        POLL
    } else if events.has_news() {
        if other.is_some() || events.thread == Some(me) {
            return if events.has_lifecycle_call() { Service::Done } else { Service::Tell };
        }
        POLL
    } else {
        frames.pacer.ask(cx.services.device()).saturating_sub(now)
    };
    if !wait.is_zero() {
        frames.reserved = now + wait + POLL;
        return Service::Wait(wait);
    }
    if is_begun {
        cx.services.display.repaint(surface);
    }
    Service::Paint
}
