//! Fitting the phone to each game: what the jar hints at, under what the user has chosen.

use std::num::NonZeroU8;

use candybar_midp::host::{App, Profile, Suite};
use candybar_midp::{Device, Make, Size};
use serde::{Deserialize, Serialize};

/// What the user has chosen for games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// For each game.
    pub remembered: Vec<(Suite, Profile)>,
    /// For every game in this run, over what is remembered.
    pub run: Profile,
    /// Whether the phone keeps its own screen when a game merely hints at another.
    pub keeps_screen: bool,
}

impl Choices {
    fn of(&self, suite: &Suite) -> Profile {
        let found = self.remembered.iter().find(|(known, _)| known == suite);
        found.map(|(_, profile)| profile.clone()).unwrap_or_default()
    }
}

/// One choice in the phone's menu. `None` leaves it to the phone again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Screen(Option<Size>),
    Make(Option<Make>),
    FrameRate(Option<NonZeroU8>),
    Encoding(Option<String>),
}

impl Setting {
    /// The four settings of a profile.
    pub fn all_of(profile: Profile) -> [Setting; 4] {
        let Profile { screen, make, frame_rate, encoding } = profile;
        [
            Self::Screen(screen),
            Self::Make(make),
            Self::FrameRate(frame_rate),
            Self::Encoding(encoding),
        ]
    }

    /// The same setting, left to the phone.
    pub fn automatic(&self) -> Setting {
        match self {
            Self::Screen(_) => Self::Screen(None),
            Self::Make(_) => Self::Make(None),
            Self::FrameRate(_) => Self::FrameRate(None),
            Self::Encoding(_) => Self::Encoding(None),
        }
    }

    fn store(self, profile: &mut Profile) {
        match self {
            Self::Screen(screen) => profile.screen = screen,
            Self::Make(make) => profile.make = make,
            Self::FrameRate(rate) => profile.frame_rate = rate,
            Self::Encoding(name) => profile.encoding = name,
        }
    }
}

/// A running game that was made for other phones.
#[derive(Clone)]
struct Game {
    suite: Suite,
    hinted: Profile,
    /// What it runs with. Only the frame rate changes before it restarts.
    in_force: Profile,
}

#[derive(Clone)]
pub struct Fitting {
    /// The phone as it is with no game.
    pub own: Device,
    pub choices: Choices,
    game: Option<Game>,
}

impl Fitting {
    pub fn new(own: Device) -> Self {
        Self { own, choices: Choices::default(), game: None }
    }

    /// Notes that an app starts.
    pub fn begin(&mut self, app: &dyn App) {
        let (suite, in_force) = (app.suite(), Profile::default());
        self.game = app.profile().map(|hinted| Game { suite, hinted, in_force });
        let wanted = self.wanted();
        self.game.iter_mut().for_each(|game| game.in_force = wanted.clone());
    }

    /// Has the game keep what it started with on another device, unless the run's options say
    /// otherwise. One that has no screen of its own follows the phone's.
    pub fn go_on_with(&mut self, device: &Device) {
        let Some(game) = &mut self.game else { return };
        let kept = Profile {
            screen: game.in_force.screen.and(Some(device.screen)),
            make: Some(device.make),
            frame_rate: game.in_force.frame_rate,
            encoding: Some(device.encoding.clone()),
        };
        game.in_force = self.choices.run.clone().or(&kept);
    }

    /// Notes that no game runs, and says whether one did.
    pub fn end(&mut self) -> bool {
        self.game.take().is_some()
    }

    /// The phone as it is to be now.
    pub fn device(&self) -> Device {
        self.game.as_ref().map_or_else(|| self.own.clone(), |game| game.in_force.apply(&self.own))
    }

    /// What the user has chosen for the running game, if that is one that has settings.
    pub fn chosen(&self) -> Option<Profile> {
        Some(self.choices.run.clone().or(&self.choices.of(&self.game.as_ref()?.suite)))
    }

    /// What the running game gets where the user has chosen nothing. No part of it is `None`.
    pub fn automatic(&self) -> Profile {
        let Device { screen, make, frame_rate, encoding, .. } = self.hinted().apply(&self.own);
        let (screen, make, frame_rate) = (Some(screen), Some(make), Some(frame_rate));
        Profile { screen, make, frame_rate, encoding: Some(encoding) }
    }

    /// Takes a choice for the running game, and gives all that is to be remembered for it.
    pub fn choose(&mut self, setting: Setting) -> Option<(Suite, Profile)> {
        let suite = self.game.as_ref()?.suite.clone();
        setting.automatic().store(&mut self.choices.run);
        let mut remembered = self.choices.of(&suite);
        setting.store(&mut remembered);
        self.choices.remembered.retain(|(known, _)| *known != suite);
        self.choices.remembered.push((suite.clone(), remembered.clone()));
        self.game.as_mut()?.in_force.frame_rate = self.wanted().frame_rate;
        Some((suite, remembered))
    }

    /// Whether the running game would get another phone if it started again.
    pub fn awaits_restart(&self) -> bool {
        self.wanted().apply(&self.own) != self.device()
    }

    fn wanted(&self) -> Profile {
        self.chosen().unwrap_or_default().or(&self.hinted())
    }

    /// The game's hints, without those that the phone's own particulars outweigh.
    fn hinted(&self) -> Profile {
        let mut hinted = self.game.as_ref().map(|game| game.hinted.clone()).unwrap_or_default();
        hinted.screen.take_if(|_| self.choices.keeps_screen);
        hinted.make.take_if(|_| !self.own.key_codes.is_empty());
        hinted
    }
}
