//! What natives keep on the Rust side, for the Java objects that own it.

use std::collections::BTreeMap;

use candybar_jvm::Ref;
use candybar_midp::{Image, Services};
use serde::{Deserialize, Serialize};

use crate::guest::events::Events;
use crate::guest::failure::Failures;
use crate::guest::frames::Frames;
use crate::natives::cldc::Console;
use crate::natives::game::canvas::GameScreen;
use crate::natives::game::layer::AnyLayer;
use crate::natives::lcdui::graphics::Brush;
use crate::natives::lcdui::widgets::Widgets;
use crate::natives::media::Players;
use crate::slots::Slots;
use crate::suite::Archive;

/// All of a jar guest's state outside its machine and its services. It keeps no object alive.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Peers {
    /// The suite's files.
    #[serde(skip)]
    pub archive: Archive,
    pub console: Console,
    /// The suite's application properties, and the class of the MIDlet that runs.
    pub properties: BTreeMap<String, String>,
    pub midlet_class: String,
    pub events: Events,
    pub frames: Frames,
    pub failures: Failures,
    pub widgets: Widgets,
    pub games: BTreeMap<Ref, GameScreen>,
    pub images: Slots<Image>,
    pub brushes: Slots<Brush>,
    pub layers: Slots<AnyLayer>,
    pub players: Players,
}

impl Peers {
    /// Drops what a collected object owned.
    pub fn release(&mut self, object: Ref, services: &mut Services) {
        self.widgets.release(&mut services.display, object);
        self.games.remove(&object);
        self.images.remove(object);
        self.brushes.remove(object);
        self.layers.remove(object);
        self.players.release(object, &mut services.media);
    }
}
