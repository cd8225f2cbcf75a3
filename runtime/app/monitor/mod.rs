//! The panel beside the phone: what it has measured, and its button.

mod chart;
mod panel;
mod words;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use candybar_midp::host::{HeapUse, Tally, ThreadState};
use candybar_midp::{Image, Locale, Point, Rect, Size, State};
use candybar_phone::Phone;

/// The panel's width and its least height, in its own pixels.
const SIZE: Size = Size::new(340, 560);
/// How often it measures and draws.
const PERIOD: Duration = Duration::from_millis(200);
/// How many of those its graphs go back.
const HISTORY: usize = 150;

/// One period's figures.
#[derive(Clone, Copy, Default)]
struct Reading {
    /// The heap of a jar, or the record stores of a Rust MIDlet.
    bytes: usize,
    has_collected: bool,
    frames: u32,
    /// The host's time for all of those frames, and for the slowest.
    work: Duration,
    slowest: Duration,
    length: Duration,
}

/// All that the panel shows.
#[derive(Default)]
struct Findings {
    locale: Locale,
    title: Option<String>,
    state: State,
    /// None for a Rust MIDlet.
    heap: Option<HeapUse>,
    objects: Vec<Tally>,
    threads: Vec<ThreadState>,
    stores: Vec<Tally>,
    history: VecDeque<Reading>,
    is_pressed: bool,
}

#[derive(Default)]
pub struct Monitor {
    findings: Findings,
    reading: Reading,
    /// When that reading began.
    since: Option<Instant>,
    /// The host's time since the last frame, and that frame's number.
    frame: (Duration, u64),
    /// The button, in the panel's pixels on the window.
    button: Rect,
}

impl Monitor {
    /// The panel's size beside a phone that is so high. It grows by whole pixels.
    pub fn size(height: i32) -> Size {
        Size::new(SIZE.width * scale(height), height.max(SIZE.height))
    }

    /// Notes time that the host has spent on the phone, and the frame that then showed.
    pub fn add_work(&mut self, work: Duration, frame_number: u64) {
        self.frame.0 += work;
        if self.frame.1 != frame_number {
            let (work, _) = std::mem::replace(&mut self.frame, (Duration::ZERO, frame_number));
            self.reading.frames += 1;
            self.reading.work += work;
            self.reading.slowest = self.reading.slowest.max(work);
        }
    }

    /// Takes a click at a pixel of the panel, and says whether it was on the button.
    pub fn press(&mut self, at: Point) -> bool {
        self.findings.is_pressed = self.button.contains(at);
        self.findings.is_pressed
    }

    /// Takes a reading if one is due, and says whether it was.
    pub fn measure(&mut self, phone: &mut Phone) -> bool {
        let length = self.since.map_or(PERIOD, |since| since.elapsed());
        if length < PERIOD {
            return false;
        }
        self.since = Some(Instant::now());
        let findings = &mut self.findings;
        let title = phone.title().map(String::from);
        if std::mem::replace(&mut findings.title, title) != findings.title {
            (findings.history, findings.heap) = Default::default();
        }
        (findings.locale, findings.state) = (phone.device().locale.clone(), phone.state());
        findings.stores = phone.stores();
        let machine = phone.machine();
        findings.objects = machine.map(|machine| machine.objects()).unwrap_or_default();
        findings.threads = machine.map(|machine| machine.threads()).unwrap_or_default();
        let before = std::mem::replace(&mut findings.heap, machine.map(|machine| machine.heap()));
        let heaps = before.zip(findings.heap);
        let stored = findings.stores.iter().map(|store| store.bytes).sum();
        findings.history.push_front(Reading {
            bytes: findings.heap.map_or(stored, |heap| heap.used),
            has_collected: heaps.is_some_and(|(before, now)| now.collections > before.collections),
            length,
            ..std::mem::take(&mut self.reading)
        });
        findings.history.truncate(HISTORY);
        true
    }

    /// The panel, for a window of this height.
    pub fn draw(&mut self, height: i32) -> candybar_midp::Result<Image> {
        let scale = scale(height);
        let mut image = Image::new((SIZE.width, (height + scale - 1) / scale))?;
        let Rect { x, y, width, height } = panel::draw(&mut image.graphics(), &self.findings);
        self.button = Rect::new(x * scale, y * scale, width * scale, height * scale);
        self.findings.is_pressed = false;
        image.scaled((image.width() * scale, image.height() * scale))
    }
}

fn scale(height: i32) -> i32 {
    (height / SIZE.height).clamp(1, 3)
}
