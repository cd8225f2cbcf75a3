//! The apps on a phone, by suite.

use std::ops::{Deref, Range};

use candybar_midp::host::App;

/// An app keeps its index for as long as the phone is on, even once another copy of its suite has
/// taken its place in the launcher.
pub struct Shelf {
    apps: Vec<Box<dyn App>>,
    /// Each suite's apps, in the launcher's order: the built-in ones, then the rest by name.
    suites: Vec<Range<usize>>,
    built_in: usize,
}

impl Shelf {
    /// Each built-in app is a suite of its own.
    pub fn new(apps: Vec<Box<dyn App>>) -> Self {
        let suites = (0..apps.len()).map(|index| index..index + 1).collect();
        Self { built_in: apps.len(), suites, apps }
    }

    /// Adds a suite's apps in place of any earlier copy, and returns the first one's index.
    pub fn add(&mut self, apps: Vec<Box<dyn App>>) -> Option<usize> {
        let (first, key) = (self.apps.len(), sort_key(&**apps.first()?));
        self.apps.extend(apps);
        let (new, added) = (first..self.apps.len(), &self.suites[self.built_in..]);
        match added.binary_search_by_key(&key, |suite| sort_key(&*self.apps[suite.start])) {
            Ok(place) => self.suites[self.built_in + place] = new,
            Err(place) => self.suites.insert(self.built_in + place, new),
        }
        Some(first)
    }

    pub fn suites(&self) -> &[Range<usize>] {
        &self.suites
    }

    /// The apps of the suite that this one is in.
    pub fn suite_of(&self, app: usize) -> Range<usize> {
        self.suites.iter().find(|suite| suite.contains(&app)).cloned().unwrap_or_default()
    }
}

impl Deref for Shelf {
    type Target = [Box<dyn App>];

    fn deref(&self) -> &Self::Target {
        &self.apps
    }
}

fn sort_key(app: &dyn App) -> impl Ord + use<> {
    let suite = app.suite();
    (suite.name.to_lowercase(), suite)
}
