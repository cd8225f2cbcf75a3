//! News that the phone has for its user.

use candybar_midp::{Alert, AlertKind, Locale};
use serde::{Deserialize, Serialize};

use super::words;

/// `name` is always the MIDlet's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Died {
        name: String,
        cause: String,
    },
    AlreadyRunning {
        name: String,
    },
    Unreadable {
        name: String,
        cause: String,
    },
    Damaged {
        name: String,
        place: String,
    },
    NotSaved {
        name: String,
        cause: String,
    },
    /// The driver could not do what was asked, for this reason.
    Failed(String),
}

impl Notice {
    pub fn text(&self, locale: &Locale) -> String {
        let explained =
            |phrase, name: &str, detail: &str| format!("{}\n{detail}", locale.fill(phrase, name));
        match self {
            Self::Died { name, cause } => explained(words::DIED, name, cause),
            Self::AlreadyRunning { name } => locale.fill(words::ALREADY_RUNNING, name),
            Self::Unreadable { name, cause } => explained(words::UNREADABLE, name, cause),
            Self::Damaged { name, place } => explained(words::DAMAGED, name, place),
            Self::NotSaved { name, cause } => explained(words::COULD_NOT_SAVE, name, cause),
            Self::Failed(cause) => cause.clone(),
        }
    }

    pub(super) fn alert(&self, locale: &Locale) -> Alert {
        let text = self.text(locale);
        match self {
            Self::AlreadyRunning { .. } => Alert::new(AlertKind::Info, text).modal(),
            Self::Damaged { .. } => Alert::new(AlertKind::Warning, text).modal(),
            _ => Alert::new(AlertKind::Error, text).modal(),
        }
    }
}
