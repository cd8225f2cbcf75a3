//! Reading a script that may have a recording's steps among the phone's own.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use candybar_midp::host::{Change, Stores};
use candybar_midp::{Clock, Device};
use candybar_phone::Preferences;
use candybar_phone::script::Script;
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;

use super::FORMAT;
use super::fields::{self, Fields};

/// Each step, as it is written.
const USAGE: [&str; 13] = [
    "app APP",
    "seed N",
    "date 2007-01-01T12:00:00+00:00",
    "prop KEY=VALUE",
    "launch N | list",
    "recording 1 | ends",
    "device FIELD=VALUE...",
    "menu FIELD=VALUE...",
    "remark [\"TEXT\"]",
    "saves stay",
    "stores SUITE",
    "store NAME LAST-ID VERSION MODIFIED",
    "record ID HEX",
];

/// What a run begins with.
#[derive(Clone, Default)]
pub struct Launch {
    /// APP, as the command line has it.
    pub app: Option<PathBuf>,
    /// The MIDlet's place in its suite. With none, the phone lists them.
    pub midlet: Option<usize>,
}

/// What a script says of the start of its run.
#[derive(Default)]
pub struct Preamble {
    pub is_recording: bool,
    pub app: Option<PathBuf>,
    /// The same as [`Launch::midlet`], if the script has a say.
    pub midlet: Option<Option<usize>>,
    pub seed: Option<u64>,
    pub clock: Option<Clock>,
    pub properties: BTreeMap<String, String>,
    pub device: Fields,
    pub menu: Fields,
    /// For each launch in turn, the suite's name and its stores.
    pub stores: Vec<(String, Stores)>,
    /// Whether those are like the saves on a disk, which no load or rewind takes back.
    pub saves_stay: bool,
}

impl Preamble {
    /// Whether the run must leave the user's saves and settings alone.
    pub fn is_self_contained(&self) -> bool {
        self.is_recording || !self.stores.is_empty()
    }
}

pub enum Part {
    Steps(Script),
    Device(Fields),
    Menu(Fields),
    Remark(Option<String>),
    /// What was recorded ends at this line.
    End(usize),
}

/// A whole script.
#[derive(Default)]
pub struct Plan {
    /// What to call it in messages.
    pub name: String,
    pub preamble: Preamble,
    pub parts: Vec<Part>,
}

#[derive(Default)]
struct Reader {
    plan: Plan,
    /// Whether the preamble is over.
    has_begun: bool,
    /// The phone's steps since the last part, with their lines.
    steps: Vec<(usize, String)>,
    /// The store that `record` steps add to.
    store: Option<Change>,
}

impl Plan {
    pub fn read(name: String, text: &str) -> Result<Self> {
        let mut reader = Reader::default();
        for (line, text) in Script::lines(text).filter(|(_, text)| !text.trim().is_empty()) {
            let words = fields::split(text).unwrap_or_default();
            let step = words.first().map(|word| word.to_lowercase()).unwrap_or_default();
            let Some(usage) = USAGE.iter().find(|it| it.split(' ').next() == Some(&step)) else {
                reader.has_begun |= !words.is_empty();
                reader.steps.push((line, text.into()));
                continue;
            };
            reader.end_steps().map_err(|error| anyhow!("{name}:{error}"))?;
            let arguments: Vec<_> = words[1..].iter().map(String::as_str).collect();
            let read = reader.read(line, &step, &arguments, usage);
            read.map_err(|error| anyhow!("{name}:{line}: {error:#}"))?;
        }
        reader.end_steps().map_err(|error| anyhow!("{name}:{error}"))?;
        Ok(Self { name, ..reader.plan })
    }
}

impl Reader {
    fn end_steps(&mut self) -> Result<()> {
        let script = Script::from_lines(self.steps.iter().map(|(line, text)| (*line, &**text)))?;
        self.plan.parts.extend((script != Script::default()).then_some(Part::Steps(script)));
        self.steps.clear();
        Ok(())
    }

    fn read(&mut self, line: usize, step: &str, arguments: &[&str], usage: &str) -> Result<()> {
        let Plan { preamble, parts, .. } = &mut self.plan;
        let misuse = || format!("write this step as: {usage}");
        match (step, arguments) {
            ("recording", ["ends"]) => parts.push(Part::End(line)),
            ("app" | "seed" | "date" | "prop" | "launch" | "recording", _) if self.has_begun => {
                bail!("this step must come before the run's first")
            }
            ("recording", &[FORMAT]) => preamble.is_recording = true,
            ("recording", [format]) if format.parse::<u32>().is_ok() => {
                bail!("the recording is in format {format}, which this release can't read")
            }
            ("app", [app]) => preamble.app = Some(app.into()),
            ("seed", [seed]) => preamble.seed = Some(number(seed)?),
            ("date", [date]) => preamble.clock = Some(clock(date).with_context(misuse)?),
            ("prop", [property]) => {
                let (key, value) = property.split_once('=').with_context(misuse)?;
                preamble.properties.insert(key.into(), value.into());
            }
            ("launch", &[midlet]) => {
                let place = (midlet != "list").then(|| midlet.parse::<NonZeroUsize>());
                let place = place.transpose().ok().with_context(misuse)?;
                (preamble.midlet, self.has_begun) = (Some(place.map(|it| it.get() - 1)), true);
            }
            ("device" | "menu", _) => {
                let mut fields = Fields::default();
                fields.read(arguments)?;
                let (initial, part) = if step == "device" {
                    fields.applied_to(&Device::default())?;
                    (&mut preamble.device, Part::Device(fields))
                } else {
                    fields.applied_to(&Preferences { zoom: 1, ..Preferences::default() })?;
                    (&mut preamble.menu, Part::Menu(fields))
                };
                if self.has_begun { parts.push(part) } else { initial.read(arguments)? }
            }
            ("remark", [] | [_]) => {
                parts.push(Part::Remark(arguments.first().map(|&it| it.into())))
            }
            ("saves", ["stay"]) => preamble.saves_stay = true,
            ("stores", &[suite]) => {
                preamble.stores.push((suite.into(), Stores::default()));
                self.store = None;
            }
            ("store", &[name, last_id, version, modified]) => {
                let (_, stores) = preamble.stores.last_mut().context("`stores` must come first")?;
                let store = self.store.insert(Change::Update {
                    store: name.into(),
                    last_id: number(last_id)?,
                    version: number(version)?,
                    modified: number(modified)?,
                    records: BTreeMap::new(),
                });
                stores.apply(store.clone());
            }
            ("record", [id, digits]) => {
                let open = preamble.stores.last_mut().zip(self.store.clone());
                let ((_, stores), mut change) = open.context("`store` must come first")?;
                if let Change::Update { last_id, records, .. } = &mut change {
                    let (id, bytes) = (number(id)?, hex::decode(digits).with_context(misuse)?);
                    ensure!((1..=*last_id).contains(&id), "the store's ids are 1 to {last_id}");
                    records.insert(id, Some(bytes.into()));
                }
                stores.apply(change);
            }
            _ => bail!(misuse()),
        }
        Ok(())
    }
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| anyhow!("{text:?} is not a whole number that fits here"))
}

fn clock(date: &str) -> Option<Clock> {
    let offset = Pieces::parse(date).ok()?.to_numeric_offset()?;
    Some(Clock::new(date.parse::<Timestamp>().ok()?.as_millisecond(), offset.seconds()))
}
