//! End-to-end tests that need more than a script: a player, files, signals or a window.

mod captures;
mod command_line;
mod determinism;
mod fitting;
mod installing;
mod jar_files;
#[path = "../jars/mod.rs"]
mod jars;
#[cfg(target_os = "linux")]
mod manual;
mod player;
mod program;
mod recordings;
mod saves;
mod snake;
mod states;
mod stress;
mod survey;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod x_server;
