//! The green key's menu, and its pages for the driver's settings.

use candybar_midp::{Command, Element, FontSize, Key, Locale, Phrase};

use super::parts::{Built, Rows, choose, shortcut, shortcuts};
use super::{Action, Facts, Order, Shell, View, travel, words};
use crate::{Button, Preferences, Request};

const LANGUAGES: [(&str, &str); 2] = [("English", "en-US"), ("简体中文", "zh-CN")];

/// The rows of the page of keys.
const BUTTONS: [(Phrase, Button); 20] = [
    (words::UP, Button::Key(Key::Up)),
    (words::DOWN, Button::Key(Key::Down)),
    (words::LEFT, Button::Key(Key::Left)),
    (words::RIGHT, Button::Key(Key::Right)),
    (words::FIRE, Button::Key(Key::Fire)),
    (words::SOFT_LEFT, Button::Key(Key::SoftLeft)),
    (words::SOFT_RIGHT, Button::Key(Key::SoftRight)),
    (words::BACK, Button::Back),
    (words::CLEAR, Button::Key(Key::Clear)),
    (words::GREEN, Button::Key(Key::Green)),
    (words::RED, Button::Key(Key::Red)),
    (words::INCOMING_CALL, Button::Call),
    (words::SCREENSHOT, Button::Screenshot),
    (words::SAVE_STATE, Button::Save),
    (words::LOAD_STATE, Button::Load),
    (words::REWIND, Button::Rewind),
    (words::FAST_FORWARD, Button::FastForward),
    (words::SLOW_MOTION, Button::Slow),
    (words::PAUSE, Button::Pause),
    (words::NEXT_FRAME, Button::Step),
];

impl Shell {
    pub(super) fn menu(&mut self, facts: &Facts, locale: &Locale) -> Built {
        (self.list(words::MENU, rows(facts, locale), self.menu_row), choose())
    }

    pub(super) fn keys(&mut self, preferences: &Preferences, locale: &Locale) -> Built {
        let device = self.env.services.device();
        let has_room_for_notes = device.screen.width >= 15 * device.font(FontSize::Medium).height();
        let row = |(name, keys): (Phrase, String)| {
            let name = locale.say(name);
            let element = match has_room_for_notes {
                true => Element::from(name).with_note(keys),
                false => format!("{name}: {keys}").into(),
            };
            (element, Action::Back)
        };
        let buttons = BUTTONS.map(|(name, button)| {
            (name, shortcuts(preferences, button).collect::<Vec<_>>().join(", "))
        });
        let rows =
            [(words::KEYPAD, "0-9 * #".into())].into_iter().chain(buttons).map(row).collect();
        (self.list(words::KEYS, rows, 0), vec![Command::back(Action::Back).on_fire()])
    }

    pub(super) fn skins(&mut self, preferences: &Preferences) -> Built {
        let skins =
            preferences.skins.iter().map(|skin| (skin.clone(), Request::Skin(skin.clone())));
        self.options(words::SKIN, skins, Request::Skin(preferences.skin.clone()))
    }

    pub(super) fn zooms(&mut self, preferences: &Preferences) -> Built {
        let zooms =
            (1..=Preferences::MAX_ZOOM).map(|zoom| (format!("{zoom}x"), Request::Zoom(zoom)));
        self.options(words::ZOOM, zooms, Request::Zoom(preferences.zoom))
    }

    pub(super) fn languages(&mut self, locale: &Locale) -> Built {
        let request = |(name, tag): (&str, &str)| {
            (name.into(), Request::Locale(tag.parse().unwrap_or_default()))
        };
        let current = request(language(locale)).1;
        self.options(words::LANGUAGE, LANGUAGES.into_iter().map(request), current)
    }

    /// A list of the values that a setting can have.
    fn options(
        &mut self,
        title: Phrase,
        options: impl Iterator<Item = (String, Request)>,
        current: Request,
    ) -> Built {
        let options: Vec<_> = options.collect();
        let highlighted = options.iter().position(|(_, request)| *request == current).unwrap_or(0);
        let row = |(name, request): (String, Request)| {
            (name.into(), Action::BackAnd(Order::Ask(request)))
        };
        (self.list(title, options.into_iter().map(row).collect(), highlighted), choose())
    }
}

fn language(locale: &Locale) -> (&'static str, &'static str) {
    LANGUAGES[usize::from(locale.is_chinese())]
}

/// The rows of the green key's menu.
fn rows(facts: &Facts, locale: &Locale) -> Rows {
    let preferences = facts.preferences;
    let row = |name: Phrase, note: &str, action| {
        (Element::from(locale.say(name)).with_note(note), action)
    };
    let shortcut = |button| shortcut(preferences, button);
    let ask = |request| Action::Do(Order::Ask(request));
    let leave_and = |action| Action::LeaveAnd(Box::new(action));
    let sound = locale.say(if preferences.sound { words::ON } else { words::OFF });
    let gif = if preferences.is_filming { words::STOP_GIF } else { words::START_GIF };
    let mut rows = vec![
        row(words::KEYS, "", Action::Open(View::Keys)),
        row(words::INCOMING_CALL, shortcut(Button::Call), leave_and(Action::Open(View::Call))),
        row(words::SCREENSHOT, shortcut(Button::Screenshot), leave_and(ask(Request::Screenshot))),
        row(gif, "", leave_and(ask(Request::Gif))),
        row(words::SOUND, sound, ask(Request::Sound(!preferences.sound))),
        row(words::SKIN, &preferences.skin, Action::Open(View::Skins)),
        row(words::ZOOM, &format!("{}x", preferences.zoom), Action::Open(View::Zooms)),
        row(words::LANGUAGE, language(locale).0, Action::Open(View::Languages)),
    ];
    rows.extend(travel::menu_rows(facts, |phrase| locale.say(phrase)));
    rows.push(row(words::OPEN_FILE, "", ask(Request::Browse)));
    if facts.fitting.chosen().is_some() {
        rows.insert(0, row(words::GAME_SETTINGS, "", Action::Open(View::GameSettings)));
    }
    rows.extend(facts.running.map(|(name, _)| {
        let element = Element::from(locale.fill(words::CLOSE_APP, name));
        let close = Action::Do(Order::Close { unconditional: false });
        (element.with_note(shortcut(Button::Key(Key::Red))), leave_and(close))
    }));
    rows.push(row(words::SWITCH_OFF, "", Action::Open(View::AskSwitchOff)));
    rows
}
