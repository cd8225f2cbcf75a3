//! The phone: inputs and time go in, and it shares them between the MIDlet and its own screens.

mod device;
mod inspect;
mod journal;
mod states;
mod suites;
mod travel;
mod turn;

use std::collections::BTreeSet;
use std::time::Duration;

use candybar_midp::host::{self, App, Environment, KeyPhase, Route, Setup, Topic};
use candybar_midp::{Clock, Image, Key, Locale, State};

use self::inspect::Watch;
pub use self::journal::Entry;
use self::journal::Journal;
use crate::fitting::Fitting;
use crate::history::History;
use crate::keypad::Keypad;
use crate::picture::{self, Picture, Scene};
use crate::session::{Cue, Session};
use crate::shelf::Shelf;
use crate::shell::{Notice, Shell, words};
use crate::{Album, Folder, Input, Output, Preferences, Speed, Storage, Trouble};

/// How long a passing remark shows.
const TOAST: Duration = Duration::from_millis(2500);

/// No sound MIDlet needs so many turns in so short a time.
const FRENZY: (usize, Duration) = (10_000, Duration::from_millis(20));

/// All of a phone's state.
struct Root {
    /// Its clock is the phone's.
    setup: Setup,
    keypad: Keypad,
    shell: Shell,
    session: Option<Session>,
    focused: bool,
    /// A passing remark, and when it goes.
    toast: Option<(String, Duration)>,
}

/// A phone with some apps, of which one at a time runs.
///
/// What it does depends on its setup, its storage and its inputs with their times, and not on how
/// often [`advance_to`](Self::advance_to) is called.
pub struct Phone {
    root: Root,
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
        let (shell, keypad) = (Shell::new(setup.clone()), Keypad::default());
        let mut phone = Self {
            fitting: Fitting::new(setup.device.clone()),
            root: Root { setup, keypad, shell, session: None, focused: true, toast: None },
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
        if self.root.session.is_some() {
            self.cue(Cue::Destroy { unconditional: true });
            self.run();
            self.end_session();
            self.run();
        }
    }

    /// Takes an input at the current time.
    pub fn input(&mut self, input: Input) {
        self.enter(|| Entry::Input(input));
        self.take_input(input);
    }

    fn take_input(&mut self, input: Input) {
        let now = self.now();
        self.watch.trace.note(now, Topic::Keys, || input.to_string());
        match input {
            Input::KeyDown(key) if self.root.keypad.press(key, now) => match key {
                Key::Green => self.root.shell.green_key(),
                Key::Red => self.root.shell.red_key(),
                _ => self.send(host::Input::Key(KeyPhase::Pressed, key)),
            },
            Input::KeyUp(key) if self.root.keypad.release(key) => {
                self.send(host::Input::Key(KeyPhase::Released, key));
            }
            Input::KeyDown(_) | Input::KeyUp(_) => {}
            Input::Pointer(phase, at) => self.send(host::Input::Pointer(phase, at)),
            Input::Text(character) => self.send(host::Input::Text(character)),
            Input::Call(arrives) => self.root.shell.set_call(arrives),
            Input::Collect => self.cue(Cue::Collect),
            Input::Focus(focused) => {
                // Without the focus, the window would never hear of these keys coming up.
                for key in self.root.keypad.held().into_iter().filter(|_| !focused) {
                    self.take_input(Input::KeyUp(key));
                }
                self.root.focused = focused;
            }
        }
        self.run();
    }

    /// Lets time pass until the phone has been on for `uptime`.
    pub fn advance_to(&mut self, uptime: Duration) {
        let (mut turns, mut since) = (0, self.now());
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= uptime) {
            (turns, since) =
                if deadline > since + FRENZY.1 { (0, deadline) } else { (turns + 1, since) };
            if let Some(session) = self.root.session.as_ref().filter(|_| turns > FRENZY.0) {
                session.wreck();
            }
            self.set_time(deadline);
            if let Some(key) = self.root.keypad.repeat(deadline) {
                self.send(host::Input::Key(KeyPhase::Repeated, key));
            }
            self.run();
        }
        self.set_time(uptime);
    }

    /// How long the phone has been on.
    pub fn now(&self) -> Duration {
        self.root.setup.clock.uptime()
    }

    /// The date and time.
    pub fn clock(&self) -> Clock {
        self.root.setup.clock
    }

    /// When something next happens with no input. With none, nothing more can.
    pub fn next_deadline(&self) -> Option<Duration> {
        let Root { keypad, shell, session, .. } = &self.root;
        let of_session = session.as_ref().and_then(|it| Some(it.to_uptime(it.next_deadline()?)));
        [keypad.next_repeat(), shell.env.next_deadline(), of_session].into_iter().flatten().min()
    }

    /// When the phone may next look different with no input.
    pub fn next_change(&self) -> Option<Duration> {
        let fade = self.root.keypad.next_fade(self.now());
        let toast = self.root.toast.as_ref().map(|&(_, until)| until);
        let animation = self.ask_front(Environment::next_animation).flatten();
        let animation = animation.map(|time| self.shown().map_or(time, |it| it.to_uptime(time)));
        [animation, self.next_deadline(), fade, toast].into_iter().flatten().min()
    }

    /// The screen, once every store change behind it is committed.
    pub fn frame(&mut self) -> &Image {
        self.commit();
        while self.draw().is_none() {
            self.run();
        }
        self.picture.image()
    }

    /// Brings the picture up to date, unless the MIDlet's screen is beyond drawing.
    fn draw(&mut self) -> Option<()> {
        let Root { shell, session, focused, toast, .. } = &self.root;
        let guest = session.as_ref().filter(|_| !shell.is_showing());
        let of_guest = guest.is_some();
        let toast = toast.as_ref().map(|(text, _)| text.clone());
        let scene = Scene {
            of_guest,
            toast,
            paused: of_guest && !focused,
            unsaved: of_guest && self.unsaved,
        };
        let update = |env: &Environment| self.picture.update(env, scene);
        match guest {
            Some(session) => session.ask(update),
            None => {
                update(&shell.env);
                Some(())
            }
        }
    }

    /// A number that changes whenever [`frame`](Self::frame) returns a new picture.
    pub fn frame_number(&self) -> u64 {
        self.picture.number()
    }

    /// All else that the phone has made since the last call, once every store change behind it is
    /// committed.
    pub fn take_output(&mut self) -> Output {
        self.commit();
        std::mem::take(&mut self.output)
    }

    /// The MIDlet's state, which is Destroyed when none is running.
    pub fn state(&self) -> State {
        self.root.session.as_ref().map_or(State::Destroyed, Session::state)
    }

    /// The name of the running MIDlet.
    pub fn running(&self) -> Option<&str> {
        self.root.session.as_ref().map(|session| session.name.as_str())
    }

    /// What the running MIDlet is called in the phone's language.
    pub fn title(&self) -> Option<&str> {
        self.running().map(|_| self.apps[self.launched].title(&self.device().locale))
    }

    /// The worst that has gone wrong so far.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// The keys to draw lit.
    pub fn lit_keys(&self) -> BTreeSet<Key> {
        // A glow would last as long as the pause.
        let is_paused = self.preferences.speed == Speed::Paused;
        self.root.keypad.lit(if is_paused { Duration::MAX } else { self.now() })
    }

    /// Whether the phone shakes, and whether its backlight is off for a flash.
    pub fn effects(&self) -> (bool, bool) {
        self.ask_front(Environment::effects).unwrap_or_default()
    }

    /// Whether the window has the focus, as far as the phone has been told.
    pub fn is_focused(&self) -> bool {
        self.root.focused
    }

    /// Whether a call is ringing or going on.
    pub fn is_in_call(&self) -> bool {
        self.root.shell.is_in_call()
    }

    /// Whether typed characters are text at the moment.
    pub fn wants_text(&self) -> bool {
        self.ask_front(Environment::wants_text).unwrap_or_default()
    }

    /// Whether up and down move through a menu, a list or a form, so that a wheel may stand for them.
    pub fn scrolls(&self) -> bool {
        self.ask_front(Environment::scrolls).unwrap_or_default()
    }

    /// The soft key that goes back or cancels, or else the one that opens the Options menu.
    pub fn back_key(&self) -> Option<Key> {
        self.ask_front(Environment::back_key).flatten()
    }

    pub(crate) fn route_to(&self, label: &str) -> Route {
        self.ask_front(|env| env.route_to(label)).unwrap_or(Route::Nowhere)
    }

    /// Tells the phone's menu what the driver's settings are.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.enter(|| Entry::Preferences(preferences.clone()));
        // What the user has chosen in the menu since is newer than an unchanged copy.
        if preferences.games != self.preferences.games {
            self.fitting.choices = preferences.games.clone();
        }
        self.preferences = preferences;
        self.root.shell.invalidate();
        self.run();
    }

    /// The screen as a PNG file, without any word of an earlier screenshot.
    pub fn screenshot(&mut self) -> Vec<u8> {
        self.set_remark(None);
        self.frame().to_png()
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
        self.root.session.as_ref().filter(|_| !self.root.shell.is_showing())
    }

    /// Asks something of the display that shows.
    fn ask_front<T>(&self, question: impl FnOnce(&Environment) -> T) -> Option<T> {
        match self.shown() {
            Some(session) => session.ask(question),
            None => Some(question(&self.root.shell.env)),
        }
    }

    /// Gives input to both displays. The one in the background ignores it.
    fn send(&mut self, input: host::Input) {
        self.root.shell.env.input(input);
        self.cue(Cue::Input(input));
    }

    fn set_time(&mut self, uptime: Duration) {
        let now = uptime.max(self.now());
        let Root { setup, shell, session, toast, .. } = &mut self.root;
        toast.take_if(|(_, until)| *until <= now);
        setup.clock = setup.clock.at(now);
        shell.env.advance_to(now);
        if let Some(session) = session {
            session.advance_to(session.to_own_time(now));
        }
    }
}

/// A session's last remark and the uptime when that goes, unless it has gone.
fn toast_of(session: &Session) -> Option<(String, Duration)> {
    let (text, until) =
        session.remark.clone().map(|(text, at)| (text, at.saturating_add(TOAST)))?;
    (session.now() < until).then(|| (text, session.to_uptime(until)))
}
