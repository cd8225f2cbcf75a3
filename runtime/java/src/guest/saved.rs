//! A jar guest as a save state holds it, and as the rewind history does.

use candybar_jvm::{Snapshot, Vm};
use candybar_midp::host::{Frozen, Guest, SavedGuest};
use candybar_midp::{Error, Image, Result};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::JarGuest;
use crate::library::Classes;
use crate::peers::Peers;
use crate::suite::Archive;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// The length and the CRC-32 of the jar.
    jar: (usize, u32),
    /// The machine's frames and objects make sense only with the library that they ran on.
    library: ByteBuf,
    vm: Snapshot,
    peers: Peers,
}

fn fingerprint(jar: &Archive) -> (usize, u32) {
    (jar.bytes().len(), crc32fast::hash(jar.bytes()))
}

pub(super) fn save(guest: &JarGuest) -> Result<SavedGuest> {
    let JarGuest { vm, peers, classes } = guest;
    let (jar, library) = (fingerprint(&classes.suite), ByteBuf::from(classes.library.bytes()));
    SavedGuest::serialized(&Saved { jar, library, vm: vm.save(), peers: peers.clone() })
        .map_err(Error::other)
}

pub(super) fn restore(saved: &SavedGuest, suite: &Archive) -> Result<Box<dyn Guest>> {
    let Saved { jar, library, vm, peers } = saved.deserialized().map_err(Error::damaged)?;
    if jar != fingerprint(suite) {
        return Err(Error::other("it is from another version of this game"));
    }
    let mut classes = Classes::new(suite.clone());
    if **library != *classes.library.bytes() {
        classes.library = Archive::new(library.into_vec()).map_err(Error::damaged)?;
    }
    start(classes, &vm, Peers { archive: suite.clone(), ..peers })
}

fn start(classes: Classes, vm: &Snapshot, peers: Peers) -> Result<Box<dyn Guest>> {
    let vm = Vm::restore(Box::new(classes.clone()), vm).map_err(Error::other)?;
    Ok(Box::new(JarGuest { vm, peers, classes }))
}

/// Its images and sounds are shared with the live guest's until that changes them.
pub(super) struct FrozenJar {
    classes: Classes,
    vm: Snapshot,
    peers: Peers,
}

impl FrozenJar {
    pub fn of(guest: &JarGuest) -> Self {
        Self { classes: guest.classes.clone(), vm: guest.vm.save(), peers: guest.peers.clone() }
    }
}

impl Frozen for FrozenJar {
    fn thaw(&self) -> Result<Box<dyn Guest>> {
        start(self.classes.clone(), &self.vm, self.peers.clone())
    }

    fn weight(&self) -> usize {
        self.vm.weight() + self.peers.images.values().map(Image::weight).sum::<usize>()
    }
}
