//! The phone: inputs and time go in, and it shares them between the MIDlet and its own screens.

mod device;
mod input;
mod inspect;
mod journal;
mod output;
mod states;
mod suites;
mod time;
mod travel;
mod turn;

use std::time::Duration;

use candybar_midp::host::{App, Environment, Setup};
use candybar_midp::{Locale, State};

use self::inspect::Watch;
pub use self::journal::Entry;
use self::journal::Journal;
use crate::fitting::Fitting;
use crate::history::History;
use crate::keypad::Keypad;
use crate::picture::{self, Picture};
use crate::session::{Cue, Session};
use crate::shelf::Shelf;
use crate::shell::{Notice, Shell, words};
use crate::{Album, Folder, Output, Preferences, Storage, Trouble};

/// How long a passing remark shows.
const TOAST: Duration = Duration::from_millis(2500);

/// A phone with some apps, of which one at a time runs.
///
/// What it does depends on its setup, its storage and its inputs with their times, and not on how
/// often [`advance_to`](Self::advance_to) is called.
pub struct Phone {
    /// Its clock is the phone's.
    setup: Setup,
    keypad: Keypad,
    shell: Shell,
    session: Option<Session>,
    focused: bool,
    /// A passing remark, and when it goes.
    toast: Option<(String, Duration)>,
    apps: Shelf,
    /// The index of the app that runs, or that was last asked for.
    launched: usize,
    /// None unless it is to be kept.
    history: Option<History>,
    fitting: Fitting,
    picture: Picture,
    storage: Box<dyn Storage>,
    preferences: Preferences,
    /// What the file browser shows.
    folder: Folder,
    /// What the pages of save states show.
    album: Album,
    /// Whether the driver is asked before a jar is launched.
    asks_to_open: bool,
    output: Output,
    /// Whether the session has changes that the storage would not take.
    unsaved: bool,
    trouble: Option<Trouble>,
    watch: Watch,
    journal: Journal,
}

impl Phone {
    /// A phone that shows its launcher.
    pub fn new(setup: Setup, apps: Vec<Box<dyn App>>, storage: Box<dyn Storage>) -> Self {
        let mut phone = Self {
            fitting: Fitting::new(setup.device.clone()),
            shell: Shell::new(setup.clone()),
            setup,
            keypad: Keypad::default(),
            session: None,
            focused: true,
            toast: None,
            apps: Shelf::new(apps),
            launched: 0,
            history: None,
            picture: Picture::default(),
            storage,
            preferences: Preferences::default(),
            folder: Folder::default(),
            album: Album::default(),
            asks_to_open: false,
            output: Output::default(),
            unsaved: false,
            trouble: None,
            watch: Watch::default(),
            journal: Journal::default(),
        };
        phone.run();
        phone
    }

    /// Destroys the running MIDlet, if there is one, and launches the app at this index.
    pub fn launch(&mut self, app: usize) {
        self.close();
        self.construct(app);
        self.run();
    }

    /// Destroys the running MIDlet unconditionally, and commits what it saves.
    pub fn close(&mut self) {
        if self.session.is_some() {
            self.cue(Cue::Destroy { unconditional: true });
            self.run();
            self.end_session();
            self.run();
        }
    }

    /// The MIDlet's state, which is Destroyed when none is running.
    pub fn state(&self) -> State {
        self.session.as_ref().map_or(State::Destroyed, Session::state)
    }

    /// The name of the running MIDlet.
    pub fn running(&self) -> Option<&str> {
        self.session.as_ref().map(|session| session.name.as_str())
    }

    /// What the running MIDlet is called in the phone's language.
    pub fn title(&self) -> Option<&str> {
        self.running().map(|_| self.apps[self.launched].title(&self.device().locale))
    }

    /// The worst that has gone wrong so far.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Tells the phone's menu what the driver's settings are.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.enter(|| Entry::Preferences(preferences.clone()));
        // What the user has chosen in the menu since is newer than an unchanged copy.
        if preferences.games != self.preferences.games {
            self.fitting.choices = preferences.games.clone();
        }
        self.preferences = preferences;
        self.shell.invalidate();
        self.run();
    }

    /// Says for a moment that a file was saved, and where if there is room. The MIDlet runs on.
    pub fn report_saved(&mut self, place: &str) {
        self.output.messages.push(Locale::default().fill(words::SAVED_AS, place));
        let (device, locale) = (self.device(), &self.device().locale);
        let whole = Some(locale.fill(words::SAVED_AS, place));
        let whole = whole.filter(|text| picture::leaves_room(device, text));
        self.set_remark(Some(whole.unwrap_or_else(|| locale.say(words::SAVED).into())));
    }

    /// Says why a [`Request`](crate::Request) failed.
    pub fn report_failure(&mut self, cause: String) {
        self.close_journal(Some("the phone could not do what was asked"));
        self.notify(Notice::Failed(cause));
        self.run();
    }

    /// The session, if its screen shows.
    fn shown(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| !self.shell.is_showing())
    }

    /// Asks something of the display that shows.
    fn ask_front<T>(&self, question: impl FnOnce(&Environment) -> T) -> Option<T> {
        match self.shown() {
            Some(session) => session.ask(question),
            None => Some(question(&self.shell.env)),
        }
    }
}

/// A session's last remark and the uptime when that goes, unless it has gone.
fn toast_of(session: &Session) -> Option<(String, Duration)> {
    let (text, until) =
        session.remark.clone().map(|(text, at)| (text, at.saturating_add(TOAST)))?;
    (session.now() < until).then(|| (text, session.to_uptime(until)))
}
