//! The game keys, as a game polls them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::input::KeyPhase;
use crate::lcdui::event::CanvasEvent;
use crate::{GameAction, Key};

/// A set of game keys, as [`GameCanvas::key_states`](crate::GameCanvas::key_states) reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyStates(u16);

impl KeyStates {
    /// Whether it holds a key with this meaning.
    pub fn contains(self, action: GameAction) -> bool {
        self.0 & Self::default().with(action).0 != 0
    }

    /// Whether it holds no key.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn with(self, action: GameAction) -> Self {
        Self(self.0 | 1 << action as u16)
    }
}

/// What a game canvas knows of the keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameKeys {
    /// Whether keys with a [`GameAction`] are kept from the canvas's key callbacks.
    pub suppresses_events: bool,
    held: BTreeSet<Key>,
    /// What was pressed since the last poll.
    latched: KeyStates,
}

impl GameKeys {
    /// The game keys that are down, or were pressed since the last call.
    pub fn poll(&mut self) -> KeyStates {
        let held = self.held.iter().filter_map(|key| key.game_action());
        held.fold(std::mem::take(&mut self.latched), KeyStates::with)
    }

    /// Takes note of an event, and says whether the canvas is to hear of it too.
    pub fn observe(&mut self, event: CanvasEvent) -> bool {
        match event {
            CanvasEvent::Key(phase, key) => return self.observe_key(phase, key),
            // Held keys need no clearing, since they are released first.
            CanvasEvent::Hidden => self.latched = KeyStates::default(),
            _ => {}
        }
        true
    }

    fn observe_key(&mut self, phase: KeyPhase, key: Key) -> bool {
        let Some(action) = key.game_action() else { return true };
        match phase {
            KeyPhase::Pressed => {
                self.held.insert(key);
                self.latched = self.latched.with(action);
            }
            KeyPhase::Repeated => {}
            KeyPhase::Released => drop(self.held.remove(&key)),
        }
        !self.suppresses_events
    }
}
