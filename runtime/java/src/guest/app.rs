//! One MIDlet of a jar, as something that the phone can launch.

use candybar_jvm::{Ref, Vm};
use candybar_midp::host::{App, Guest, Profile, SavedGuest, Suite};
use candybar_midp::{Error, Image, Result, Services};

use super::{JarGuest, LIFECYCLE, saved};
use crate::library::Classes;
use crate::peers::Peers;
use crate::suite::{Guess, Jar, MidletEntry};

/// A MIDlet in a jar.
#[derive(Clone, Debug)]
pub struct JarApp {
    jar: Jar,
    midlet: MidletEntry,
}

impl JarApp {
    /// The MIDlet at an index among [`Jar::midlets`].
    ///
    /// # Panics
    /// If there is none.
    pub fn new(jar: Jar, index: usize) -> Self {
        Self { midlet: jar.midlets()[index].clone(), jar }
    }
}

impl App for JarApp {
    fn suite(&self) -> Suite {
        self.jar.suite()
    }

    fn name(&self) -> &str {
        &self.midlet.name
    }

    fn icon(&self) -> Option<Image> {
        self.jar.icon(&self.midlet)
    }

    fn profile(&self) -> Option<Profile> {
        Some(Guess::of(&self.jar).profile())
    }

    fn launch(&self, _: &mut Services) -> Result<Box<dyn Guest>> {
        let classes = Classes::new(self.jar.archive().clone());
        let mut vm = Vm::new(Box::new(classes.clone())).map_err(Error::other)?;
        let mut peers = Peers {
            archive: self.jar.archive().clone(),
            properties: self.jar.properties().clone(),
            midlet_class: self.midlet.class.clone(),
            ..Peers::default()
        };
        let thread = vm.spawn(Ref::NULL, LIFECYCLE, "launch", "()V").map_err(Error::other)?;
        peers.events.thread = Some(thread);
        Ok(Box::new(JarGuest { vm, peers, classes }))
    }

    fn restore(&self, saved: &SavedGuest) -> Result<Box<dyn Guest>> {
        saved::restore(saved, self.jar.archive())
    }
}
