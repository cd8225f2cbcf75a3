//! A tour of the guest API, for people who write MIDlets. This file is the MIDlet: it lists the
//! pages, and passes each event to the one that is open. To see how a page is done, open its module.

mod alerts;
mod art;
mod choices;
mod custom;
mod fields;
mod fonts;
mod forms;
mod game;
mod gauges;
mod images;
mod input;
mod lifecycle;
mod lists;
mod records;
mod shapes;
mod sounds;
mod tiles;

use candybar_midp::{
    Body, Canvas, CanvasId, Command, CommandHolder, CommandKind, Context, CustomItem, Element, Id,
    Image, ItemId, List, Midlet, Phrase, Player, PlayerEvent, RecordEvent, Result,
};
use serde::{Deserialize, Serialize};

type Cx<'a> = Context<'a, Action>;

/// Shows a page's screen, and returns what the page has to remember.
type Opener = fn(&mut Cx) -> Result<Page>;

/// Each page's name, and the part of the API that it is about.
const PAGES: &[(&str, &str, Opener)] = &[
    ("Layout", "Form", forms::layout),
    ("Items", "Form", forms::items),
    ("Text fields", "Form", fields::text_fields),
    ("Dates", "Form", fields::dates),
    ("Choices", "Form", choices::open),
    ("Gauges", "Form", gauges::open),
    ("Custom item", "Form", custom::open),
    ("Menu", "List", lists::implicit),
    ("One of", "List", lists::exclusive),
    ("Any of", "List", lists::multiple),
    ("1,000 rows", "List", lists::long),
    ("Ticker", "List", lists::ticker),
    ("Text box", "", fields::text_box),
    ("Alerts", "", alerts::open),
    ("Shapes", "", shapes::open),
    ("Images", "", images::open),
    ("Transforms", "", images::transforms),
    ("Fonts", "", fonts::open),
    ("Keys, touch", "", input::open),
    ("Game", "", game::open),
    ("Sounds", "", sounds::open),
    ("Records", "", records::open),
    ("Lifecycle", "", lifecycle::open),
];

/// Every screen and service of the phone, a page each.
#[derive(Serialize, Deserialize)]
pub struct Gallery {
    contents: Id<List>,
    page: Page,
}

/// The state of the open page.
#[derive(Serialize, Deserialize)]
enum Page {
    /// The display holds all that there is to it.
    Plain,
    Dates(fields::Dates),
    Choices(choices::Choices),
    Gauges(gauges::Gauges),
    Custom(custom::Rating),
    Input(input::Tester),
    Game(Box<game::Garden>),
    Sounds(sounds::Jukebox),
    Records(records::Notes),
    Lifecycle(lifecycle::Log),
}

/// What commands and timers deliver. One that carries an id spares its page from keeping it.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Open,
    Back,
    Exit,
    Say(String),
    Read(fields::Source),
    ShowSelection(Id<List>),
    ShowAlert(Id<List>),
    Dismiss,
    Step,
    Input(input::Request),
    Sound(sounds::Request),
    Record(records::Request),
    Lifecycle(lifecycle::Request),
}

impl Midlet for Gallery {
    const NAME: &str = "Gallery";
    const TITLE: Phrase = Phrase::new(Self::NAME, "功能演示");
    const VENDOR: &str = "Candybar";
    type Action = Action;

    fn icon() -> Option<Image> {
        art::icon().ok()
    }

    fn new(cx: &mut Cx) -> Result<Self> {
        let rows = PAGES.iter().map(|&(name, topic, _)| Element::from(name).with_note(topic));
        // Unlike a page, it is added and not shown: it stays, and so does its highlighted row.
        let title = cx.say(Self::TITLE);
        let contents = cx.display.add(title, List::implicit(rows));
        cx.set_commands(contents, [Command::select(Action::Open), Command::exit(Action::Exit)]);
        cx.display.set_current(contents);
        Ok(Self { contents, page: Page::Plain })
    }

    fn start_app(&mut self, cx: &mut Cx) -> Result<()> {
        if let Page::Lifecycle(log) = &self.page {
            log.note(cx, "start_app");
        }
        Ok(())
    }

    fn pause_app(&mut self, cx: &mut Cx) -> Result<()> {
        if let Page::Lifecycle(log) = &self.page {
            log.note(cx, "pause_app");
        }
        Ok(())
    }

    fn destroy_app(&mut self, cx: &mut Cx, unconditional: bool) -> Result<()> {
        match &self.page {
            Page::Lifecycle(log) if !unconditional => log.consent_to_destroy(cx),
            _ => Ok(()),
        }
    }

    fn command_action(&mut self, cx: &mut Cx, action: Action) -> Result<()> {
        match (action, &mut self.page) {
            (Action::Open, _) => self.open(cx)?,
            (Action::Back, _) => self.close(cx),
            (Action::Exit, _) => cx.notify_destroyed(),
            (Action::Say(text), _) => alerts::say(cx, text),
            (Action::Read(source), _) => fields::read(cx, source),
            (Action::ShowSelection(list), _) => lists::show_selection(cx, list),
            (Action::ShowAlert(list), _) => alerts::show_selected(cx, list),
            (Action::Dismiss, _) => cx.display.dismiss_alert(),
            (Action::Step, Page::Gauges(gauges)) => gauges.step(cx),
            (Action::Input(request), Page::Input(tester)) => tester.obey(cx, request),
            (Action::Sound(request), Page::Sounds(jukebox)) => jukebox.obey(cx, request)?,
            (Action::Record(request), Page::Records(notes)) => notes.obey(cx, request)?,
            (Action::Lifecycle(request), Page::Lifecycle(log)) => log.obey(cx, request),
            // It was queued for a page that has closed since.
            _ => {}
        }
        Ok(())
    }

    fn item_state_changed(&mut self, cx: &mut Cx, item: ItemId) -> Result<()> {
        match &mut self.page {
            Page::Dates(dates) => dates.changed(cx),
            Page::Choices(choices) => choices.changed(cx, item),
            Page::Gauges(gauges) => gauges.changed(cx),
            Page::Custom(rating) => rating.changed(cx),
            Page::Sounds(jukebox) => jukebox.changed(cx, item)?,
            _ => {}
        }
        Ok(())
    }

    fn player_update(&mut self, cx: &mut Cx, _: Id<Player>, event: PlayerEvent) -> Result<()> {
        if let Page::Sounds(jukebox) = &mut self.page {
            jukebox.heard(cx, event);
        }
        Ok(())
    }

    fn record_changed(&mut self, cx: &mut Cx, _store: &str, event: RecordEvent) -> Result<()> {
        match &self.page {
            Page::Records(notes) => notes.changed(cx, event),
            _ => Ok(()),
        }
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<Action>> {
        match &mut self.page {
            Page::Input(tester) => Some(tester),
            Page::Game(garden) => Some(&mut **garden),
            _ => None,
        }
    }

    fn custom_item(&mut self, _: Id<CustomItem>) -> Option<&mut dyn Canvas<Action>> {
        match &mut self.page {
            Page::Custom(rating) => Some(rating),
            _ => None,
        }
    }
}

impl Gallery {
    fn open(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(row) = cx.display[self.contents].selected_index() {
            let (.., open) = PAGES[row];
            self.page = open(cx)?;
        }
        Ok(())
    }

    /// The display frees a page's screen by itself, but players and timers need stopping.
    fn close(&mut self, cx: &mut Cx) {
        match std::mem::replace(&mut self.page, Page::Plain) {
            Page::Game(garden) => garden.close(cx),
            Page::Sounds(jukebox) => jukebox.close(cx),
            _ => {}
        }
        cx.display.set_current(self.contents);
    }
}

/// Shows a page's screen, with a Back command.
fn show<S: Into<Body>>(cx: &mut Cx, title: &str, screen: S) -> Id<S>
where
    Id<S>: Into<CommandHolder>,
{
    let id = cx.display.show(title, screen);
    cx.add_command(id, Command::back(Action::Back));
    id
}

/// A command that acts on the screen as a whole.
fn command(label: &str, action: Action) -> Command<Action> {
    Command::new(label, CommandKind::Screen, action)
}
