//! Building the screen for each of the shell's views.

use candybar_midp::{
    Alert, AlertKind, CanvasId, CanvasScreen, Command, CommandKind, Context, Element, FontSize,
    Key, List, Locale, Phrase, ScreenId,
};

use super::{Action, Facts, Notice, Order, Shell, View, call, travel, words};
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

pub(super) type Rows = Vec<(Element, Action)>;
/// A screen that is on the display, and the commands that it is to have.
pub(super) type Built = (ScreenId, Vec<Command<Action>>);

impl Shell {
    pub(super) fn show(&mut self, view: Option<View>, facts: &Facts) {
        self.remember_row();
        if let Some(canvas) = self.call_screen.take() {
            self.env.services.stop_ticks(canvas);
        }
        self.rows = None;
        self.env.set_foreground(view.is_some());
        if let Some(view) = &view {
            let (screen, commands) = self.build(view, facts);
            Context::new(&mut self.env.services).set_commands(screen, commands);
        }
        self.shown = view;
    }

    fn build(&mut self, view: &View, facts: &Facts) -> Built {
        let locale = &self.env.services.device().locale.clone();
        let command = |label, kind, action| Command::new(locale.say(label), kind, action);
        let yes_or_no = |order| {
            let yes = command(words::YES, CommandKind::Ok, Action::BackAnd(order));
            vec![yes, command(words::NO, CommandKind::Cancel, Action::Back)]
        };
        let question = |text: String| Alert::new(AlertKind::Question, text);
        let (name, preferences) = (facts.running.map_or("", |(name, _)| name), facts.preferences);
        match view {
            View::Launcher => self.launcher(facts),
            &View::Travel(page) => self.travel(page, facts),
            View::GameSettings => self.game_settings(facts),
            &View::GameSetting(index) => self.game_setting(index, facts),
            View::AskRestart => {
                let restart = Action::LeaveAnd(Box::new(Action::Do(Order::Restart)));
                let yes = command(words::YES, CommandKind::Ok, restart);
                let no = command(words::NO, CommandKind::Cancel, Action::Back);
                (self.alert(question(locale.fill(words::ASK_RESTART, name))), vec![yes, no])
            }
            View::Files => self.files(facts),
            &View::File(file) => self.file(file, facts),
            View::Menu => (self.list(words::MENU, menu(facts, locale), self.menu_row), choose()),
            View::Keys => {
                let rows = self.keys(preferences, locale);
                (self.list(words::KEYS, rows, 0), vec![Command::back(Action::Back).on_fire()])
            }
            View::Skins => {
                let skins = preferences
                    .skins
                    .iter()
                    .map(|skin| (skin.clone(), Request::Skin(skin.clone())));
                (
                    self.options(words::SKIN, skins, Request::Skin(preferences.skin.clone())),
                    choose(),
                )
            }
            View::Zooms => {
                let zooms = (1..=Preferences::MAX_ZOOM)
                    .map(|zoom| (format!("{zoom}x"), Request::Zoom(zoom)));
                (self.options(words::ZOOM, zooms, Request::Zoom(preferences.zoom)), choose())
            }
            View::Languages => {
                let request = |(name, tag): (&str, &str)| {
                    (name.into(), Request::Locale(tag.parse().unwrap_or_default()))
                };
                let current = request(language(locale)).1;
                (
                    self.options(words::LANGUAGE, LANGUAGES.into_iter().map(request), current),
                    choose(),
                )
            }
            View::Call if self.call.answered => (
                self.call_screen(),
                vec![command(words::END_CALL, CommandKind::Back, Action::Back).on_fire()],
            ),
            View::Call => {
                let answer = command(words::ANSWER, CommandKind::Ok, Action::Answer).on_fire();
                (
                    self.call_screen(),
                    vec![answer, command(words::REJECT, CommandKind::Back, Action::Back)],
                )
            }
            View::Dormant => {
                let resume = command(words::RESUME, CommandKind::Ok, Action::Do(Order::Resume));
                let close = Action::Open(View::AskClose { unconditional: false });
                let alert = Alert::new(AlertKind::Info, locale.fill(words::IS_PAUSED, name));
                (self.alert(alert), vec![resume, command(words::CLOSE, CommandKind::Exit, close)])
            }
            &View::AskClose { unconditional } => {
                let text = locale
                    .fill(if unconditional { words::ASK_FORCE } else { words::ASK_CLOSE }, name);
                (self.alert(question(text)), yes_or_no(Order::Close { unconditional }))
            }
            View::AskSwitchOff => {
                let alert = question(locale.say(words::ASK_SWITCH_OFF).into());
                (self.alert(alert), yes_or_no(Order::Ask(Request::SwitchOff)))
            }
            View::Notice(notice @ Notice::NotSaved { .. }) => {
                let retry = command(words::RETRY, CommandKind::Ok, Action::BackAnd(Order::Save));
                (
                    self.alert(notice.alert(facts.apps, locale)),
                    vec![retry, command(words::IGNORE, CommandKind::Cancel, Action::Back)],
                )
            }
            View::Notice(notice) => {
                (self.alert(notice.alert(facts.apps, locale)), vec![Command::ok(Action::Back)])
            }
        }
    }

    pub(super) fn alert(&mut self, alert: Alert) -> ScreenId {
        let display = &mut self.env.services.display;
        // The stack says what follows an alert, so the screen before it isn't kept.
        display.current().into_iter().for_each(|screen| display.remove(screen));
        display.show("", alert).into()
    }

    pub(super) fn list(&mut self, title: Phrase, rows: Rows, highlighted: usize) -> ScreenId {
        self.titled_list(self.env.services.say(title), rows, highlighted)
    }

    pub(super) fn titled_list(&mut self, title: &str, rows: Rows, highlighted: usize) -> ScreenId {
        let (elements, actions): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let mut list = List::implicit(elements);
        // A row that has gone leaves the first one highlighted.
        list.set_selected(highlighted, true).ok();
        let id = self.env.services.display.show(title, list);
        self.rows = Some((id, actions));
        id.into()
    }

    /// A list of the values that a setting can have.
    fn options(
        &mut self,
        title: Phrase,
        options: impl Iterator<Item = (String, Request)>,
        current: Request,
    ) -> ScreenId {
        let options: Vec<_> = options.collect();
        let highlighted = options.iter().position(|(_, request)| *request == current).unwrap_or(0);
        let row = |(name, request): (String, Request)| {
            (name.into(), Action::BackAnd(Order::Ask(request)))
        };
        self.list(title, options.into_iter().map(row).collect(), highlighted)
    }

    fn keys(&self, preferences: &Preferences, locale: &Locale) -> Rows {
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
        [(words::KEYPAD, "0-9 * #".into())].into_iter().chain(buttons).map(row).collect()
    }

    fn call_screen(&mut self) -> ScreenId {
        let canvas = self.env.services.display.show("", CanvasScreen::new());
        self.call_screen = Some(canvas);
        self.env.services.start_ticks(canvas, call::TICK);
        self.sound_call(canvas);
        canvas.into()
    }

    /// Rings and redraws for the second that begins.
    pub(super) fn sound_call(&mut self, canvas: CanvasId) {
        let services = &mut self.env.services;
        services.display.repaint(canvas);
        if let Some(ring) = self.call.ring() {
            services.media.play_tones(&ring);
        }
        if !self.call.is_ticking() {
            services.stop_ticks(canvas);
        }
    }
}

/// The commands of a list to choose from.
pub(super) fn choose() -> Vec<Command<Action>> {
    vec![Command::select(Action::Row), Command::back(Action::Back)]
}

pub(super) fn shortcuts(preferences: &Preferences, button: Button) -> impl Iterator<Item = &str> {
    let of_button = preferences.shortcuts.iter().filter(move |(known, _)| *known == button);
    of_button.map(|(_, name)| name.as_str())
}

fn language(locale: &Locale) -> (&'static str, &'static str) {
    LANGUAGES[usize::from(locale.is_chinese())]
}

/// The rows of the green key's menu.
fn menu(facts: &Facts, locale: &Locale) -> Rows {
    let preferences = facts.preferences;
    let row = |name: Phrase, note: &str, action| {
        (Element::from(locale.say(name)).with_note(note), action)
    };
    let shortcut = |button| shortcuts(preferences, button).next().unwrap_or_default();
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
