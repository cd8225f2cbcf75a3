//! Writing a phone's journal as a script, as the run goes.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use candybar_midp::Device;
use candybar_midp::host::{Change, Setup, Stores};
use candybar_phone::{Entry, Preferences};
use jiff::Timestamp;
use jiff::tz::Offset;

use super::fields::{Fields, quote};
use super::{FORMAT, Launch};
use crate::files::cannot_write;
use crate::terminal;

pub struct Recorder {
    path: PathBuf,
    file: File,
    /// What is yet to be written.
    text: String,
    /// The time that a replay has reached so far, and what its phone then is.
    time: Duration,
    device: Device,
    preferences: Preferences,
    /// Whether it has said that a rewind leaves the stores as they are.
    has_kept_stores: bool,
    pub has_ended: bool,
}

impl Recorder {
    /// Writes all that a run begins with.
    pub fn create(
        path: &Path,
        launch: &Launch,
        Setup { device, clock, seed, properties }: Setup,
        preferences: Preferences,
    ) -> Result<Self> {
        let mut text = "# Replay this with: candybar --script FILE [--headless]\n".to_owned();
        writeln!(text, "recording {FORMAT}")?;
        if let Some(app) = &launch.app {
            writeln!(text, "app {}", quote(&app.to_string_lossy()))?;
        }
        let date = Timestamp::from_millisecond(clock.current_time_millis())?;
        let date = date.display_with_offset(Offset::from_seconds(clock.utc_offset_seconds())?);
        writeln!(text, "seed {seed}\ndate {date}")?;
        for (key, value) in properties {
            writeln!(text, "prop {}", quote(&format!("{key}={value}")))?;
        }
        for (step, fields) in [
            ("device", Fields::between(None, &device)?),
            ("menu", Fields::between(None, &preferences)?),
        ] {
            fields.words().try_for_each(|word| writeln!(text, "{step} {word}"))?;
        }
        let midlet = launch.midlet.map_or("list".into(), |place| (place + 1).to_string());
        writeln!(text, "launch {midlet}\n")?;
        let file = File::create(path).with_context(|| cannot_write(path))?;
        let (path, time) = (path.into(), Duration::ZERO);
        Ok(Self {
            path,
            file,
            text,
            time,
            device,
            preferences,
            has_kept_stores: false,
            has_ended: false,
        })
    }

    /// Writes entries at once, so that even a killed run leaves its inputs.
    pub fn write(&mut self, entries: Vec<(Duration, Entry)>) -> Result<()> {
        entries.into_iter().try_for_each(|(at, entry)| self.add(at, entry))?;
        let text = std::mem::take(&mut self.text);
        self.file.write_all(text.as_bytes()).with_context(|| cannot_write(&self.path))
    }

    fn add(&mut self, at: Duration, entry: Entry) -> Result<()> {
        let text = &mut self.text;
        if at > self.time {
            writeln!(text, "wait {:?}", at - std::mem::replace(&mut self.time, at))?;
        }
        let step = |name: &str, fields: Fields| {
            [name.into()].into_iter().chain(fields.words()).collect::<Vec<_>>().join(" ")
        };
        match entry {
            Entry::Input(input) => writeln!(text, "{input}")?,
            Entry::Device(new) => {
                let old = std::mem::replace(&mut self.device, new);
                writeln!(text, "{}", step("device", Fields::between(Some(&old), &self.device)?))?;
            }
            Entry::Preferences(new) => {
                let old = std::mem::replace(&mut self.preferences, new);
                let fields = Fields::between(Some(&old), &self.preferences)?;
                writeln!(text, "{}", step("menu", fields))?;
            }
            Entry::Remark(Some(remark)) => writeln!(text, "remark {}", quote(&remark))?,
            Entry::Remark(None) => writeln!(text, "remark")?,
            Entry::Rewind { length, keeps_stores } => {
                if keeps_stores && !std::mem::replace(&mut self.has_kept_stores, true) {
                    writeln!(text, "saves stay")?;
                }
                writeln!(text, "rewind {length:?}")?;
            }
            Entry::Stores(suite, stores) => {
                writeln!(text, "stores {}", quote(&suite.name))?;
                write_stores(text, &stores)?;
            }
            Entry::End { cause, hash } => {
                let comment = cause.map(|cause| format!(" # {cause}")).unwrap_or_default();
                writeln!(text, "recording ends{comment}")?;
                hash.into_iter().try_for_each(|hash| writeln!(text, "expect hash {hash}"))?;
                if let Some(cause) = cause {
                    let path = self.path.display();
                    terminal::say(format!("the recording {path} ends at {at:.1?}: {cause}"));
                }
                self.has_ended = true;
            }
        }
        Ok(())
    }
}

fn write_stores(text: &mut String, stores: &Stores) -> std::fmt::Result {
    for change in stores.to_changes() {
        let Change::Update { store, last_id, version, modified, records } = change else {
            continue;
        };
        writeln!(text, "store {} {last_id} {version} {modified}", quote(&store))?;
        for (id, bytes) in records {
            let digits = hex::encode(bytes.unwrap_or_default());
            writeln!(text, "record {id} {}", quote(&digits))?;
        }
    }
    Ok(())
}
