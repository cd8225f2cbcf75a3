//! The phone's own screens: the launcher, the green key's menu, calls, questions and notices. They
//! are built from the same services as a MIDlet's.

mod call;
mod game;
mod launcher;
mod menu;
mod notice;
mod parts;
mod screens;
mod travel;
pub mod words;

use std::collections::VecDeque;

use candybar_midp::host::{CanvasEvent, Environment, Event, Lifecycle, Setup, Stores, Surface};
use candybar_midp::{CanvasId, Device, Id, List};
use serde::{Deserialize, Serialize};

use self::call::Call;
pub use self::notice::Notice;
use crate::fitting::{Fitting, Setting};
use crate::shelf::Shelf;
use crate::{Album, Folder, Page, Preferences, Request};

/// What the shell's screens tell of.
pub struct Facts<'a> {
    pub apps: &'a Shelf,
    /// The running MIDlet's title and state.
    pub running: Option<(&'a str, Lifecycle)>,
    pub preferences: &'a Preferences,
    pub folder: &'a Folder,
    pub album: &'a Album,
    pub fitting: &'a Fitting,
}

/// Something that the user has told the phone to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Launch(usize),
    Resume,
    Restart,
    Choose(Setting),
    Close { unconditional: bool },
    Save,
    Ask(Request),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum View {
    Launcher,
    /// In place of a MIDlet that has paused itself.
    Dormant,
    Menu,
    Keys,
    Skins,
    Zooms,
    Languages,
    Travel(Page),
    GameSettings,
    /// The values for the setting at this index.
    GameSetting(usize),
    AskRestart,
    Files,
    /// What to do with the file at this index.
    File(usize),
    Call,
    AskClose {
        unconditional: bool,
    },
    AskSwitchOff,
    Notice(Notice),
}

impl View {
    fn is_of_game(&self) -> bool {
        matches!(self, Self::GameSettings | Self::GameSetting(_) | Self::AskRestart)
    }

    /// Whether it is the green key's menu, or one of the pages under that.
    fn is_of_menu(&self) -> bool {
        use View::*;
        self.is_of_game()
            || matches!(self, Menu | Keys | Skins | Zooms | Languages | Travel(_) | Files | File(_))
    }
}

/// What a command or a row does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Action {
    /// Whatever the highlighted row does.
    Row,
    Open(View),
    Back,
    Answer,
    /// Lists the MIDlets of the suite that this app is in.
    EnterSuite(usize),
    LeaveSuite,
    /// Gives an order and stays.
    Do(Order),
    /// Goes back, then gives an order.
    BackAnd(Order),
    /// Leaves the menu, then does something.
    LeaveAnd(Box<Action>),
}

pub struct Shell {
    pub env: Environment,
    /// The views that the user has opened or the phone has raised. The last one shows.
    stack: Vec<View>,
    /// The view on the display, and whether it is out of date.
    shown: Option<View>,
    stale: bool,
    /// The list on the display, with what each of its rows does.
    rows: Option<(Id<List>, Vec<Action>)>,
    /// The launcher's highlighted app, and whether it lists that app's suite alone.
    launcher_app: usize,
    in_suite: bool,
    /// Whether the launcher has a row for the file browser, and whether that has the highlight.
    browses: bool,
    is_on_browser: bool,
    /// The highlighted rows of the other lists that the user comes back to.
    menu_row: usize,
    files_row: usize,
    setting_row: usize,
    call: Call,
    call_screen: Option<CanvasId>,
    orders: VecDeque<Order>,
}

impl Shell {
    pub fn new(setup: Setup) -> Self {
        Self {
            env: Environment::new(setup, Stores::default()),
            stack: Vec::new(),
            shown: None,
            stale: false,
            rows: None,
            launcher_app: 0,
            in_suite: false,
            browses: false,
            is_on_browser: false,
            menu_row: 0,
            files_row: 0,
            setting_row: 0,
            call: Call::default(),
            call_screen: None,
            orders: VecDeque::new(),
        }
    }

    pub fn is_showing(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether a MIDlet has to wait.
    pub fn interrupts(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn is_in_call(&self) -> bool {
        self.stack.contains(&View::Call)
    }

    pub fn offers_to_save(&self) -> bool {
        self.stack.iter().any(|view| matches!(view, View::Notice(Notice::NotSaved { .. })))
    }

    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    pub fn set_device(&mut self, device: Device) {
        self.env.set_device(device);
        self.invalidate();
    }

    /// Has the launcher highlight an app, among those of its suite if that has several.
    pub fn select(&mut self, app: usize) {
        (self.launcher_app, self.in_suite, self.rows, self.stale) = (app, true, None, true);
        self.is_on_browser = false;
    }

    pub fn offer_browser(&mut self) {
        (self.browses, self.stale) = (true, true);
    }

    /// Opens the file browser, or shows it afresh, with a row highlighted.
    pub fn browse(&mut self, row: usize) {
        self.remember_row();
        (self.files_row, self.rows, self.stale) = (row, None, true);
        self.perform(Action::Open(View::Files));
    }

    pub fn show_page(&mut self, page: Page) {
        self.invalidate();
        self.perform(Action::Open(View::Travel(page)));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.perform(Action::Open(View::Notice(notice)));
    }

    pub fn ask_to_force(&mut self) {
        self.perform(Action::Open(View::AskClose { unconditional: true }));
    }

    pub fn ask_to_restart(&mut self) {
        self.perform(Action::Open(View::AskRestart));
    }

    pub fn set_call(&mut self, arrives: bool) {
        if arrives {
            self.perform(Action::Open(View::Call));
        } else {
            self.stack.retain(|view| *view != View::Call);
        }
    }

    /// Takes away all that is in front of a MIDlet from another moment, or that tells of its end.
    pub fn make_way(&mut self, is_in_call: bool) {
        use Notice::{Damaged, NotSaved};
        self.stack.retain(|view| matches!(view, View::Notice(Damaged { .. } | NotSaved { .. })));
        self.set_call(is_in_call);
        self.invalidate();
    }

    pub fn green_key(&mut self) {
        match self.stack.last() {
            Some(View::Call) => self.perform(Action::Answer),
            _ if self.stack.contains(&View::Menu) => self.leave_menu(),
            _ => {
                (self.menu_row, self.setting_row) = (0, 0);
                self.perform(Action::Open(View::Menu));
            }
        }
    }

    pub fn red_key(&mut self) {
        match self.stack.last() {
            None if self.shown == Some(View::Launcher) => {
                self.perform(Action::Open(View::AskSwitchOff))
            }
            None => self.perform(Action::Open(View::AskClose { unconditional: false })),
            Some(view) if view.is_of_menu() => self.leave_menu(),
            Some(_) => self.perform(Action::Back),
        }
    }

    /// Handles the display's events until one gives an order.
    pub fn next_order(&mut self) -> Option<Order> {
        while self.orders.is_empty() {
            match self.env.next_event()? {
                Event::Action(token) => self.perform(token.action().ok()?),
                Event::Canvas(Surface::Screen(canvas), CanvasEvent::Tick) => {
                    self.call.seconds += 1;
                    self.sound_call(canvas);
                }
                _ => {}
            }
        }
        self.orders.pop_front()
    }

    /// Puts the view that is due on the display, and says whether that changed the display.
    pub fn present(&mut self, facts: &Facts) -> bool {
        if facts.running.is_none() {
            self.stack.retain(|view| !view.is_of_game() && !matches!(view, View::AskClose { .. }));
        }
        let view = self.stack.last().cloned().or(match facts.running {
            None => Some(View::Launcher),
            Some((_, lifecycle)) => lifecycle.is_dormant().then_some(View::Dormant),
        });
        let changes = std::mem::take(&mut self.stale) || view != self.shown;
        if changes {
            self.show(view, facts);
        } else {
            let (call, device) = (self.call, self.env.services.device().clone());
            let painted = self.env.paint(|_, g| {
                call.paint(g, &device);
                Ok(())
            });
            debug_assert!(painted.is_ok(), "painting a call can't fail");
        }
        changes
    }

    /// The highlighted row of the list on the display, and what it does.
    fn highlighted(&self) -> Option<(usize, &Action)> {
        let (list, actions) = self.rows.as_ref()?;
        let row = self.env.services.display[*list].selected_index()?;
        Some((row, actions.get(row)?))
    }

    fn remember_row(&mut self) {
        if let (Some(View::Launcher), Some((_, action))) = (&self.shown, self.highlighted()) {
            self.is_on_browser = *action == Action::Do(Order::Ask(Request::Browse));
        }
        match (&self.shown, self.highlighted()) {
            (_, Some((_, &Action::Do(Order::Launch(app))))) => self.launcher_app = app,
            (_, Some((_, &Action::EnterSuite(app)))) => {
                (self.launcher_app, self.in_suite) = (app, false)
            }
            (Some(View::Menu), Some((row, _))) if self.stack.contains(&View::Menu) => {
                self.menu_row = row
            }
            (Some(View::Files), Some((row, _))) => self.files_row = row,
            _ => {}
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Row => {
                if let Some((_, action)) = self.highlighted() {
                    self.perform(action.clone());
                }
            }
            Action::Open(view) if self.stack.contains(&view) => {}
            Action::Open(view) => {
                if view == View::Call {
                    self.call = Call::default();
                }
                self.stack.push(view);
            }
            Action::Back => drop(self.stack.pop()),
            Action::Answer if self.call.answered => {}
            Action::Answer => (self.call, self.stale) = (Call { answered: true, seconds: 0 }, true),
            Action::EnterSuite(app) => self.select(app),
            Action::LeaveSuite => (self.in_suite, self.stale) = (false, true),
            Action::Do(order) => self.orders.push_back(order),
            Action::BackAnd(order) => {
                // The same view may come straight back, as a failed save does.
                self.invalidate();
                self.stack.pop();
                self.orders.push_back(order);
            }
            Action::LeaveAnd(action) => {
                self.leave_menu();
                self.perform(*action);
            }
        }
    }

    pub fn leave_menu(&mut self) {
        self.stack.retain(|view| !view.is_of_menu());
    }
}
