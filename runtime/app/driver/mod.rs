//! A phone joined to the host's files, terminal and speaker. By itself it is the headless run; the
//! window adds keys, pixels and the wall clock.

mod captures;
mod games;
mod replay;
mod requests;
mod travel;

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use candybar_midp::host::{App, Setup, Sound, SoundEvent};
use candybar_midp::{Clock, Device, Locale, Size};
use candybar_phone::script::Stage;
use candybar_phone::{Phone, Preferences, Speed, Storage, Trouble};
use candybar_skins::Skin;

use self::captures::Captures;
pub use self::replay::Venue;
use self::travel::Traveller;
use crate::cli::Options;
use crate::folders::Folders;
use crate::games::{Browser, Installed};
use crate::keymap::Keymap;
use crate::monitor::Monitor;
use crate::recording::{Preamble, RecordedStorage, Recorder};
use crate::saves::DiskStorage;
use crate::settings::Settings;
use crate::sound::{Speaker, WavFile};
use crate::terminal::{self, Status};
use crate::{files, signals, skins, slots};

/// A headless run deals with output and signals at least this often, in virtual time.
const SLICE: Duration = Duration::from_secs(1);

pub struct Driver {
    pub phone: Phone,
    pub skin: Skin,
    pub keymap: Keymap,
    pub preferences: Preferences,
    pub traveller: Traveller,
    pub monitor: Option<Monitor>,
    /// The size that `--screen` gives, whatever the skin.
    screen: Option<Size>,
    /// None if the run is to read and keep nothing.
    folders: Option<Folders>,
    /// The installed games, until they are in the launcher.
    unlisted: Option<Installed>,
    browser: Browser,
    speaker: Option<Speaker>,
    wav: Option<WavFile>,
    captures: Captures,
    recorder: Option<Recorder>,
    /// Whether a recording is running, whose steps stand for the user and for the driver's answers.
    pub is_replaying: bool,
    /// Why the run is to end, once it is.
    ending: Option<Result<()>>,
}

impl Driver {
    pub fn new(
        apps: Vec<Box<dyn App>>,
        options: &Options,
        preamble: &Preamble,
        folders: Option<Folders>,
    ) -> Result<Self> {
        let settings = Settings::load(folders.as_ref().map(Folders::settings).as_deref())?;
        let (name, place) = match (&options.skin, settings.skin) {
            (Some(name), _) => (name.clone(), None),
            (None, Some((name, place))) => (name, Some(place)),
            (None, None) => (skins::DEFAULT.into(), None),
        };
        let skin = skins::load(&name, folders.as_ref());
        let skin = if let Some(place) = place { skin.context(place)? } else { skin? };
        let preferences = Preferences {
            skins: skins::names(folders.as_ref()),
            skin: name,
            zoom: options.zoom.unwrap_or(settings.zoom),
            sound: settings.sound && !options.mute,
            is_filming: false,
            speed: Speed::Normal,
            shortcuts: settings.keymap.shortcuts(),
            games: games::choices(options, &skin, folders.as_ref())?,
        };

        let of_user = || settings.locale.or_else(|| sys_locale::get_locale()?.parse().ok());
        let locale =
            options.locale.clone().or_else(|| if options.headless { None } else { of_user() });
        let clock = if options.headless { Clock::default() } else { wall_clock() };
        let is_repeatable = options.headless || options.script.is_some();
        let setup = Setup {
            device: device(&skin, options.screen, locale.unwrap_or_default()),
            clock,
            seed: options.seed.unwrap_or(if is_repeatable {
                0
            } else {
                clock.current_time_millis() as u64
            }),
            properties: options.properties.iter().cloned().collect(),
        };
        let storage: Box<dyn Storage> = match &folders {
            Some(folders) => Box::new(DiskStorage::new(folders.saves())),
            None => Box::new(RecordedStorage::new(preamble)),
        };
        let mut phone = Phone::new(preamble.apply(setup)?, apps, storage);
        let mut driver = Self {
            recorder: None,
            is_replaying: preamble.is_recording,
            captures: Captures::start(options, &mut phone)?,
            phone,
            skin,
            keymap: settings.keymap,
            preferences,
            monitor: options.monitor.then(Monitor::default),
            traveller: Traveller::default(),
            screen: options.screen,
            folders,
            unlisted: None,
            browser: Browser::default(),
            speaker: (!options.headless).then(Speaker::default),
            wav: options.wav.as_deref().map(WavFile::create).transpose()?,
            ending: None,
        };
        driver.prepare(preamble, options).map(|()| driver)
    }

    /// Deals with the phone's output. It breaks once the run is to end.
    pub fn flush(&mut self) -> ControlFlow<()> {
        let result = self.deliver();
        if result.is_err() || signals::has_come() {
            self.end(result);
        }
        if self.ending.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Has the run end, for this reason unless it has a worse one.
    pub fn end(&mut self, reason: Result<()>) {
        self.ending = Some(self.ending.take().unwrap_or(Ok(())).and(reason));
    }

    /// Runs until the MIDlet exits, or for a `length` of time, or else until nothing more can happen.
    pub fn run_out(&mut self, length: Option<Duration>) {
        while self.phone.running().is_some() {
            let next = [self.phone.next_deadline(), length].into_iter().flatten().min();
            let Some(next) = next.filter(|_| Some(self.phone.now()) != length) else { return };
            if self.wait(next.saturating_sub(self.phone.now())).is_break() {
                return;
            }
        }
    }

    /// Destroys the MIDlet, so that it saves, and completes the run's files.
    pub fn finish(mut self) -> Result<Status> {
        self.unlisted = None;
        self.end(Ok(()));
        self.phone.close_journal(None);
        let filmed = self.finish_films();
        if let Err(error) = self.save_place() {
            self.end(Err(error));
        }
        self.phone.close();
        let _ = self.flush();
        filmed.and(self.captures.finish())?;
        self.wav.take().map(|wav| wav.finish(self.phone.now())).transpose()?;
        self.ending.transpose()?;
        Ok(match self.phone.trouble() {
            None => Status::Success,
            Some(Trouble::Died) => Status::Failed,
            Some(Trouble::NotLaunched | Trouble::NotSaved) => Status::Unusable,
        })
    }

    fn deliver(&mut self) -> Result<()> {
        loop {
            self.keep_recording()?;
            let output = self.phone.take_output();
            self.drain_trace();
            output.printed.iter().try_for_each(terminal::print).context("can't print")?;
            output.messages.iter().for_each(terminal::say);
            output.sounds.into_iter().try_for_each(|sound| self.play(sound))?;
            if output.requests.is_empty() || self.is_replaying {
                self.list_games();
                self.film()?;
                return self.wav.as_mut().map_or(Ok(()), |wav| wav.write_until(self.phone.now()));
            }
            output.requests.into_iter().for_each(|request| self.serve(request));
        }
    }

    fn play(&mut self, sound: Sound) -> Result<()> {
        // Players fall silent while the phone's menu is open, so none is sounding when this changes.
        let is_on = self.preferences.sound && !self.traveller.is_out_of_step;
        let is_wanted = is_on || !matches!(sound.event, SoundEvent::Play { .. });
        if let Some(speaker) = self.speaker.as_mut().filter(|_| is_wanted) {
            speaker.send(sound.event.clone());
        }
        self.wav.as_mut().map_or(Ok(()), |wav| wav.add(sound))
    }
}

impl Stage for Driver {
    fn phone(&mut self) -> &mut Phone {
        &mut self.phone
    }

    fn wait(&mut self, length: Duration) -> ControlFlow<()> {
        let end = self.phone.now().saturating_add(length);
        loop {
            // What was asked for takes effect before any time passes.
            self.flush()?;
            let next = match self.captures.is_attentive() {
                true => self.phone.next_change(),
                false => self.phone.next_deadline().map(|due| due.max(self.phone.now() + SLICE)),
            };
            let next = next.map_or(end, |next| next.min(end));
            self.phone.advance_to(next);
            if next == end {
                return self.flush();
            }
        }
    }

    fn print(&mut self, line: &str) {
        if let Err(error) = terminal::print(line).context("can't print") {
            self.end(Err(error));
        }
    }

    fn write(&mut self, file: &str, contents: &[u8]) -> io::Result<()> {
        files::write(file.as_ref(), contents)
    }

    fn read(&mut self, file: &str) -> io::Result<Vec<u8>> {
        slots::read(file.as_ref())
    }
}

fn device(skin: &Skin, screen: Option<Size>, locale: Locale) -> Device {
    Device { screen: screen.unwrap_or(skin.device().screen), locale, ..skin.device().clone() }
}

fn wall_clock() -> Clock {
    let now = jiff::Timestamp::now();
    Clock::new(now.as_millisecond(), jiff::tz::TimeZone::system().to_offset(now).seconds())
}
