//! The phone's part in keeping save states. The files are the driver's.

use candybar_midp::host::Suite;

use crate::{Album, Page, Phone, Request, Travel};

impl Phone {
    /// From now on, a jar that the user opens is the driver's to launch: it gets [`Travel::Open`].
    pub fn ask_to_open(&mut self) {
        self.asks_to_open = true;
    }

    /// The same as [`launch`](Self::launch), when it is the user who asks.
    pub fn open(&mut self, app: usize) {
        self.close();
        self.begin(app);
        self.run();
    }

    /// The index of the app that runs, or that was last asked for.
    pub fn launched(&self) -> usize {
        self.launched
    }

    /// The suite and the name of the app at an index.
    pub fn identify(&self, app: usize) -> Option<(Suite, &str)> {
        self.apps.get(app).map(|app| (app.suite(), app.name()))
    }

    /// Shows a page about what the driver keeps of a game.
    pub fn show_album(&mut self, page: Page, album: Album) {
        self.close_journal(Some("the slots were listed"));
        self.album = album;
        self.shell.show_page(page);
        self.run();
    }

    /// Closes the green key's menu.
    pub fn leave_menu(&mut self) {
        self.shell.leave_menu();
        self.run();
    }

    /// Whether the screen is the MIDlet's, and not one of the phone's own.
    pub fn shows_midlet(&self) -> bool {
        self.shown().is_some()
    }

    pub(super) fn begin(&mut self, app: usize) {
        if self.asks_to_open && self.identify(app).is_some_and(|(suite, _)| suite.is_of_a_jar()) {
            self.shell.select(app);
            self.output.requests.push(Request::Travel(Travel::Open(app)));
        } else {
            self.construct(app);
        }
    }
}
