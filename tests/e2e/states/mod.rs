//! Save states and rewind.

mod damage;
mod frames;
mod menu;
mod samples;
mod stores;
#[cfg(target_os = "linux")]
mod window;

use candybar::TestPhone;
use candybar::host::{App, Setup};
use candybar_java::JarApp;
use candybar_java::suite::Jar;
use candybar_phone::MemoryStorage;

use crate::jars::jar;
use crate::program::Home;

/// What the command line calls each of the [`apps`].
const APPS: [&str; 4] = ["snake", "snake-brew", "gallery", "quest.jar"];
const QUEST: usize = 3;
const MANIFEST: &str = "MIDlet-Name: Quest\nMIDlet-1: Quest,,Quest\n";

fn apps() -> Vec<Box<dyn App>> {
    let quest = JarApp::new(Jar::new(jar(MANIFEST, &[]), None).unwrap(), 0);
    candybar_midlets::all().into_iter().chain([Box::new(quest) as _]).collect()
}

fn launch(app: usize) -> TestPhone {
    TestPhone::with_app(apps().remove(app), Setup::default(), MemoryStorage::default())
}

/// A user's folder that has `quest.jar`.
fn home() -> Home {
    let home = Home::new();
    home.write("quest.jar", jar(MANIFEST, &[]));
    home
}
