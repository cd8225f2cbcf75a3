//! The mouse and the focus, and sleeping until something happens.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use candybar_midp::Point;
use minifb::{MouseButton, MouseMode, Window};

/// How often minifb is asked, when nothing tells of its events as they happen.
const POLL: Duration = Duration::from_millis(4);
/// How often it is asked anyway, since a close request or a signal wakes nobody.
const IDLE_POLL: Duration = Duration::from_millis(100);
/// An input method hands a key back a little later, so polling goes on this long after one.
const KEY_AFTERMATH: Duration = Duration::from_millis(60);

/// Points are window pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Pressed(Point),
    Dragged(Point),
    Released(Point),
    /// The wheel turned one notch, upwards or not.
    Wheel {
        up: bool,
    },
    Focus(bool),
    /// The window needs its pixels again.
    Exposed,
    /// minifb has a key or a new size.
    Stirred,
}

pub enum Events {
    /// Another thread hears of each event as it happens.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Watched {
        receiver: Receiver<Event>,
        early: VecDeque<Event>,
        /// When minifb last had news, and when it was last asked.
        stirred: Instant,
        asked: Instant,
    },
    /// minifb's state is compared with what it was. A click between two looks is missed.
    Polled { pressed_at: Option<Point>, active: bool },
}

impl Events {
    #[cfg(target_os = "linux")]
    pub fn watched(receiver: Receiver<Event>) -> Self {
        let now = Instant::now();
        Self::Watched { receiver, early: VecDeque::new(), stirred: now, asked: now }
    }

    pub fn polled(window: &Window) -> Self {
        Self::Polled { pressed_at: None, active: is_active(window) }
    }

    /// Sleeps for at most `length`, and no longer than until the next event.
    pub fn sleep(&mut self, length: Duration) {
        match self {
            Self::Watched { receiver, early, stirred, .. } => {
                let length =
                    length.min(if stirred.elapsed() < KEY_AFTERMATH { POLL } else { IDLE_POLL });
                match receiver.recv_timeout(length) {
                    Ok(event) => early.push_back(event),
                    Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {}
                    Err(_) => *self = Self::Polled { pressed_at: None, active: false },
                }
            }
            Self::Polled { .. } => std::thread::sleep(length.min(POLL)),
        }
    }

    /// The events since the last call. It also has minifb take in its own: keys, size and closing.
    pub fn take(&mut self, window: &mut Window) -> Vec<Event> {
        match self {
            Self::Watched { receiver, early, stirred, asked } => {
                let events: Vec<_> = early.drain(..).chain(receiver.try_iter()).collect();
                if events.contains(&Event::Stirred) {
                    *stirred = Instant::now();
                }
                // Asking costs a round trip to the server.
                if stirred.elapsed() < KEY_AFTERMATH || asked.elapsed() >= IDLE_POLL {
                    *asked = Instant::now();
                    window.update();
                }
                events
            }
            Self::Polled { pressed_at, active } => {
                window.update();
                let at = window
                    .get_unscaled_mouse_pos(MouseMode::Pass)
                    .map(|(x, y)| Point::new(x as i32, y as i32));
                let now_at = at.filter(|_| window.get_mouse_down(MouseButton::Left));
                let button = match (std::mem::replace(pressed_at, now_at), now_at) {
                    (None, Some(at)) => Some(Event::Pressed(at)),
                    (Some(from), Some(to)) => (from != to).then_some(Event::Dragged(to)),
                    (from, None) => from.map(Event::Released),
                };
                let focus = (std::mem::replace(active, is_active(window)) != *active)
                    .then_some(Event::Focus(*active));
                let wheel = window
                    .get_scroll_wheel()
                    .filter(|&(_, y)| y != 0.0)
                    .map(|(_, y)| Event::Wheel { up: y > 0.0 });
                [focus, button, wheel].into_iter().flatten().collect()
            }
        }
    }
}

fn is_active(window: &Window) -> bool {
    // minifb has this the wrong way round on macOS.
    window.is_active() != cfg!(target_os = "macos")
}
