//! Telling a recorder of all that comes to the phone from outside.

use std::time::Duration;

use candybar_midp::Device;
use candybar_midp::host::{Setup, Stores, Suite};

use super::TOAST;
use crate::shell::words;
use crate::{Input, OpenError, Opened, Phone, Preferences, picture};

/// Something that a phone's run has depended on. The same entries at the same times give another
/// phone with the same setup and apps the same run.
#[derive(Clone, Debug)]
pub enum Entry {
    /// [`Phone::input`].
    Input(Input),
    /// [`Phone::set_device`].
    Device(Device),
    /// [`Phone::set_preferences`].
    Preferences(Preferences),
    /// [`Phone::set_remark`].
    Remark(Option<String>),
    /// [`Phone::rewind`].
    Rewind {
        /// How far it went.
        length: Duration,
        /// Whether the stores stayed as they were.
        keeps_stores: bool,
    },
    /// What the storage gave a MIDlet at its launch.
    Stores(Suite, Stores),
    /// The journal has ended.
    End {
        /// What has happened that no entry can tell, unless the run is simply over.
        cause: Option<&'static str>,
        /// The hash of the screen just before, if the phone was between two inputs.
        hash: Option<String>,
    },
}

/// The entries that the driver has yet to take.
#[derive(Default)]
pub(super) struct Journal {
    is_open: bool,
    entries: Vec<(Duration, Entry)>,
}

impl Phone {
    /// Starts the journal, and gives what the phone then is.
    pub fn open_journal(&mut self) -> Setup {
        self.journal.is_open = true;
        self.setup.clone()
    }

    /// The entries since the last call, with their times.
    pub fn take_journal(&mut self) -> Vec<(Duration, Entry)> {
        std::mem::take(&mut self.journal.entries)
    }

    /// Ends the journal on the present frame, before something that it can't tell.
    pub fn close_journal(&mut self, cause: Option<&'static str>) {
        if self.journal.is_open {
            let hash = Some(picture::hash(self.frame()));
            self.enter(|| Entry::End { cause, hash });
            self.journal.is_open = false;
        }
    }

    /// Shows a passing remark, or takes it away.
    pub fn set_remark(&mut self, remark: Option<String>) {
        self.enter(|| Entry::Remark(remark.clone()));
        self.toast = remark.map(|remark| (remark, self.now() + TOAST));
    }

    /// Whether a passing remark shows.
    pub fn has_remark(&self) -> bool {
        self.toast.is_some()
    }

    /// Tells the user that the run is no longer being recorded.
    pub fn report_end_of_recording(&mut self) {
        self.set_remark(Some(self.device().locale.say(words::RECORDING_ENDED).into()));
    }

    /// Takes an app's stores from the storage.
    pub(super) fn open_stores(&mut self, app: usize) -> Result<Opened, OpenError> {
        let suite = self.apps[app].suite();
        let opened = self.storage.open(&suite)?;
        self.enter(|| Entry::Stores(suite, opened.stores.clone()));
        Ok(opened)
    }

    /// Ends the journal in the middle of a turn, where there is no frame that a replay would have.
    pub(super) fn abandon_journal(&mut self, cause: &'static str) {
        self.enter(|| Entry::End { cause: Some(cause), hash: None });
        self.journal.is_open = false;
    }

    pub(super) fn enter(&mut self, entry: impl FnOnce() -> Entry) {
        if self.journal.is_open {
            self.journal.entries.push((self.now(), entry()));
        }
    }
}
