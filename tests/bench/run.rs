//! A running emulator, which ends when it is dropped.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Run {
    pub child: Child,
}

impl Run {
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Self { child: child.unwrap_or_else(|error| panic!("{command:?}: {error}")) }
    }

    /// Also gives the time until its MIDlet said that it had painted.
    pub fn until_painted(command: &mut Command) -> (Self, Duration) {
        let start = Instant::now();
        let mut run = Self::start(command);
        let mut lines = run.lines();
        assert!(lines.any(|line| line == "first-paint"), "{command:?} did not paint");
        let time = start.elapsed();
        std::thread::spawn(move || lines.count());
        (run, time)
    }

    pub fn lines(&mut self) -> impl Iterator<Item = String> + use<> {
        BufReader::new(self.child.stdout.take().unwrap()).lines().map_while(Result::ok)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
