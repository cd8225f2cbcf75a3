//! Recording a run, and running a script that may be a recording.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use candybar_midp::host::Setup;
use candybar_phone::Preferences;
use candybar_phone::script::{ScriptError, Stage};
use candybar_skins::Skin;

use super::Driver;
use crate::cli::Options;
use crate::recording::{Launch, Part, Plan, Preamble, Recorder};
use crate::terminal::{self, Status};

/// A driver, alone or behind a window.
pub trait Venue: Stage {
    fn driver(&mut self) -> &mut Driver;
}

impl Venue for Driver {
    fn driver(&mut self) -> &mut Driver {
        self
    }
}

impl Driver {
    /// Takes what a script's preamble says of the driver's own settings.
    pub(super) fn prepare(&mut self, preamble: &Preamble, options: &Options) -> Result<()> {
        self.adopt(preamble.menu.applied_to(&self.preferences)?);
        // The recorded menu may say that the sound is on.
        self.speaker.take_if(|_| preamble.is_recording && options.mute);
        Ok(())
    }

    /// Records the run, which is about to begin.
    pub fn record(&mut self, path: &Path, launch: &Launch) -> Result<()> {
        let (setup, preferences) = (self.phone.open_journal(), self.preferences.clone());
        self.recorder = Some(Recorder::create(path, launch, setup, preferences)?);
        Ok(())
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Writes what the phone has to record. If that ends the recording early, the phone says so.
    pub(super) fn keep_recording(&mut self) -> Result<()> {
        let Some(mut recorder) = self.recorder.take() else { return Ok(()) };
        recorder.write(self.phone.take_journal())?;
        if !recorder.has_ended {
            self.recorder = Some(recorder);
        } else if self.ending.is_none() {
            self.phone.report_end_of_recording();
        }
        Ok(())
    }

    /// Takes the settings that a script gives. One of the user's own skins leaves the look as it is.
    fn adopt(&mut self, preferences: Preferences) {
        let skin = (preferences.skin != self.preferences.skin).then_some(&preferences.skin);
        if let Some(skin) = skin.and_then(|name| Skin::built_in(name)) {
            self.skin = skin;
        }
        self.preferences = preferences.clone();
        self.phone.set_preferences(preferences);
    }
}

impl Preamble {
    pub(super) fn apply(&self, mut setup: Setup) -> Result<Setup> {
        if self.is_recording {
            setup = Setup::default();
        }
        setup.properties.extend(self.properties.clone());
        Ok(Setup {
            device: self.device.applied_to(&setup.device)?,
            clock: self.clock.unwrap_or(setup.clock),
            seed: self.seed.unwrap_or(setup.seed),
            properties: setup.properties,
        })
    }
}

impl Plan {
    pub fn run(&self, venue: &mut dyn Venue) -> Result<Status> {
        let mut end = None;
        if self.parts.iter().any(|part| matches!(part, Part::Steps(script) if script.rewinds())) {
            venue.phone().keep_history();
        }
        for part in &self.parts {
            let driver = venue.driver();
            match part {
                Part::Steps(script) => {
                    if let Err(error) = script.run(venue) {
                        // What the MIDlet had to say comes first.
                        let _ = venue.wait(Duration::ZERO);
                        return Ok(self.report(error, end));
                    }
                }
                Part::Device(fields) => {
                    let device = fields.applied_to(driver.phone.own_device())?;
                    driver.phone.set_device(device);
                }
                Part::Menu(fields) => driver.adopt(fields.applied_to(&driver.preferences)?),
                Part::Remark(text) => driver.phone.set_remark(text.clone()),
                &Part::End(line) => {
                    let _ = venue.wait(Duration::ZERO);
                    (venue.driver().is_replaying, end) = (false, Some(line));
                }
            }
        }
        let _ = venue.wait(Duration::ZERO);
        venue.driver().is_replaying = false;
        Ok(Status::Success)
    }

    fn report(&self, error: ScriptError, end: Option<usize>) -> Status {
        terminal::say(format!("{}:{error}", self.name));
        if error.is_unmet_expectation && end == Some(error.line - 1) {
            terminal::say("the replay ends on a different frame than the recording did");
        }
        if error.is_unmet_expectation { Status::Failed } else { Status::Unusable }
    }
}
