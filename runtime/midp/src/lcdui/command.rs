//! Commands: the choices on the soft keys and in the Options menu.

use serde::{Deserialize, Serialize};

use super::words;
use crate::Locale;
use crate::token::Token;

/// What a command is for, which decides where it goes. The order here is the order in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CommandKind {
    /// Acts on what has the focus.
    Item,
    /// Accepts the screen's contents.
    Ok,
    /// Acts on the screen as a whole.
    Screen,
    /// Explains.
    Help,
    /// Returns to the previous screen.
    Back,
    /// Rejects the screen's contents.
    Cancel,
    /// Stops what is going on.
    Stop,
    /// Leaves the MIDlet.
    Exit,
}

/// A choice that delivers an action of type `A`.
///
/// The first `Back`, `Cancel`, `Stop` or `Exit` command takes the right soft key. One other takes
/// the left; several share an Options menu there, ordered by kind and then by priority.
///
/// ```
/// # use candybar_midp::{Command, CommandKind};
/// enum Action { Pause, Restart, Exit }
///
/// let commands = [
///     Command::new("Pause", CommandKind::Screen, Action::Pause).on_fire(),
///     Command::new("Restart", CommandKind::Screen, Action::Restart).priority(2),
///     Command::exit(Action::Exit),
/// ];
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command<A> {
    label: String,
    long_label: Option<String>,
    pub(super) kind: CommandKind,
    pub(super) priority: i32,
    pub(super) on_fire: bool,
    pub(crate) action: A,
}

impl<A> Command<A> {
    /// A command of priority 1. With an empty label, it has its kind's usual one.
    pub fn new(label: impl Into<String>, kind: CommandKind, action: A) -> Self {
        Self { label: label.into(), long_label: None, kind, priority: 1, on_fire: false, action }
    }

    /// "OK" in the user's language. Fire chooses it unless that has another job, as on a list.
    pub fn ok(action: A) -> Self {
        Self::new("", CommandKind::Ok, action)
    }

    /// "Select" in the user's language, on Fire: the command of an implicit list or a button.
    pub fn select(action: A) -> Self {
        Self::new("", CommandKind::Item, action).on_fire()
    }

    /// "Back" in the user's language.
    pub fn back(action: A) -> Self {
        Self::new("", CommandKind::Back, action)
    }

    /// "Cancel" in the user's language.
    pub fn cancel(action: A) -> Self {
        Self::new("", CommandKind::Cancel, action)
    }

    /// "Exit" in the user's language.
    pub fn exit(action: A) -> Self {
        Self::new("", CommandKind::Exit, action)
    }

    /// Sets the priority. Lower numbers come first.
    pub fn priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Sets the label for the Options menu, which has more room than a soft key.
    pub fn long_label(self, label: impl Into<String>) -> Self {
        Self { long_label: Some(label.into()), ..self }
    }

    /// Puts it on Fire and 5 as well, with its label between those of the soft keys.
    pub fn on_fire(self) -> Self {
        Self { on_fire: true, ..self }
    }

    pub(super) fn has_usual_label(&self) -> bool {
        self.label.is_empty()
    }

    pub(super) fn label(&self, locale: &Locale) -> &str {
        if !self.has_usual_label() {
            return &self.label;
        }
        locale.say(match self.kind {
            CommandKind::Item | CommandKind::Screen => words::SELECT,
            CommandKind::Ok => words::OK,
            CommandKind::Help => words::HELP,
            CommandKind::Back => words::BACK,
            CommandKind::Cancel => words::CANCEL,
            CommandKind::Stop => words::STOP,
            CommandKind::Exit => words::EXIT,
        })
    }

    pub(super) fn menu_label(&self, locale: &Locale) -> &str {
        self.long_label.as_deref().unwrap_or_else(|| self.label(locale))
    }
}

impl<A: Serialize> Command<A> {
    pub(crate) fn encoded(self) -> Command<Token> {
        let Self { label, long_label, kind, priority, on_fire, action } = self;
        Command { label, long_label, kind, priority, on_fire, action: Token::new(&action) }
    }
}
