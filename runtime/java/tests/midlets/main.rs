//! The MIDlets in `java/`, compiled against the library and run on a test phone.

mod api;
mod failures;
#[path = "../javac/mod.rs"]
mod javac;
mod keys;
mod lifecycle;
mod limits;
mod makers;
mod painting;
mod screens;
mod services;
mod support;
