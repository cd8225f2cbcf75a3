//! News that the phone has for its user.

use candybar_midp::host::App;
use candybar_midp::{Alert, AlertKind, Locale};
use serde::{Deserialize, Serialize};

use super::words;

/// `app` is the MIDlet's index among the phone's apps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Died {
        app: usize,
        cause: String,
    },
    AlreadyRunning {
        app: usize,
    },
    Unreadable {
        app: usize,
        cause: String,
    },
    Damaged {
        app: usize,
        place: String,
    },
    NotSaved {
        app: usize,
        cause: String,
    },
    /// The file browser could not open the file or folder with this name.
    Unopened {
        name: String,
        cause: String,
    },
    /// The driver could not do what was asked, for this reason.
    Failed(String),
}

impl Notice {
    pub fn text(&self, apps: &[Box<dyn App>], locale: &Locale) -> String {
        let about = |phrase, app: &usize| {
            locale.fill(phrase, apps.get(*app).map_or("", |app| app.title(locale)))
        };
        let explained = |phrase, app, detail: &str| format!("{}\n{detail}", about(phrase, app));
        match self {
            Self::Died { app, cause } => explained(words::DIED, app, cause),
            Self::AlreadyRunning { app } => about(words::ALREADY_RUNNING, app),
            Self::Unreadable { app, cause } => explained(words::UNREADABLE, app, cause),
            Self::Damaged { app, place } => explained(words::DAMAGED, app, place),
            Self::NotSaved { app, cause } => explained(words::COULD_NOT_SAVE, app, cause),
            Self::Unopened { name, cause } => {
                format!("{}\n{cause}", locale.fill(words::CANNOT_OPEN, name))
            }
            Self::Failed(cause) => cause.clone(),
        }
    }

    pub(super) fn alert(&self, apps: &[Box<dyn App>], locale: &Locale) -> Alert {
        let text = self.text(apps, locale);
        match self {
            Self::AlreadyRunning { .. } => Alert::new(AlertKind::Info, text).modal(),
            Self::Damaged { .. } => Alert::new(AlertKind::Warning, text).modal(),
            _ => Alert::new(AlertKind::Error, text).modal(),
        }
    }
}
