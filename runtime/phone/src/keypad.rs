//! Which keys are down, when they repeat, and which are lit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use candybar_midp::Key;
use serde::{Deserialize, Serialize};

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_PERIOD: Duration = Duration::from_millis(80);
/// A key stays lit at least this long, so that the quickest tap is seen.
const GLOW: Duration = Duration::from_millis(90);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keypad {
    held: BTreeSet<Key>,
    /// The key pressed last, and when it next repeats.
    repeat: Option<(Key, Duration)>,
    lit_until: BTreeMap<Key, Duration>,
}

impl Keypad {
    /// Presses a key, and says whether it was up.
    pub fn press(&mut self, key: Key, now: Duration) -> bool {
        let was_up = self.held.insert(key);
        if was_up {
            self.repeat = Some((key, now + REPEAT_DELAY));
            self.lit_until.insert(key, now + GLOW);
        }
        was_up
    }

    /// Releases a key, and says whether it was down.
    pub fn release(&mut self, key: Key) -> bool {
        self.repeat.take_if(|(repeating, _)| *repeating == key);
        self.held.remove(&key)
    }

    pub fn held(&self) -> BTreeSet<Key> {
        self.held.clone()
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeat.map(|(_, due)| due)
    }

    /// The key that is due to repeat, if one is.
    pub fn repeat(&mut self, now: Duration) -> Option<Key> {
        let (key, due) = self.repeat.as_mut().filter(|(_, due)| *due <= now)?;
        *due += REPEAT_PERIOD;
        Some(*key)
    }

    /// The same keys held, by another clock.
    pub fn retimed(&self, convert: impl Fn(Duration) -> Duration) -> Self {
        let repeat = self.repeat.map(|(key, due)| (key, convert(due)));
        Self { held: self.held(), repeat, lit_until: BTreeMap::new() }
    }

    pub fn lit(&self, now: Duration) -> BTreeSet<Key> {
        let glowing = self.lit_until.iter().filter(|(_, until)| now < **until);
        glowing.map(|(key, _)| key).chain(&self.held).copied().collect()
    }

    /// When the next light goes out by itself.
    pub fn next_fade(&self, now: Duration) -> Option<Duration> {
        self.lit_until.values().copied().filter(|&until| now < until).min()
    }
}
