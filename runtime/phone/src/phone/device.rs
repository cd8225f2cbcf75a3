//! The kind of phone, which follows the running game.

use candybar_midp::Device;

use crate::fitting::Setting;
use crate::session::Cue;
use crate::{Entry, Phone, Request};

impl Phone {
    /// The kind of phone that it is now.
    pub fn device(&self) -> &Device {
        &self.setup.device
    }

    /// Makes it another kind of phone. The running MIDlet carries on, and keeps what it was fitted
    /// with.
    pub fn set_device(&mut self, device: Device) {
        self.enter(|| Entry::Device(device.clone()));
        self.fitting.own = device;
        self.refit();
        self.run();
    }

    /// The kind of phone that it is with no game.
    pub fn own_device(&self) -> &Device {
        &self.fitting.own
    }

    /// Takes a choice for the running game, and offers a restart if that needs one.
    pub(super) fn choose(&mut self, setting: Setting) {
        let is_live = matches!(setting, Setting::FrameRate(_));
        let Some((suite, profile)) = self.fitting.choose(setting) else { return };
        self.output.requests.push(Request::Remember(suite, profile));
        self.refit();
        if !is_live && self.fitting.awaits_restart() {
            self.shell.ask_to_restart();
        }
    }

    /// Becomes the phone for an app that is about to run.
    pub(super) fn fit_to(&mut self, app: usize) {
        self.fitting.begin(&*self.apps[app]);
        self.refit();
    }

    /// Becomes the phone that suits the running game, or its own again.
    pub(super) fn refit(&mut self) {
        let device = self.fitting.device();
        if device == *self.device() {
            return;
        }
        self.cue(Cue::Device(device.clone().into()));
        self.shell.set_device(device.clone());
        self.setup.device = device;
    }
}
