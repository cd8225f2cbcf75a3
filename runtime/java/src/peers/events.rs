//! The queue of calls for a guest's event thread, and the order in which it takes them.

use std::collections::VecDeque;
use std::time::Duration;

use candybar_jvm::{Ref, ThreadId, Vm};
use candybar_midp::host::{CanvasEvent, Event, KeyPhase, PointerPhase, Surface, Threaded};
use candybar_midp::{ScreenId, Size, State};
use serde::{Deserialize, Serialize};

use super::{Cx, game};

/// Past this many calls, the oldest of the screens' are lost. The newest say how things stand.
const MAX_QUEUED: usize = 256;
/// How long events wait for `startApp`. Some games never return from it, and phones let them.
const START_GRACE: Duration = Duration::from_secs(1);
/// How many calls may go before a paint that is due.
const MAX_OVERTAKING: u8 = 3;

/// Something for the event thread to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Call {
    Start,
    Pause,
    Destroy,
    /// An event of a screen or an item.
    Screen(Event),
    /// The room in a screen that the phone draws, as it is shown or has changed.
    Size(ScreenId, Size),
    /// The oldest task of `callSerially`.
    Task,
    Paint(Surface),
}

impl Call {
    fn is_of_lifecycle(&self) -> bool {
        matches!(self, Self::Start | Self::Pause | Self::Destroy)
    }
}

/// How the phone's request to destroy the MIDlet stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Farewell {
    #[default]
    Settled,
    Asked {
        unconditional: bool,
    },
    Refused,
}

/// What the event thread is doing.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Activity {
    /// Nothing that keeps another thread from painting.
    #[default]
    Other,
    Parked,
    Starting {
        since: Duration,
    },
    /// One of the UI's callbacks, which run one at a time.
    Calling,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Events {
    pub thread: Option<ThreadId>,
    pub farewell: Farewell,
    /// Whether the MIDlet was paused without `pauseApp`, and so resumes without `startApp`.
    #[serde(default)]
    pub is_pause_untold: bool,
    activity: Activity,
    queue: VecDeque<Call>,
    /// For each task of `callSerially`, how many paints had begun when it came.
    tasks: VecDeque<u64>,
    overtaking: u8,
    /// The current screen and its size, when those were last looked at.
    sized: Option<(ScreenId, Size)>,
}

impl Events {
    pub fn push(&mut self, vm: &mut Vm, call: Call) {
        if self.queue.len() == MAX_QUEUED {
            let oldest = self.queue.iter().position(|call| !call.is_of_lifecycle());
            self.queue.remove(oldest.unwrap_or(0));
        }
        self.queue.push_back(call);
        self.wake(vm);
    }

    pub fn push_task(&mut self, vm: &mut Vm, paints_begun: u64) {
        self.tasks.push_back(paints_begun);
        self.wake(vm);
    }

    /// Takes a call back, and says whether it was still queued.
    pub fn withdraw(&mut self, call: &Call) -> bool {
        let place = self.queue.iter().position(|queued| queued == call);
        place.and_then(|place| self.queue.remove(place)).is_some()
    }

    /// Has the event thread look for work, if it is idle.
    pub fn wake(&mut self, vm: &mut Vm) {
        if let Some(thread) = self.thread.filter(|_| self.activity == Activity::Parked) {
            self.activity = Activity::Other;
            vm.unpark(thread);
        }
    }

    /// Suspends the event thread, which is the current one.
    pub fn park(&mut self, vm: &mut Vm, until: Option<Duration>) {
        self.activity = Activity::Parked;
        vm.park(until.map(|until| until.saturating_sub(vm.now())));
    }

    /// The event thread, while it is in one of the UI's callbacks.
    pub fn caller(&self) -> Option<ThreadId> {
        self.thread.filter(|_| self.activity == Activity::Calling)
    }

    /// Whether a call is queued that a guest must have had before it paints.
    pub fn has_news(&self) -> bool {
        self.queue.iter().any(|call| match call {
            Call::Screen(Event::Canvas(_, event)) => {
                matches!(event, CanvasEvent::Shown | CanvasEvent::Resized(_))
            }
            Call::Screen(_) => false,
            _ => true,
        })
    }

    /// Whether the MIDlet has yet to hear that it is started, paused or destroyed.
    pub fn has_lifecycle_call(&self) -> bool {
        self.queue.iter().any(Call::is_of_lifecycle)
    }

    /// Takes the next call about a change of screen out of turn. The presses that came before it are
    /// lost, since their canvas is about to be hidden and its handler may be the caller.
    pub fn take_news(&mut self) -> Option<Call> {
        loop {
            let place = self.queue.iter().position(|call| {
                matches!(call, Call::Screen(Event::Canvas(..)) | Call::Size(..))
            })?;
            let call = self.queue.remove(place)?;
            let Call::Screen(Event::Canvas(_, event)) = call else { return Some(call) };
            match event {
                CanvasEvent::Key(KeyPhase::Pressed | KeyPhase::Repeated, _)
                | CanvasEvent::Pointer(PointerPhase::Pressed | PointerPhase::Dragged, _) => {}
                _ => return Some(call),
            }
        }
    }

    /// Chooses the event thread's next call, or else says when there will be one without an event.
    /// `paint` is what is to be painted next, and when.
    pub fn take(
        &mut self,
        now: Duration,
        paint: Option<(Surface, Duration)>,
        paints_begun: u64,
    ) -> Result<Call, Option<Duration>> {
        let ready = paint.filter(|&(_, due)| due <= now && !self.has_news());
        let is_task_ready =
            self.tasks.front().is_some_and(|&at| paint.is_none() || at < paints_begun);
        let must_paint = ready.is_some() && self.overtaking >= MAX_OVERTAKING;
        let call = if !must_paint && let Some(call) = self.queue.pop_front() {
            self.overtaking += u8::from(ready.is_some());
            call
        } else if is_task_ready {
            self.tasks.pop_front();
            Call::Task
        } else {
            self.overtaking = 0;
            Call::Paint(ready.ok_or(paint.map(|(_, due)| due))?.0)
        };
        self.activity = match call {
            Call::Start => Activity::Starting { since: now },
            Call::Pause | Call::Destroy => Activity::Other,
            Call::Screen(_) | Call::Size(..) | Call::Task | Call::Paint(_) => Activity::Calling,
        };
        Ok(call)
    }

    /// When another thread takes over from one that is still in `startApp`.
    pub fn relief_due(&self) -> Option<Duration> {
        match self.activity {
            Activity::Starting { since } => Some(since + START_GRACE),
            _ => None,
        }
    }

    pub fn relieve_if_due(&mut self, vm: &mut Vm, now: Duration) {
        if self.relief_due().is_some_and(|due| due <= now) {
            self.activity = Activity::Other;
            self.thread =
                vm.spawn(Ref::NULL, "candybar/Events", "loop", "()V").ok().or(self.thread);
        }
    }
}

/// Queues an event of the phone's for whoever is to hear of it.
pub(crate) fn post(cx: &mut Cx, event: Event) {
    if let Event::Canvas(_, CanvasEvent::Key(KeyPhase::Pressed, _)) = event {
        cx.peers.failures.note_press(cx.services.clock().uptime());
    }
    let is_wanted = match event {
        Event::Action(_) | Event::ItemChanged(_) => true,
        Event::Canvas(_, CanvasEvent::Pointer(..)) => cx.services.device().touch,
        Event::Canvas(surface, event) => game::observe(cx, surface, event),
        Event::Player(id, event) => {
            return cx.peers.players.tell(id, event, cx.vm, &mut cx.services.media);
        }
        // `RecordStore` calls its own listeners.
        Event::Record(..) => false,
    };
    let is_repeat = matches!(event, Event::Canvas(_, CanvasEvent::Key(KeyPhase::Repeated, _)));
    let (events, call) = (&mut cx.peers.events, Call::Screen(event));
    // A slow game would go on hearing of a key long after it has come up.
    if is_wanted && !(is_repeat && events.queue.back() == Some(&call)) {
        events.push(cx.vm, call);
    }
}

/// Queues the size of the current screen if that is news. A canvas gets an event for it anyway.
pub(crate) fn post_size(cx: &mut Cx) {
    let (display, events) = (&cx.services.display, &mut cx.peers.events);
    let shown = display.current().filter(|&id| display.is_shown(id));
    let Some(screen) = shown.filter(|&id| !display[id].is_canvas()) else { return };
    let size = display.size(screen);
    if events.sized.replace((screen, size)) != Some((screen, size)) {
        events.push(cx.vm, Call::Size(screen, size));
    }
}

/// Queues what has come of the guest's own calls in this slice. The phone does so after it.
pub(crate) fn catch_up(cx: &mut Cx) {
    // The phone has yet to hide the screen of a MIDlet that has just paused itself.
    while cx.services.state() == State::Active
        && let Some(event) = cx.services.next_event()
    {
        post(cx, event);
    }
}
