//! The whole phone as bytes, and back.

use candybar_midp::host::SavedGuest;
use candybar_midp::{Error, Result};

use super::Root;
use crate::Phone;
use crate::session::Session;

impl<G> Root<G> {
    /// The same state around another form of its session.
    fn with_session<H>(
        &self,
        convert: impl FnOnce(&Session<G>) -> Result<Session<H>>,
    ) -> Result<Root<H>> {
        Ok(Root {
            setup: self.setup.clone(),
            keypad: self.keypad.clone(),
            shell: self.shell.clone(),
            session: self.session.as_ref().map(convert).transpose()?,
            focused: self.focused,
            toast: self.toast.clone(),
        })
    }
}

impl Phone {
    /// All of the phone's state: guest, screens, pixels, timers, players and stores.
    pub fn snapshot(&self) -> Result<Vec<u8>> {
        let root = self.root.with_session(|session| session.with_guest(|guest| guest.save()))?;
        let mut bytes = Vec::new();
        ciborium::into_writer(&root, &mut bytes).map_err(Error::other)?;
        Ok(bytes)
    }

    /// Goes back to a [`snapshot`](Self::snapshot) that this release took of the running MIDlet.
    /// The storage is left as it is, so this suits a phone whose stores are in memory.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<()> {
        let saved: Root<SavedGuest> = ciborium::from_reader(snapshot).map_err(Error::other)?;
        let running = self.root.session.as_ref().map(|session| &session.suite);
        let app = self.apps.get(self.launched);
        self.root = saved.with_session(|session| {
            let app = app.filter(|_| Some(&session.suite) == running);
            let app =
                app.ok_or_else(|| Error::other(format!("the snapshot is of {}", session.name)))?;
            session.with_guest(|guest| app.restore(guest))
        })?;
        self.picture.invalidate();
        Ok(())
    }
}
