//! The display: every screen and item of a MIDlet, and which screen shows.
//!
//! `interact` routes input, `softkeys` places commands, `settle` works out what follows from a
//! change, `surfaces` tracks what a guest paints, and `render` draws the result.

mod alerts;
mod bars;
mod custom_items;
mod effects;
mod focus;
mod forms;
mod index;
mod interact;
mod menu;
mod render;
mod route;
mod settle;
mod softkeys;
mod surfaces;

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::effects::Effects;
pub use self::index::CommandHolder;
use self::menu::Menu;
pub use self::route::Route;
use self::surfaces::Surfaces;
use crate::id::Table;
use crate::lcdui::event::{DisplayEvent, Surface};
use crate::lcdui::theme::{ANIMATION_MILLIS, Theme};
use crate::token::Token;
use crate::{Alert, Body, Clock, Command, Device, Id, Item, ItemId, Rect, Screen, ScreenId, Size};

/// A MIDlet's screens and items. The display owns them, and the MIDlet indexes it by their ids.
///
/// ```
/// # use candybar_midp::{host::*, *};
/// # let mut cx = Environment::new(Setup::default(), Stores::default()).services;
/// let form = cx.display.add("Settings", Form::new());
/// let volume = cx.display.append(form, "Volume", Gauge::interactive(0..=10, 5));
/// cx.display.set_current(form);
///
/// cx.display[volume].set_value(7);
/// cx.display.screen_mut(form).title = "Sound".into();
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Display {
    device: Device,
    clock: Clock,
    screens: Table<Screen>,
    items: Table<Item>,
    current: Option<ScreenId>,
    /// The animation step at which it became current.
    current_since: i64,
    /// The screen that follows the current alert, and when the alert times out.
    after_alert: Option<ScreenId>,
    alert_due: Option<Duration>,
    menu: Option<Menu>,
    /// The item that had the focus, or else the screen, when the display last settled.
    visited: Option<CommandHolder>,
    surfaces: Surfaces,
    events: VecDeque<DisplayEvent>,
    foreground: bool,
    /// Screens that were current, and may be due for removal.
    replaced: Vec<ScreenId>,
    effects: Effects,
    /// Whether anything has changed since the display last settled.
    unsettled: bool,
    #[serde(skip)]
    revision: u64,
}

impl Display {
    pub(crate) fn new(device: Device, clock: Clock) -> Self {
        Self {
            device,
            clock,
            screens: Table::default(),
            items: Table::default(),
            current: None,
            current_since: 0,
            after_alert: None,
            alert_due: None,
            menu: None,
            visited: None,
            surfaces: Surfaces::default(),
            events: VecDeque::new(),
            foreground: false,
            replaced: Vec::new(),
            effects: Effects::default(),
            unsettled: false,
            revision: 0,
        }
    }

    /// The kind of phone.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Adds a screen, which stays until it is [removed](Self::remove).
    pub fn add<S: Into<Body>>(&mut self, title: impl Into<String>, screen: S) -> Id<S> {
        let (title, body) = (title.into(), screen.into());
        let screen = Screen { title, ticker: None, commands: Vec::new(), body, transient: false };
        self.screens.insert(screen).cast()
    }

    /// Adds a screen and makes it current. It is removed, with its items, once another has replaced
    /// it and its last events are handled; an alert that returns to it doesn't count.
    pub fn show<S: Into<Body>>(&mut self, title: impl Into<String>, screen: S) -> Id<S> {
        let id = self.add(title, screen);
        self.screens[id.cast()].transient = true;
        self.set_current(id.cast::<Screen>());
        id
    }

    /// Removes a screen and its items. The MIDlet hears no more of them, not even `hide_notify`.
    pub fn remove(&mut self, screen: impl Into<ScreenId>) {
        let id = screen.into();
        self.after_alert.take_if(|next| *next == id);
        if self.current == Some(id) {
            self.switch_to(None);
        }
        self.surfaces.forget(Surface::Screen(id.cast()));
        if let Some(Body::Form(form)) = self.screens.remove(id).map(|screen| screen.body) {
            form.items().iter().for_each(|&item| self.discard_item(item));
        }
    }

    /// Whether a screen has not been removed yet.
    pub fn contains(&self, screen: impl Into<ScreenId>) -> bool {
        self.screens.get(screen.into()).is_some()
    }

    /// The screen that shows while the MIDlet is in the foreground.
    pub fn current(&self) -> Option<ScreenId> {
        self.current
    }

    /// Makes a screen current. An alert returns to the screen that was current before it.
    pub fn set_current(&mut self, screen: impl Into<ScreenId>) {
        let id = screen.into();
        if self.current == Some(id) {
            return;
        }
        let is_alert = match &mut self.screens[id].body {
            Body::Alert(alert) => {
                alert.rewind();
                true
            }
            _ => false,
        };
        let underneath = if self.alert().is_some() { self.after_alert } else { self.current };
        self.replaced.extend(self.after_alert);
        self.after_alert = underneath.filter(|_| is_alert);
        self.switch_to(Some(id));
    }

    /// Makes an alert current, and has `next` follow it.
    pub fn set_current_then(&mut self, alert: Id<Alert>, next: impl Into<ScreenId>) {
        self.set_current(next);
        self.set_current(alert);
    }

    /// Whether the user can see a screen.
    pub fn is_shown(&self, screen: impl Into<ScreenId>) -> bool {
        self.is_unobscured() && self.current == Some(screen.into())
    }

    /// A screen's title and ticker, to change them.
    pub fn screen_mut(&mut self, screen: impl Into<ScreenId>) -> &mut Screen {
        &mut self[screen.into()]
    }

    /// An item's label and layout, to change them.
    pub fn item_mut(&mut self, item: impl Into<ItemId>) -> &mut Item {
        &mut self[item.into()]
    }

    /// The room for a screen's contents.
    pub fn size(&self, screen: impl Into<ScreenId>) -> Size {
        self.screens[screen.into()].areas(&self.theme()).content.size()
    }

    /// Asks for a canvas or a custom item to be painted once the queued events are handled.
    pub fn repaint(&mut self, surface: impl Into<Surface>) {
        self.repaint_area(surface, Rect::new(0, 0, i32::MAX, i32::MAX));
    }

    /// The same for a part of it.
    pub fn repaint_area(&mut self, surface: impl Into<Surface>, area: impl Into<Rect>) {
        self.surfaces.invalidate(surface.into(), area.into());
    }

    /// Asks for every canvas and custom item that shows to be painted.
    pub fn repaint_all(&mut self) {
        self.surfaces.invalidate_all();
    }

    fn switch_to(&mut self, screen: Option<ScreenId>) {
        self.replaced.extend(self.current);
        (self.current, self.menu, self.alert_due) = (screen, None, None);
        self.current_since = self.theme().phase();
        self.touch();
    }

    pub(crate) fn commands_mut(&mut self, holder: CommandHolder) -> &mut Vec<Command<Token>> {
        match holder {
            CommandHolder::Screen(id) => &mut self[id].commands,
            CommandHolder::Item(id) => &mut self[id].commands,
        }
    }

    pub(crate) fn set_foreground(&mut self, foreground: bool) {
        (self.foreground, self.alert_due) = (foreground, None);
        self.touch();
    }

    pub(crate) fn set_device(&mut self, device: Device) {
        self.device = device;
        self.surfaces.forget_sizes();
        self.revise();
    }

    fn is_foreground(&self) -> bool {
        self.foreground
    }

    fn is_unobscured(&self) -> bool {
        self.foreground && self.menu.is_none()
    }

    fn screen(&self) -> Option<&Screen> {
        self.current.map(|id| &self.screens[id])
    }

    fn theme(&self) -> Theme {
        Theme::new(&self.device, self.clock)
    }

    fn now(&self) -> Duration {
        self.clock.uptime()
    }

    /// Notes that the picture has changed, and that what follows from the state may have.
    fn touch(&mut self) {
        self.unsettled = true;
        self.redraw();
    }

    /// The same, when commands or the elements of a choice may have changed too.
    fn revise(&mut self) {
        if let Some(menu) = &mut self.menu {
            menu.is_stale = true;
        }
        self.touch();
    }

    fn redraw(&mut self) {
        self.revision += 1;
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.alert_due
    }

    pub(crate) fn next_animation(&self) -> Option<Duration> {
        let has_effect = self.effects.any_at(self.now());
        let next_step = Duration::from_millis((self.theme().phase() as u64 + 1) * ANIMATION_MILLIS);
        (self.foreground && (has_effect || self.is_animated())).then_some(next_step)
    }

    pub(crate) fn advance(&mut self, clock: Clock) {
        if self.is_animated() {
            self.redraw();
        }
        self.clock = clock;
        if self.alert_due.take_if(|due| *due <= clock.uptime()).is_some() {
            self.time_out_alert();
        }
    }
}
