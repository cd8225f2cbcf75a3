//! What the user does, on its way to the display in front, and what a driver may ask about that.

use std::collections::BTreeSet;
use std::time::Duration;

use candybar_midp::Key;
use candybar_midp::host::{self, Environment, KeyPhase, Route, Topic};

use crate::session::Cue;
use crate::{Entry, Input, Phone, Speed};

impl Phone {
    /// Takes an input at the current time.
    pub fn input(&mut self, input: Input) {
        self.enter(|| Entry::Input(input));
        self.take_input(input);
    }

    fn take_input(&mut self, input: Input) {
        let now = self.now();
        self.watch.trace.note(now, Topic::Keys, || input.to_string());
        match input {
            Input::KeyDown(key) if self.keypad.press(key, now) => match key {
                Key::Green => self.shell.green_key(),
                Key::Red => self.shell.red_key(),
                _ => self.send(host::Input::Key(KeyPhase::Pressed, key)),
            },
            Input::KeyUp(key) if self.keypad.release(key) => {
                self.send(host::Input::Key(KeyPhase::Released, key));
            }
            Input::KeyDown(_) | Input::KeyUp(_) => {}
            Input::Pointer(phase, at) => self.send(host::Input::Pointer(phase, at)),
            Input::Text(character) => self.send(host::Input::Text(character)),
            Input::Call(arrives) => self.shell.set_call(arrives),
            Input::Collect => self.cue(Cue::Collect),
            Input::Focus(focused) => {
                // Without the focus, the window would never hear of these keys coming up.
                for key in self.keypad.held().into_iter().filter(|_| !focused) {
                    self.take_input(Input::KeyUp(key));
                }
                self.focused = focused;
            }
        }
        self.run();
    }

    /// Gives input to both displays. The one in the background ignores it.
    pub(super) fn send(&mut self, input: host::Input) {
        self.shell.env.input(input);
        self.cue(Cue::Input(input));
    }

    /// The keys to draw lit.
    pub fn lit_keys(&self) -> BTreeSet<Key> {
        // A glow would last as long as the pause.
        let is_paused = self.preferences.speed == Speed::Paused;
        self.keypad.lit(if is_paused { Duration::MAX } else { self.now() })
    }

    /// Whether the window has the focus, as far as the phone has been told.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Whether a call is ringing or going on.
    pub fn is_in_call(&self) -> bool {
        self.shell.is_in_call()
    }

    /// Whether typed characters are text at the moment.
    pub fn wants_text(&self) -> bool {
        self.ask_front(Environment::wants_text).unwrap_or_default()
    }

    /// Whether up and down move through a menu, a list or a form, so that a wheel may stand for them.
    pub fn scrolls(&self) -> bool {
        self.ask_front(Environment::scrolls).unwrap_or_default()
    }

    /// The soft key that goes back or cancels, or else the one that opens the Options menu.
    pub fn back_key(&self) -> Option<Key> {
        self.ask_front(Environment::back_key).flatten()
    }

    pub(crate) fn route_to(&self, label: &str) -> Route {
        self.ask_front(|env| env.route_to(label)).unwrap_or(Route::Nowhere)
    }
}
