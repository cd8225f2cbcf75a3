//! Suites that the driver brings to a phone, and the folders that they come from.

use candybar_midp::host::{App, Suite};

use crate::shell::Notice;
use crate::{Folder, Phone};

const BROWSED: &str = "the file browser was opened";

impl Phone {
    /// Puts a suite's MIDlets in the launcher, in place of any other copy of that suite, and returns
    /// the first one's index. The others follow it.
    pub fn add_suite(&mut self, apps: Vec<Box<dyn App>>) -> Option<usize> {
        self.shell.invalidate();
        self.apps.add(apps)
    }

    /// Puts more suites in the launcher, except those that it has, and "Open file" after them.
    pub fn add_missing_suites(&mut self, suites: impl IntoIterator<Item = Vec<Box<dyn App>>>) {
        let present: Vec<Suite> = self.apps.iter().map(|app| app.suite()).collect();
        for apps in suites {
            if apps.first().is_some_and(|app| !present.contains(&app.suite())) {
                self.add_suite(apps);
            }
        }
        self.shell.offer_browser();
        self.run();
    }

    /// Destroys the running MIDlet, if there is one, and lists the MIDlets of the suite that the app
    /// at this index is in. An only MIDlet is launched at once.
    pub fn offer(&mut self, app: usize) {
        self.close();
        self.shell.leave_menu();
        if self.apps.suite_of(app).len() > 1 {
            self.shell.select(app);
        } else {
            self.begin(app);
        }
        self.run();
    }

    /// Says why the file or folder with this name can't be opened.
    pub fn report_unopened(&mut self, name: String, cause: String) {
        self.close_journal(Some(BROWSED));
        self.notify(Notice::Unopened { name, cause });
        self.run();
    }

    /// Shows a folder in the file browser, with one of the folders in it highlighted.
    pub fn show_folder(&mut self, folder: Folder, highlighted: Option<usize>) {
        self.close_journal(Some(BROWSED));
        let row = highlighted.map_or(0, |index| index + usize::from(folder.has_parent));
        self.shell.browse(row);
        self.folder = folder;
        self.run();
    }
}
