//! What the phone does at one instant: it obeys its own screens, gives the MIDlet its turn, and
//! commits what that saves.

use candybar_midp::host::{Sound, SoundEvent, Topic};
use candybar_midp::{Locale, State};

use super::{inspect, toast_of};
use crate::history::History;
use crate::session::{Cue, Session};
use crate::shell::{Facts, Notice, Order};
use crate::{OpenError, Phone, Trouble};

impl Phone {
    /// Does all that is due at this instant.
    pub(super) fn run(&mut self) {
        loop {
            while let Some(order) = self.shell.next_order() {
                self.obey(order);
            }
            self.run_session();
            let title = || self.apps[self.launched].title(&self.setup.device.locale);
            let changed = self.shell.present(&Facts {
                apps: &self.apps,
                running: self.session.as_ref().map(|session| (title(), session.env.lifecycle())),
                preferences: &self.preferences,
                folder: &self.folder,
                album: &self.album,
                fitting: &self.fitting,
            });
            self.output.sounds.append(&mut self.shell.env.take_sounds());
            if !changed {
                return;
            }
        }
    }

    fn obey(&mut self, order: Order) {
        match (order, &mut self.session) {
            (Order::Launch(app), None) => self.begin(app),
            (Order::Resume, Some(_)) => self.cue(Cue::Resume),
            (Order::Close { unconditional }, Some(_)) => {
                self.cue(Cue::Destroy { unconditional });
                if self.state() != State::Destroyed {
                    self.shell.ask_to_force();
                }
            }
            (Order::Choose(setting), _) => self.choose(setting),
            (Order::Restart, _) => self.launch(self.launched),
            (Order::Save, _) => self.insist_on_saving(),
            (Order::Ask(request), _) => self.output.requests.push(request),
            (Order::Launch(_) | Order::Resume | Order::Close { .. }, _) => {}
        }
    }

    pub(super) fn construct(&mut self, index: usize) {
        if index >= self.apps.len() {
            return;
        }
        self.launched = index;
        self.history = self.history.take().map(|_| History::default());
        self.shell.select(index);
        self.trouble.take_if(|trouble| *trouble == Trouble::NotLaunched);
        let notice = match self.open_stores(index) {
            Ok(opened) => {
                self.fit_to(index);
                let app = &self.apps[index];
                let session = Session::new(&**app, self.setup.clone(), opened.stores);
                self.history = self.history.take().map(|_| History::of(&session));
                self.session = Some(session);
                self.picture.invalidate();
                opened.set_aside.map(|place| Notice::Damaged { app: index, place })
            }
            Err(error) => {
                self.trouble.get_or_insert(Trouble::NotLaunched);
                Some(match error {
                    OpenError::AlreadyRunning => Notice::AlreadyRunning { app: index },
                    OpenError::Unreadable(cause) => Notice::Unreadable { app: index, cause },
                })
            }
        };
        notice.into_iter().for_each(|notice| self.notify(notice));
    }

    fn run_session(&mut self) {
        self.observe();
        let may_run = self.focused && !self.shell.interrupts();
        self.cue(Cue::Turn { may_run, is_in_call: self.is_in_call() });
        let Some(session) = &mut self.session else { return };
        self.output.printed.append(&mut session.env.take_printed());
        self.output.messages.append(&mut session.env.take_logged());
        for Sound { at, event } in session.env.take_sounds() {
            self.output.sounds.push(Sound { at: session.to_uptime(at), event });
        }
        if session.remark.as_ref().is_some_and(|&(_, at)| at == session.now()) {
            self.toast = toast_of(session);
        }
        self.observe();
        let ended = self.session.as_mut().filter(|it| it.state() == State::Destroyed);
        let Some(session) = ended else { return };
        if !std::mem::replace(&mut session.wound_up, true) {
            if let Some(cause) = session.failure.clone() {
                self.trouble = Some(Trouble::Died);
                self.toast = None;
                self.output.sounds.push(Sound { at: self.now(), event: SoundEvent::Hush });
                self.notify(Notice::Died { app: self.launched, cause });
            }
            self.insist_on_saving();
        }
        // Its unsaved changes are kept for as long as the user may ask to try again.
        if !self.shell.offers_to_save() {
            self.end_session();
        }
    }

    pub(super) fn end_session(&mut self) {
        if self.session.take().is_some() {
            self.storage.close();
            let now = self.now();
            self.history.iter_mut().for_each(|history| history.ended_at = now);
        }
        if self.fitting.end() {
            self.refit();
        }
        if std::mem::take(&mut self.unsaved) {
            self.trouble = Some(Trouble::NotSaved);
        }
    }

    pub(super) fn commit(&mut self) {
        // Reporting a failure pauses the MIDlet, which may then save some more.
        while self.try_commit(false) {
            self.run();
        }
    }

    /// Tries again to commit what failed before, and reports even a failure that the user knows of.
    fn insist_on_saving(&mut self) {
        self.unsaved = false;
        self.try_commit(true);
    }

    /// Commits the session's changes, and says whether that put a new notice on the screen.
    fn try_commit(&mut self, insists: bool) -> bool {
        let Some(session) = &mut self.session else { return false };
        let now = self.setup.clock.uptime();
        let result = session.env.commit(insists, |changes, stores| {
            for change in changes {
                self.watch.trace.note(now, Topic::Stores, || inspect::describe(change));
            }
            self.storage.commit(changes, stores)
        });
        let Some(result) = result else { return false };
        let was_known = std::mem::replace(&mut self.unsaved, result.is_err());
        let app = self.launched;
        let news = result.err().filter(|_| !was_known);
        news.map(|error| self.notify(Notice::NotSaved { app, cause: error.to_string() })).is_some()
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        // A MIDlet's death is its own doing. All other news is of the world outside.
        if !matches!(notice, Notice::Died { .. }) {
            self.abandon_journal("the saves could not be used");
        }
        self.output.messages.push(notice.text(&self.apps, &Locale::default()).replace('\n', " "));
        self.shell.notify(notice);
    }
}
