//! The phone in a window, with virtual time paced to the wall clock.

mod events;
mod keyboard;
mod pane;
mod surface;
mod tempo;
#[cfg(target_os = "linux")]
mod x11;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use candybar_midp::host::PointerPhase;
use candybar_midp::{Key, Point};
use candybar_phone::script::Stage;
use candybar_phone::{Button, Input, Phone, Request};
use candybar_skins::Hit;

use self::events::Event;
use self::keyboard::{Finger, Fingers, Stroke};
use self::pane::Pane;
use self::tempo::Tempo;
use crate::driver::{Driver, Venue};

/// A game's threads may wake thousands of times a second. The phone runs them at their virtual
/// times however seldom the host wakes.
const SHORTEST_ROUND: Duration = Duration::from_millis(4);

pub struct Desktop<'a> {
    driver: &'a mut Driver,
    pane: Pane,
    fingers: Fingers,
    is_touching: bool,
    /// Whether losing the focus pauses the MIDlet. A script must run the same wherever the focus is.
    follows_focus: bool,
    tempo: Tempo,
}

impl<'a> Desktop<'a> {
    pub fn open(driver: &'a mut Driver, follows_focus: bool) -> Result<Self> {
        // Time passes while the window opens, so the MIDlet has started when it first shows.
        let tempo = Tempo::starting_now();
        let pane = Pane::open(driver)?;
        driver.phone.keep_history();
        Ok(Self {
            driver,
            pane,
            fingers: Fingers::default(),
            is_touching: false,
            follows_focus,
            tempo,
        })
    }

    fn take_input(&mut self) {
        self.fingers.release_if_due(&mut self.driver.phone);
        let Some((strokes, events)) = self.pane.poll(self.driver) else {
            return self.driver.end(Ok(()));
        };
        if self.driver.is_replaying {
            return;
        }
        // Keys come first: one that went down just before the focus left must come up with it.
        strokes.into_iter().for_each(|stroke| self.stroke(stroke));
        events.into_iter().for_each(|event| self.event(event));
    }

    fn stroke(&mut self, stroke: Stroke) {
        if let Stroke::Down(..) = stroke {
            self.set_focus(true);
        }
        let Driver { phone, keymap, .. } = self.driver;
        match self.fingers.stroke(stroke, keymap, phone) {
            Some(Button::Call) => phone.input(Input::Call(!phone.is_in_call())),
            Some(Button::Screenshot) => self.driver.serve(Request::Screenshot),
            Some(button) => self.push(button),
            None => {}
        }
    }

    fn event(&mut self, event: Event) {
        if let Event::Pressed(at) = event {
            self.set_focus(true);
            let on_panel = at - Point::new(self.pane.face.size().width, 0);
            if self.driver.monitor.as_mut().is_some_and(|monitor| monitor.press(on_panel)) {
                self.driver.phone.input(Input::Collect);
            }
        }
        let (phone, face) = (&mut self.driver.phone, &self.pane.face);
        let mut touch = |phase, at| phone.input(Input::Pointer(phase, face.to_screen(at)));
        match event {
            Event::Pressed(at) => match face.hit(at) {
                Some(Hit::Key(key)) => self.fingers.press(Finger::Mouse, Some(key), phone),
                Some(Hit::Screen) => {
                    self.is_touching = true;
                    touch(PointerPhase::Pressed, at);
                }
                None => {}
            },
            Event::Dragged(at) if self.is_touching => touch(PointerPhase::Dragged, at),
            Event::Released(at) if std::mem::take(&mut self.is_touching) => {
                touch(PointerPhase::Released, at)
            }
            Event::Released(_) => self.fingers.lift(Finger::Mouse, phone),
            Event::Wheel { up } if phone.scrolls() => {
                self.fingers.press(
                    Finger::Nameless,
                    Some(if up { Key::Up } else { Key::Down }),
                    phone,
                );
                self.fingers.lift(Finger::Nameless, phone);
            }
            Event::Focus(focused) => self.set_focus(focused),
            Event::Dragged(_) | Event::Wheel { .. } | Event::Exposed | Event::Stirred => {}
        }
    }

    fn set_focus(&mut self, focused: bool) {
        if !focused {
            // The window will never hear of these coming up.
            self.fingers.lift_all(&mut self.driver.phone);
        }
        if self.follows_focus && focused != self.driver.phone.is_focused() {
            self.driver.phone.input(Input::Focus(focused));
        }
    }

    fn present(&mut self) -> Result<()> {
        if self.pane.is_outdated(self.driver) {
            self.fingers.lift_all(&mut self.driver.phone);
            self.pane = Pane::open(self.driver)?;
        }
        self.pane.fit(self.pane.face.size(), self.driver);
        let start = Instant::now();
        self.driver.phone.frame();
        self.driver.note_work(start);
        self.pane.present(&mut self.driver.phone, self.driver.monitor.as_mut())
    }
}

impl Stage for Desktop<'_> {
    fn phone(&mut self) -> &mut Phone {
        &mut self.driver.phone
    }

    fn wait(&mut self, length: Duration) -> ControlFlow<()> {
        let end = self.driver.phone.now().saturating_add(length);
        self.driver.flush()?;
        loop {
            // Whole milliseconds make a recording easy to read.
            let grain = if self.driver.is_recording() { 1_000_000 } else { 1 };
            let due = self.due();
            let now = (due - Duration::from_nanos((due.subsec_nanos() % grain).into())).min(end);
            let start = Instant::now();
            self.driver.phone.advance_to(now);
            self.driver.note_work(start);
            self.take_input();
            self.keep_time();
            self.driver.flush()?;
            if let Err(error) = self.present() {
                self.driver.end(Err(error));
            }
            if now == end {
                return ControlFlow::Continue(());
            }
            let changes = [self.driver.phone.next_change(), self.fingers.release_due()];
            let wake = changes.into_iter().flatten().fold(end, Duration::min);
            let length = self.rest_until(wake).max(SHORTEST_ROUND.saturating_sub(start.elapsed()));
            self.pane.events.sleep(length);
        }
    }

    fn print(&mut self, line: &str) {
        self.driver.print(line);
    }

    fn write(&mut self, file: &str, contents: &[u8]) -> std::io::Result<()> {
        self.driver.write(file, contents)
    }

    fn read(&mut self, file: &str) -> std::io::Result<Vec<u8>> {
        self.driver.read(file)
    }
}

impl Venue for Desktop<'_> {
    fn driver(&mut self) -> &mut Driver {
        self.driver
    }
}
