//! A MIDlet's services as the phone drives them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::host::{
    Change, Event, Input, Lifecycle, Route, Sound, SoundEvent, Stores, Surface, Threaded,
};
use crate::{
    Clock, Device, Display, Graphics, Image, Key, Media, Random, RecordStores, Result, Services,
};

/// What a run depends on, besides its inputs and its stores.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    /// The kind of phone.
    pub device: Device,
    /// The time.
    pub clock: Clock,
    /// The seed of [`Services::random`].
    pub seed: u64,
    /// Application properties.
    pub properties: BTreeMap<String, String>,
}

/// One MIDlet's [`Services`], with the calls that are the phone's to make.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Environment {
    /// What the guest is handed.
    pub services: Services,
}

impl Environment {
    /// Services for a MIDlet that is about to be constructed.
    pub fn new(setup: Setup, stores: Stores) -> Self {
        let services = Services {
            display: Display::new(setup.device, setup.clock),
            stores: RecordStores::new(stores, setup.clock),
            media: Media::new(setup.clock.uptime()),
            // Java's generator starts alike from seeds that are alike, so spread them out first.
            random: Random::new(setup.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 16),
            clock: setup.clock,
            lifecycle: Lifecycle::default(),
            timers: Default::default(),
            posted: Default::default(),
            properties: setup.properties,
            printed: Vec::new(),
            logged: Vec::new(),
            remark: None,
        };
        Self { services }
    }

    /// The MIDlet's state.
    pub fn lifecycle(&self) -> Lifecycle {
        self.services.lifecycle
    }

    /// The MIDlet's state, to move it.
    pub fn lifecycle_mut(&mut self) -> &mut Lifecycle {
        &mut self.services.lifecycle
    }

    /// Shows or hides the MIDlet's screen, and lets its players be heard or not.
    pub fn set_foreground(&mut self, foreground: bool) {
        self.services.display.set_foreground(foreground);
        self.services.media.set_audible(foreground);
    }

    /// Puts the MIDlet on another kind of phone.
    pub fn set_device(&mut self, device: Device) {
        self.services.display.set_device(device);
    }

    /// Takes something that the user did.
    pub fn input(&mut self, input: Input) {
        self.services.display.input(input);
    }

    /// When something next happens with no input.
    pub fn next_deadline(&self) -> Option<Duration> {
        let Services { display, media, timers, .. } = &self.services;
        [display.next_deadline(), media.next_deadline(), timers.next_due()]
            .into_iter()
            .flatten()
            .min()
    }

    /// When the picture next changes merely because time passes, as a ticker's does.
    pub fn next_animation(&self) -> Option<Duration> {
        self.services.display.next_animation()
    }

    /// Moves the clock on, to no later than the [next deadline](Self::next_deadline).
    pub fn advance_to(&mut self, now: Duration) {
        let Services { clock, display, stores, media, .. } = &mut self.services;
        *clock = clock.at(now);
        display.advance(*clock);
        stores.advance(*clock);
        media.advance(now);
    }

    /// The next thing for the guest to handle.
    pub fn next_event(&mut self) -> Option<Event> {
        self.services.next_event()
    }

    /// Has `paint` draw each canvas and custom item that shows and is due for it.
    pub fn paint(&mut self, paint: impl FnMut(Surface, &mut Graphics) -> Result<()>) -> Result<()> {
        self.services.display.paint_surfaces(paint)
    }

    /// A number that changes whenever the picture may have.
    pub fn revision(&self) -> u64 {
        self.services.display.revision()
    }

    /// Draws the whole screen on `frame`, which has the screen's size.
    pub fn render(&self, frame: &mut Image) {
        self.services.display.render(&mut frame.graphics());
    }

    /// Whether the phone shakes, and whether its backlight is in the dark half of a flash.
    pub fn effects(&self) -> (bool, bool) {
        self.services.display.effects()
    }

    /// Whether typed characters are text at the moment.
    pub fn wants_text(&self) -> bool {
        self.services.display.wants_text()
    }

    /// Whether something other than a canvas has the keys.
    pub fn scrolls(&self) -> bool {
        self.services.display.scrolls()
    }

    /// The key that goes back or cancels, or else the one that opens the Options menu.
    pub fn back_key(&self) -> Option<Key> {
        self.services.display.back_key()
    }

    /// The next key on the way to the command or list row with this label.
    pub fn route_to(&self, label: &str) -> Route {
        self.services.display.route_to(label)
    }

    /// What the MIDlet has printed since the last call.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.services.printed)
    }

    /// What the MIDlet has logged since the last call.
    pub fn take_logged(&mut self) -> Vec<String> {
        std::mem::take(&mut self.services.logged)
    }

    /// The MIDlet's last remark since the last call.
    pub fn take_remark(&mut self) -> Option<String> {
        self.services.remark.take()
    }

    /// What the MIDlet has played since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.services.media.take_sounds()
    }

    /// What makes a silent speaker play all that should be sounding at the moment.
    pub fn sounding(&self) -> Vec<SoundEvent> {
        self.services.media.sounding()
    }

    /// The stores as they now are.
    pub fn stores(&self) -> &Stores {
        self.services.stores.contents()
    }

    /// Takes another environment's stores in place of its own.
    pub fn adopt_stores(&mut self, stores: &RecordStores) {
        self.services.stores.adopt(stores);
    }

    /// Hands any changed records to `commit`, with all stores as they now are. If it fails, the
    /// same changes come again with the next ones, or on a call that `insists`.
    pub fn commit<E>(
        &mut self,
        insists: bool,
        commit: impl FnOnce(&[Change], &Stores) -> Result<(), E>,
    ) -> Option<Result<(), E>> {
        self.services.stores.commit(insists, commit)
    }
}
