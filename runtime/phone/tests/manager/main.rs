//! The application manager, seen by a MIDlet that prints each call that it gets.

mod lifecycle;
mod probe;
mod saving;
mod time;
