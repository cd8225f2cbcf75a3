//! What natives keep on the Rust side, for the Java objects that own it.

use candybar_jvm::Ref;
use candybar_midp::Services;
use serde::{Deserialize, Serialize};

use crate::natives::cldc::Console;
use crate::suite::Archive;

/// All of a jar guest's state outside its machine and its services. It keeps no object alive.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Peers {
    /// The suite's files.
    #[serde(skip)]
    pub archive: Archive,
    pub console: Console,
}

impl Peers {
    /// Drops what a collected object owned.
    pub fn release(&mut self, _object: Ref, _services: &mut Services) {}
}
