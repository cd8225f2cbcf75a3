//! Which command goes on which soft key.

use crate::lcdui::words;
use crate::token::Token;
use crate::{Body, Command, CommandKind, Display, Key, Phrase};

/// What a soft key does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Effect {
    /// Delivers a guest's action.
    Action(Token),
    /// Activates what has the focus.
    Activate,
    DismissAlert,
    OpenOptions,
    /// Chooses the open menu's row.
    Pick,
    CloseMenu,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SoftKey {
    pub label: String,
    pub effect: Effect,
}

/// What the soft keys and Fire do at the moment.
#[derive(Default)]
pub(super) struct SoftKeys {
    pub left: Option<SoftKey>,
    pub fire: Option<SoftKey>,
    pub right: Option<SoftKey>,
    /// The rows of the Options menu.
    pub options: Vec<SoftKey>,
    /// Whether the right key goes back or cancels.
    pub right_retreats: bool,
}

impl SoftKeys {
    pub fn get(&self, key: Key) -> Option<&SoftKey> {
        match key {
            Key::SoftLeft => self.left.as_ref(),
            Key::Fire => self.fire.as_ref(),
            Key::SoftRight => self.right.as_ref(),
            _ => None,
        }
    }
}

impl Display {
    /// The soft keys as the user sees them: those of the open menu, or else the screen's.
    pub(super) fn soft_keys(&self) -> SoftKeys {
        if self.menu.is_none() {
            return self.screen_keys();
        }
        let select = Some(self.built_in(words::SELECT, Effect::Pick));
        let right = Some(self.built_in(words::CANCEL, Effect::CloseMenu));
        SoftKeys {
            left: select.clone(),
            fire: select,
            right,
            options: vec![],
            right_retreats: true,
        }
    }

    /// Places the commands of the current screen and of its focused item.
    pub(super) fn screen_keys(&self) -> SoftKeys {
        let Some(screen) = self.screen() else { return SoftKeys::default() };
        let locale = &self.device().locale;
        let key = |label: &str, command: &Command<Token>| SoftKey {
            label: label.into(),
            effect: Effect::Action(command.action.clone()),
        };
        let soft_key = |command: &&Command<Token>| key(command.label(locale), command);

        let of_item = self.focused_item().map_or(&[][..], |id| &self.items[id].commands);
        let mut commands: Vec<_> = of_item.iter().chain(&screen.commands).collect();
        if matches!(&screen.body, Body::List(list) if list.is_empty()) {
            commands.retain(|command| !command.on_fire);
        }
        let on_fire = commands.iter().copied().find(|command| command.on_fire);
        // Some games add a "Select" of their own to a list, and one on the bar is enough.
        let has_twin = |fire: &Command<Token>| {
            let mut others = commands.iter().filter(|command| !command.on_fire);
            others.any(|other| other.label(locale).eq_ignore_ascii_case(fire.label(locale)))
        };
        if on_fire.is_some_and(|fire| fire.has_usual_label() && has_twin(fire)) {
            commands.retain(|command| !command.on_fire);
        }
        commands.sort_by_key(|command| (command.kind, command.priority));

        let accepts = || match &screen.body {
            Body::CanvasScreen(_) | Body::List(_) => None,
            Body::Alert(_) if commands.len() == 1 => commands.first().copied(),
            _ => commands.iter().copied().find(|command| command.kind == CommandKind::Ok),
        };
        let built_in = match &screen.body {
            Body::Alert(_) if commands.is_empty() => {
                Some(self.built_in(words::OK, Effect::DismissAlert))
            }
            _ => self.activation_label().map(|label| self.built_in(label, Effect::Activate)),
        };
        let fire = built_in.clone().or_else(|| on_fire.or_else(accepts).as_ref().map(soft_key));

        let negative = commands.iter().position(|command| command.kind >= CommandKind::Back);
        let right = negative.or((commands.len() == 2).then_some(1)).map(|at| commands.remove(at));
        let left = match commands.as_slice() {
            [] => built_in,
            [only] => Some(soft_key(only)),
            _ => Some(self.built_in(words::OPTIONS, Effect::OpenOptions)),
        };
        SoftKeys {
            left,
            fire,
            right: right.as_ref().map(soft_key),
            options: commands
                .iter()
                .map(|command| key(command.menu_label(locale), command))
                .collect(),
            right_retreats: right
                .is_some_and(|right| matches!(right.kind, CommandKind::Back | CommandKind::Cancel)),
        }
    }

    pub(crate) fn back_key(&self) -> Option<Key> {
        let keys = self.soft_keys();
        let left = keys.left.map(|left| left.effect);
        if keys.right_retreats {
            Some(Key::SoftRight)
        } else {
            matches!(left, Some(Effect::OpenOptions | Effect::DismissAlert))
                .then_some(Key::SoftLeft)
        }
    }

    fn built_in(&self, label: Phrase, effect: Effect) -> SoftKey {
        SoftKey { label: self.device().locale.say(label).into(), effect }
    }
}
