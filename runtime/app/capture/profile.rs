//! A jar's time by stack, as the folded text that flame-graph viewers read.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::files::cannot_write;
use crate::terminal;

/// Recursion can make stacks without end. Past so much text, new ones count as one.
const MAX_BYTES: usize = 64 << 20;
const OTHERS: &str = "(other stacks)";

pub struct Profile {
    path: PathBuf,
    file: File,
    times: BTreeMap<String, Duration>,
    bytes: usize,
}

impl Profile {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), file, times: BTreeMap::new(), bytes: 0 })
    }

    pub fn add(&mut self, mut stack: String, time: Duration) {
        if !self.times.contains_key(&stack) {
            self.bytes = self.bytes.saturating_add(stack.len());
            if self.bytes > MAX_BYTES {
                stack = OTHERS.into();
            }
        }
        *self.times.entry(stack).or_default() += time;
    }

    /// Writes a line for each stack, with its microseconds.
    pub fn finish(self) -> Result<()> {
        if self.times.is_empty() {
            terminal::say(format!("{} is empty: no jar has run", self.path.display()));
        }
        let mut file = BufWriter::new(self.file);
        let mut lines = self.times.iter();
        let written = lines.try_for_each(|(stack, time)| {
            writeln!(file, "{} {}", stack.replace(char::is_control, "?"), time.as_micros())
        });
        written.and_then(|()| file.flush()).with_context(|| cannot_write(&self.path))
    }
}
