//! Vibration and the backlight.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Display;

/// How long the backlight stays off, and then on, while it flashes.
const FLASH: Duration = Duration::from_millis(250);

/// The uptimes at which the effects end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Effects {
    shaking_until: Duration,
    flashing_until: Duration,
}

impl Effects {
    pub fn any_at(&self, now: Duration) -> bool {
        now < self.shaking_until.max(self.flashing_until)
    }
}

impl Display {
    /// Shakes the phone for a while. Zero stops it.
    pub fn vibrate(&mut self, length: Duration) {
        self.effects.shaking_until = self.now().saturating_add(length);
    }

    /// Flashes the backlight for a while. Zero stops it.
    pub fn flash_backlight(&mut self, length: Duration) {
        self.effects.flashing_until = self.now().saturating_add(length);
    }

    pub(crate) fn effects(&self) -> (bool, bool) {
        let is_on = |until: Duration| self.is_foreground() && self.now() < until;
        let left = self.effects.flashing_until.saturating_sub(self.now());
        let is_dark = left.as_millis().div_ceil(FLASH.as_millis()) % 2 == 1;
        (is_on(self.effects.shaking_until), is_on(self.effects.flashing_until) && is_dark)
    }
}
