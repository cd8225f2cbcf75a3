//! The running game's settings, as pages of the green key's menu.

use std::num::NonZeroU8;

use candybar_midp::{Device, Element, Locale, Make, Phrase};

use super::parts::{Built, choose};
use super::{Action, Facts, Order, Shell, View, words};
use crate::fitting::Setting;

const FRAME_RATES: [u8; 8] = [5, 10, 15, 20, 25, 30, 45, 60];
const ENCODINGS: [&str; 8] =
    ["ISO-8859-1", "UTF-8", "windows-1250", "windows-1251", "GBK", "Big5", "Shift_JIS", "EUC-KR"];

impl Shell {
    /// The list of settings, with the value that each has.
    pub(super) fn game_settings(&mut self, facts: &Facts) -> Built {
        let locale = &self.env.services.device().locale;
        let chosen = facts.fitting.chosen().unwrap_or_default();
        let settings = Setting::all_of(chosen.or(&facts.fitting.automatic()));
        let row = |(index, setting): (usize, &Setting)| {
            let element = Element::from(locale.say(title(setting)));
            (element.with_note(value(setting, locale)), Action::Open(View::GameSetting(index)))
        };
        let rows = settings.iter().enumerate().map(row).collect();
        (self.list(words::GAME_SETTINGS, rows, self.setting_row), choose())
    }

    /// The values for the setting at this index.
    pub(super) fn game_setting(&mut self, index: usize, facts: &Facts) -> Built {
        self.setting_row = index;
        let locale = &self.env.services.device().locale;
        let chosen = &Setting::all_of(facts.fitting.chosen().unwrap_or_default())[index];
        let automatic = &Setting::all_of(facts.fitting.automatic())[index];
        let mut options = vec![chosen.automatic()];
        options.extend(usual_values(chosen));
        // The command line and the file take any value.
        if !options.contains(chosen) {
            options.insert(1, chosen.clone());
        }
        let highlighted = options.iter().position(|option| option == chosen).unwrap_or(0);
        let row = |option: Setting| {
            let note =
                if option == option.automatic() { value(automatic, locale) } else { "".into() };
            let element = Element::from(value(&option, locale)).with_note(note);
            (element, Action::BackAnd(Order::Choose(option)))
        };
        let rows = options.into_iter().map(row).collect();
        (self.list(title(chosen), rows, highlighted), choose())
    }
}

fn title(setting: &Setting) -> Phrase {
    match setting {
        Setting::Screen(_) => words::SCREEN,
        Setting::Make(_) => words::MAKE,
        Setting::FrameRate(_) => words::FRAME_RATE,
        Setting::Encoding(_) => words::ENCODING,
    }
}

fn value(setting: &Setting, locale: &Locale) -> String {
    match setting {
        Setting::Screen(Some(size)) => size.to_string(),
        Setting::Make(Some(Make::Standard)) => locale.say(words::STANDARD).into(),
        Setting::Make(Some(make)) => make.to_string(),
        Setting::FrameRate(Some(rate)) => rate.to_string(),
        Setting::Encoding(Some(name)) => name.clone(),
        _ => locale.say(words::AUTOMATIC).into(),
    }
}

fn usual_values(setting: &Setting) -> Vec<Setting> {
    match setting {
        Setting::Screen(_) => {
            Device::COMMON_SCREENS.map(|size| Setting::Screen(Some(size.into()))).into()
        }
        Setting::Make(_) => Make::ALL.map(|make| Setting::Make(Some(make))).into(),
        Setting::FrameRate(_) => {
            FRAME_RATES.map(|rate| Setting::FrameRate(NonZeroU8::new(rate))).into()
        }
        Setting::Encoding(_) => ENCODINGS.map(|name| Setting::Encoding(Some(name.into()))).into(),
    }
}
