//! The screens that lead to a MIDlet: the launcher, a suite's own list and the file browser.

use candybar_midp::{Anchor, Color, Command, CommandKind, Element, FontSize, Image};

use super::parts::{Built, Rows, choose};
use super::{Action, Facts, Order, Shell, View, words};
use crate::Request;

/// The icon of an app that has none: a phone.
const STAND_IN: &str = "
    .########.
    ##########
    #++++++++#
    #++++++++#
    #++++++++#
    #++++++++#
    #++++++++#
    ##########
    #oo#oo#oo#
    ##########
    #oo#oo#oo#
    ##########
    #oo#oo#oo#
    .########.";

const FOLDER: &str = "
    .#####........
    #yyyyy#######.
    #yyyyyyyyyyyy#
    ##############
    #yyyyyyyyyyyy#
    #yyyyyyyyyyyy#
    #yyyyyyyyyyyy#
    #yyyyyyyyyyyy#
    #yyyyyyyyyyyy#
    #yyyyyyyyyyyy#
    .############.";

impl Shell {
    /// A row for each suite, or for each MIDlet of the suite that has been entered.
    pub(super) fn launcher(&mut self, facts: &Facts) -> Built {
        let device = self.env.services.device().clone();
        let (apps, locale) = (facts.apps, &device.locale);
        let side = device.font(FontSize::Medium).height() / 7 * 16;
        let element = |title: &str, app: usize| Element::new(title, tile(apps[app].icon(), side));
        let row =
            |app: usize| (element(apps[app].title(locale), app), Action::Do(Order::Launch(app)));
        let open = Command::new(locale.say(words::OPEN), CommandKind::Item, Action::Row).on_fire();

        let suite = apps.suite_of(self.launcher_app);
        if self.in_suite && suite.len() > 1 {
            let (title, highlighted) =
                (apps[suite.start].suite().name, self.launcher_app - suite.start);
            let list = self.titled_list(&title, suite.map(row).collect(), highlighted);
            return (list, vec![open, Command::back(Action::LeaveSuite)]);
        }
        let rows = apps.suites().iter().map(|suite| match (suite.start, suite.len()) {
            (app, 1) => row(app),
            (app, count) => {
                let element = element(&apps[app].suite().name, app).with_note(count.to_string());
                (element, Action::EnterSuite(app))
            }
        });
        let mut rows: Rows = rows.collect();
        let highlighted = apps.suites().iter().position(|other| *other == suite).unwrap_or(0);
        let highlighted = if self.is_on_browser { rows.len() } else { highlighted };
        if self.browses {
            let element = Element::new(locale.say(words::OPEN_FILE), tile(art(FOLDER), side));
            rows.push((element, Action::Do(Order::Ask(Request::Browse))));
        }
        let off = Action::Open(View::AskSwitchOff);
        let off = Command::new(locale.say(words::SWITCH_OFF), CommandKind::Exit, off);
        (self.list(words::APPLICATIONS, rows, highlighted), vec![open, off])
    }

    /// The folder that the driver has listed.
    pub(super) fn files(&mut self, facts: &Facts) -> Built {
        let (folder, ask) = (facts.folder, |request| Action::Do(Order::Ask(request)));
        let up = self.env.services.say(words::UP_A_FOLDER);
        let up = folder.has_parent.then(|| (up.into(), ask(Request::ParentFolder)));
        let folders = folder.folders.iter().enumerate();
        let folders =
            folders.map(|(index, name)| (format!("{name}/").into(), ask(Request::Folder(index))));
        let files = folder.files.iter().enumerate();
        let files = files.map(|(index, name)| (name.into(), Action::Open(View::File(index))));
        let rows: Rows = up.into_iter().chain(folders).chain(files).collect();
        (self.titled_list(&folder.name, rows, self.files_row), choose())
    }

    /// What to do with one of that folder's files.
    pub(super) fn file(&mut self, file: usize, facts: &Facts) -> Built {
        let row = |(name, install)| {
            let request = Request::File { file, install };
            (self.env.services.say(name).into(), Action::BackAnd(Order::Ask(request)))
        };
        let rows = [(words::OPEN, false), (words::INSTALL_AND_OPEN, true)].map(row).into();
        (self.titled_list(facts.folder.files.get(file).map_or("", |name| name), rows, 0), choose())
    }
}

fn art(dots: &str) -> Option<Image> {
    let colors = [('#', 0x2B3550), ('+', 0xCFE3FF), ('o', 0xFFFFFF), ('y', 0xFFD75E)];
    Image::from_art(dots, &colors.map(|(dot, rgb)| (dot, Color::rgb(rgb)))).ok()
}

/// An icon in the middle of a clear square, so that the names line up. A small one grows by whole
/// pixels.
fn tile(icon: Option<Image>, side: i32) -> Option<Image> {
    let icon = icon.or_else(|| art(STAND_IN))?;
    let scale = (side / icon.width().max(icon.height()).max(1)).max(1);
    let icon = icon.scaled((icon.width() * scale, icon.height() * scale)).ok()?;
    let mut tile = Image::filled((side, side), Color::CLEAR).ok()?;
    tile.graphics().draw_image(&icon.shrunk(side), (side / 2, side / 2), Anchor::Center);
    Some(tile)
}
