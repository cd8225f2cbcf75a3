//! A small phone on the desktop, for J2ME jars and for MIDlets written in Rust.
//!
//! This crate is the `candybar` command, and all that a MIDlet of your own needs: the guest API,
//! [`run`] to put it on the phone, and [`TestPhone`] to test it. Start at [`Midlet`].
//!
//! ```no_run
#![doc = include_str!("examples/counter.rs")]
//! ```

mod capture;
mod cli;
mod commands;
mod driver;
mod files;
mod folders;
mod games;
mod keymap;
mod monitor;
mod recording;
mod run;
mod saves;
mod settings;
mod signals;
mod skins;
mod slots;
mod sound;
mod survey;
mod target;
mod terminal;
mod window;

use std::process::ExitCode;

pub use candybar_midp::*;
pub use candybar_phone::TestPhone;
use clap::{CommandFactory, FromArgMatches, Parser};

/// Runs the MIDlet `M` on the phone, and returns the status to exit with. The program takes the
/// options of `candybar run`, so `--headless`, `--script` and `--skin` all work.
pub fn run<M: Midlet>() -> ExitCode {
    let command = cli::Standalone::command().about(format!("Runs {} on a Candybar phone", M::NAME));
    let parsed = cli::Standalone::from_arg_matches(&command.get_matches());
    let cli::Standalone { options, data } = parsed.unwrap_or_else(|error| error.exit());
    terminal::exit_status(run::alone(host::app::<M>(), &options, data.data_dir.as_deref()))
}

/// The `candybar` command.
#[doc(hidden)]
pub fn main() -> ExitCode {
    terminal::exit_status(commands::dispatch(cli::Cli::parse()))
}

/// The device that a built-in skin is, for [`TestPhone::on`].
///
/// ```
/// assert!(!candybar::device_of("classic").unwrap().is_color());
/// ```
pub fn device_of(skin: &str) -> Option<Device> {
    candybar_skins::Skin::built_in(skin).map(|skin| skin.device().clone())
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/midlets.md")]
struct Manual;
