//! Taking the MIDlet to another moment: save states and rewind.
//!
//! Only the session goes there. The phone's own clock, screens and settings carry on, and so do
//! record stores that outlast the run.

use std::time::Duration;

use candybar_midp::host::{self, Change, Environment, SoundEvent, Stores};
use candybar_midp::{Error, Image, RecordStores, Result, State};

use super::toast_of;
use crate::fitting::Fitting;
use crate::history::History;
use crate::session::{Cue, Session};
use crate::shell::Notice;
use crate::state_file::{self, Label};
use crate::{Entry, Input, Phone};

/// No clock gets this far, and sums of times stay far from overflow.
const OLDEST: Duration = Duration::from_secs(100 * 365 * 24 * 3600);

impl Phone {
    /// The running MIDlet as a file: its own state, screens, pixels, timers, players and stores.
    pub fn save_state(&mut self) -> Result<Vec<u8>> {
        self.commit();
        let session = self.live_session().ok_or_else(|| Error::other("no MIDlet is running"))?;
        let saved = session.ask(|_| session.with_guest(|guest| guest.save()));
        let (saved, picture) = saved.zip(session.picture()).ok_or_else(wrecked)?;
        let label = Label { suite: session.suite.clone(), midlet: session.name.clone(), picture };
        state_file::write(&label, &saved?)
    }

    /// Goes on from a state of the running suite, or of any on the phone if none is running. The
    /// file may be anything, and nothing changes if it is refused.
    pub fn load_state(&mut self, file: &[u8]) -> Result<()> {
        let Label { suite, midlet, .. } = Label::of(file)?;
        let is_its_own = |&app: &usize| {
            self.apps.get(app).is_some_and(|app| app.suite() == suite && app.name() == midlet)
        };
        let listed = self.apps.suites().iter().cloned().flatten();
        let is_free = self.session.as_ref().is_none_or(|running| running.suite == suite);
        let app = [self.launched].into_iter().chain(listed).find(is_its_own).filter(|_| is_free);
        let app = app.ok_or_else(|| Error::other(format!("it is of another game: {midlet}")))?;

        let saved = state_file::read(file)?;
        let mut session = saved.with_guest(|guest| self.apps[app].restore(guest))?;
        let is_sound = (&session.suite, &session.name) == (&suite, &midlet)
            && session.guest().is_some()
            && session.failure.is_none()
            && !session.wound_up
            && session.now() < OLDEST;
        if !is_sound {
            return Err(wrecked());
        }
        let fitting = self.fit(app, &mut session);
        session.advance_to(session.now());
        let tried = session.ask(|env| (env.sounding(), session.next_deadline()));
        if tried.and(session.picture()).is_none() || session.state() == State::Destroyed {
            return Err(wrecked());
        }
        drop((session.env.take_printed(), session.env.take_logged(), session.env.take_sounds()));
        self.close_journal(Some("a state was loaded"));
        let stores = self.claim_stores(app)?;
        self.fitting = fitting;
        self.refit();
        self.history = self.history.take().map(|_| History::of(&session));
        self.go_to(app, session, stores);
        Ok(())
    }

    /// From now on, keeps what [`rewind`](Self::rewind) needs.
    pub fn keep_history(&mut self) {
        let session = self.session.as_ref();
        self.history.get_or_insert_with(|| session.map(History::of).unwrap_or_default());
    }

    /// Takes the MIDlet back by a length of time, or as far as it can go, and says how far that
    /// was. That may be to before its end.
    pub fn rewind(&mut self, length: Duration) -> Result<Duration> {
        let (now, time) = self.span(length)?;
        if self.live_session().is_none() && self.history.as_ref().is_some_and(|it| it.end < time) {
            return Ok(Duration::ZERO);
        }
        let stores = self.claim_stores(self.launched)?;
        let session = self.history.get_or_insert_default().rewind(time);
        if session.is_err() && self.session.is_none() {
            self.storage.close();
        }
        let (session, keeps_stores) = (session?, self.storage.outlasts_the_run());
        self.enter(|| Entry::Rewind { length: now - time, keeps_stores });
        if self.session.is_none() {
            self.fit_to(self.launched);
        }
        self.go_to(self.launched, session, stores);
        Ok(now - time)
    }

    /// The screen about a length of time ago, and the rewind that leads to just that moment.
    pub fn look_back(&mut self, length: Duration) -> Result<(Duration, Image)> {
        let (now, time) = self.span(length)?;
        let (time, picture) = self.history.get_or_insert_default().picture(time)?;
        Ok((now - time, picture))
    }

    /// How long the MIDlet has been waiting behind the phone's own screens, or has been over.
    pub fn time_aside(&self) -> Duration {
        let history = self.history.as_ref().zip(self.span(Duration::ZERO).ok());
        history.map_or(Duration::ZERO, |(history, (now, _))| now - history.last_played)
    }

    /// Lifts every key and touch. Those that a state has down are under nobody's finger.
    pub fn let_go(&mut self) {
        self.keypad.held().into_iter().for_each(|key| self.input(Input::KeyUp(key)));
        if let Some(at) = self.session.as_ref().and_then(|session| session.touch) {
            self.input(Input::Pointer(host::PointerPhase::Released, at));
        }
    }

    /// What makes a speaker play all that should be sounding at the moment, and nothing else.
    pub fn sounding(&self) -> Vec<SoundEvent> {
        let sounds = self.live_session().and_then(|session| session.ask(Environment::sounding));
        [SoundEvent::Hush].into_iter().chain(sounds.unwrap_or_default()).collect()
    }

    /// Gives the session a cue. Nothing else may change it, or a rewind would go astray.
    pub(super) fn cue(&mut self, cue: Cue) {
        match (&mut self.session, &mut self.history) {
            (Some(session), Some(history)) => history.tell(session, cue),
            (Some(session), None) => session.obey(&cue),
            (None, _) => {}
        }
    }

    fn live_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| session.state() != State::Destroyed)
    }

    /// The present by the session's clock, and the time that a rewind by `length` gets to.
    fn span(&self, length: Duration) -> Result<(Duration, Duration)> {
        let history = self.history.as_ref().filter(|history| !history.is_empty());
        let history = history.ok_or_else(|| Error::other("there is nothing to rewind"))?;
        let since_end = || history.end + (self.now() - history.ended_at);
        let now = self.session.as_ref().map_or_else(since_end, Session::now);
        Ok((now, now.saturating_sub(length).max(history.horizon())))
    }

    /// Puts a session from a file on this kind of phone, and says how that is then fitted.
    fn fit(&self, app: usize, session: &mut Session) -> Fitting {
        let mut fitting = self.fitting.clone();
        fitting.begin(&*self.apps[app]);
        fitting.go_on_with(session.env.services.device());
        if *session.env.services.device() != fitting.device() {
            session.obey(&Cue::Device(fitting.device().into()));
        }
        fitting
    }

    /// An app's stores as they now are. The storage is then open for its suite.
    fn claim_stores(&mut self, app: usize) -> Result<RecordStores> {
        self.commit();
        if let Some(session) = &self.session {
            return Ok(session.env.services.stores.clone());
        }
        let opened = self.open_stores(app).map_err(Error::other)?;
        opened.set_aside.into_iter().for_each(|place| self.notify(Notice::Damaged { app, place }));
        Ok(self.services_for(opened.stores))
    }

    fn services_for(&self, stores: Stores) -> RecordStores {
        Environment::new(self.setup.clone(), stores).services.stores
    }

    /// Has the storage go back with a session, and returns the stores that it then holds.
    fn roll_back(&mut self, from: &RecordStores, to: &Stores) -> RecordStores {
        let deletions = from.names().map(|name| Change::Delete(name.into()));
        let changes: Vec<_> = deletions.chain(to.to_changes()).collect();
        // They are built afresh, since a file may lie about their sizes.
        let mut stores = Stores::default();
        changes.iter().for_each(|change| stores.apply(change.clone()));
        self.unsaved = self.storage.commit(&changes, &stores).is_err();
        self.services_for(stores)
    }

    fn go_to(&mut self, app: usize, mut session: Session, mut stores: RecordStores) {
        if !self.storage.outlasts_the_run() {
            stores = self.roll_back(&stores, session.env.stores());
        }
        session.align(self.now());
        self.keypad = session.keypad.retimed(|time| session.to_uptime(time));
        self.toast = toast_of(&session);
        self.shell.make_way(session.is_in_call);
        self.shell.select(app);
        let are_newer = stores.contents() != session.env.stores();
        let is_refitted = session.env.services.device() != self.device();
        session.env.adopt_stores(&stores);
        (self.session, self.launched) = (Some(session), app);
        if are_newer {
            self.cue(Cue::Stores(stores.clone().into()));
        }
        if is_refitted {
            self.cue(Cue::Device(self.device().clone().into()));
        }
        if self.live_session().is_some_and(|session| session.is_behind_its_stores) {
            self.storage.protect(stores.contents());
        }
        let (at, sounding) = (self.now(), self.sounding());
        self.output.sounds.extend(sounding.into_iter().map(|event| host::Sound { at, event }));
        self.picture.invalidate();
        self.run();
    }
}

fn wrecked() -> Error {
    Error::other("it is damaged")
}
