//! The screens for save states, rewind and speed.

use std::time::Duration;

use candybar_midp::{
    Alert, Color, Command, CommandKind, DateTime, Device, Element, FontSize, Image, Phrase, Size,
};

use super::parts::{Built, Rows, choose, shortcut};
use super::{Action, Facts, Order, Shell, View, words};
use crate::{Button, Card, Page, Request, Slot, Speed, Travel, reduced};

const REWIND_SECONDS: [u64; 5] = [2, 5, 15, 30, 60];

fn ask(travel: Travel) -> Action {
    Action::Do(Order::Ask(Request::Travel(travel)))
}

fn open(page: Page) -> Action {
    Action::Open(View::Travel(page))
}

/// The rows that the green key's menu has while a MIDlet runs.
pub(super) fn menu_rows(facts: &Facts, say: impl Fn(Phrase) -> &'static str) -> Rows {
    let shortcut = |button| shortcut(facts.preferences, button).to_owned();
    let rows = [
        (words::SAVE_STATE, shortcut(Button::Save), ask(Travel::Show(Page::Save))),
        (words::LOAD_STATE, shortcut(Button::Load), ask(Travel::Show(Page::Load))),
        (words::REWIND, shortcut(Button::Rewind), open(Page::Rewind)),
        (words::SPEED, facts.preferences.speed.to_string(), open(Page::Speed)),
    ];
    let row = |(name, note, action)| (Element::from(say(name)).with_note(note), action);
    rows.into_iter().filter(|_| facts.running.is_some()).map(row).collect()
}

impl Shell {
    pub(super) fn travel(&mut self, page: Page, facts: &Facts) -> Built {
        let device = &self.env.services.device().clone();
        let (title, (rows, highlighted)) = match page {
            Page::Save => (words::SAVE_STATE, slots(facts, device, true)),
            Page::Load => (words::LOAD_STATE, slots(facts, device, false)),
            Page::Speed => (words::SPEED, speeds(facts, device)),
            Page::Backups => {
                let row = |(index, &time)| (when(time, device).into(), ask(Travel::Restore(index)));
                (words::BACKUPS, (facts.album.backups.iter().enumerate().map(row).collect(), 0))
            }
            Page::Rewind => {
                let row = |seconds| {
                    let rewind = Travel::Rewind(Duration::from_secs(seconds));
                    (device.locale.fill(words::SECONDS, seconds).into(), ask(rewind))
                };
                (words::REWIND, (REWIND_SECONDS.map(row).into(), 0))
            }
            Page::Continue(app) => return self.offer(app, facts, device),
        };
        (self.list(title, rows, highlighted), choose())
    }

    fn offer(&mut self, app: usize, facts: &Facts, device: &Device) -> Built {
        let card = facts.album.slots.first().and_then(|(_, card)| card.as_ref());
        let time = card.map(|card| when(card.time, device)).unwrap_or_default();
        let mut alert = Alert::new(None, device.locale.fill(words::ASK_CONTINUE, time));
        let room = device.screen.height - 7 * device.font(FontSize::Medium).height();
        let picture = card.and_then(|card| card.picture.as_ref()).filter(|_| room >= 32);
        alert.image = picture.and_then(|picture| thumbnail(picture, room * 4 / 5));
        let command = |label, kind, continues| {
            let answer = Order::Ask(Request::Travel(Travel::Answer { app, continues }));
            Command::new(device.locale.say(label), kind, Action::BackAnd(answer))
        };
        let commands = vec![
            command(words::CONTINUE, CommandKind::Ok, true).on_fire(),
            command(words::RESTART, CommandKind::Cancel, false),
        ];
        let screen = self.alert(alert);
        let title = facts.apps.get(app).map_or("", |app| app.title(&device.locale));
        self.env.services.display.screen_mut(screen).title = title.into();
        (screen, commands)
    }
}

/// The slots to save to or to load from, and which is in use.
fn slots(facts: &Facts, device: &Device, saves: bool) -> (Rows, usize) {
    let (album, locale) = (facts.album, &device.locale);
    let side = 2 * device.font(FontSize::Medium).height();
    let is_listed = |(slot, card): &&(Slot, Option<Card>)| {
        matches!(slot, Slot::Numbered(_)) || (!saves && card.is_some())
    };
    let listed = || album.slots.iter().filter(is_listed);
    let row = |&(slot, ref card): &(Slot, Option<Card>)| {
        let name = match slot {
            Slot::Numbered(number) => locale.fill(words::SLOT, number),
            Slot::BeforeLoad => locale.say(words::UNDO_LOAD).into(),
            Slot::Closed => locale.say(words::LAST_CLOSED).into(),
        };
        let detail = match card {
            Some(Card { picture: Some(_), time }) => when(*time, device),
            Some(_) => locale.say(words::SPOILED).into(),
            None => locale.say(words::EMPTY).into(),
        };
        let blank = Image::filled(device.screen, Color::rgb(0xE4E7EC)).ok();
        let picture = card.as_ref().and_then(|card| card.picture.clone()).or(blank);
        let picture = picture.and_then(|picture| thumbnail(&picture, side));
        let travel = if saves { Travel::Save(Some(slot)) } else { Travel::Load(Some(slot)) };
        (Element::new(format!("{name}\n{detail}"), picture), ask(travel))
    };
    let mut rows: Rows = listed().map(row).collect();
    if !saves && !album.backups.is_empty() {
        rows.push((locale.say(words::BACKUPS).into(), open(Page::Backups)));
    }
    (rows, listed().position(|&(slot, _)| Some(slot) == album.current).unwrap_or(0))
}

/// The speeds, and which is in use.
fn speeds(facts: &Facts, device: &Device) -> (Rows, usize) {
    let say = |phrase| device.locale.say(phrase).to_owned();
    let speed = |speed: Speed, button| (speed.to_string(), button, Travel::Speed(speed));
    let choices = [
        (say(words::PAUSE), Some(Button::Pause), Travel::Speed(Speed::Paused)),
        (say(words::NEXT_FRAME), Some(Button::Step), Travel::Step),
        speed(Speed::Quarter, None),
        speed(Speed::Half, Some(Button::Slow)),
        speed(Speed::Normal, None),
        speed(Speed::Double, None),
        speed(Speed::Quadruple, Some(Button::FastForward)),
    ];
    let current = choices.iter().position(|it| it.2 == Travel::Speed(facts.preferences.speed));
    let row = |(name, button, travel): (String, Option<Button>, Travel)| {
        let note = button.map_or("", |button| shortcut(facts.preferences, button));
        let element = Element::from(name).with_note(note);
        (element, Action::LeaveAnd(Box::new(ask(travel))))
    };
    (choices.map(row).into(), current.unwrap_or(0))
}

/// A date and a time, without the year on a narrow screen.
fn when(DateTime { year, month, day, hour, minute }: DateTime, device: &Device) -> String {
    let year = if device.screen.width < 170 { String::new() } else { format!("{year}-") };
    format!("{year}{month:02}-{day:02} {hour:02}:{minute:02}")
}

/// A framed copy whose longer side is `side`.
fn thumbnail(picture: &Image, side: i32) -> Option<Image> {
    let mut small = reduced(picture, picture.shrunk(side).size())?;
    let Size { width, height } = small.size();
    let mut g = small.graphics();
    g.set_color(0x5A6270);
    let (right, bottom) = (width - 1, height - 1);
    for edge in [(0, 0, width, 1), (0, bottom, width, 1), (0, 0, 1, height), (right, 0, 1, height)]
    {
        g.fill_rect(edge);
    }
    Some(small)
}
