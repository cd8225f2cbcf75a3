//! What a jar guest keeps on the Rust side: the peers of its Java objects, and the state of its
//! event thread. The natives and the guest both work on this, and it knows of neither.
//!
//! `events` queues the phone's calls, `frames` decides who paints and when, at the rate that `pacer`
//! allows, and `failure` says why a game ended.

mod console;
pub mod events;
pub mod failure;
pub mod frames;
pub mod game;
mod pacer;
pub mod pictures;
mod players;
mod slots;
pub mod widgets;

use std::collections::BTreeMap;
use std::time::Duration;

use candybar_jvm::{Ref, Vm};
use candybar_midp::{Image, Services};
use serde::{Deserialize, Serialize};

use self::console::Console;
use self::events::Events;
use self::failure::Failures;
use self::frames::Frames;
use self::game::{AnyLayer, GameScreen};
use self::pictures::Brush;
use self::players::Players;
use self::slots::Slots;
pub(crate) use self::slots::no_peer;
use self::widgets::Widgets;
use crate::suite::Archive;

/// All that a native may use.
pub(crate) struct Cx<'a> {
    pub vm: &'a mut Vm,
    pub services: &'a mut Services,
    pub peers: &'a mut Peers,
}

impl Cx<'_> {
    /// Charges for a call that games make in a loop while they wait for something. It is far more
    /// than the host needs, which such a loop then leaves idle.
    pub fn charge_poll(&mut self) {
        self.vm.charge(Duration::from_micros(10));
    }

    /// Charges the host's nanoseconds for work that a guest can make as large as it likes, so that
    /// a loop of it can't hold the phone. The cost of the call covers the sizes that games use.
    pub fn charge_bulk(&mut self, nanoseconds: usize) {
        if nanoseconds > 4000 {
            self.vm.charge(Duration::from_nanos(nanoseconds as u64));
        }
    }

    /// A file of the jar. One that turns out to be damaged has cost its unpacking all the same.
    pub fn resource(&mut self, name: &str) -> Option<Vec<u8>> {
        let file = self.peers.archive.resource(name);
        let paid = file.as_ref().map_or(0, Vec::len);
        self.charge_bulk(self.peers.archive.work_of(name).saturating_sub(2 * paid));
        file
    }
}

impl AsMut<Vm> for Cx<'_> {
    fn as_mut(&mut self) -> &mut Vm {
        self.vm
    }
}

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
