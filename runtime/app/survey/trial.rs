//! Playing one jar on a headless phone, and watching what it does.

use std::io;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use candybar_java::missing_apis;
use candybar_java::suite::Jar;
use candybar_midp::{Image, State};
use candybar_phone::script::{Script, Stage};
use candybar_phone::{Phone, Trouble};
use cpu_time::ThreadTime;

use super::findings::Findings;
use super::{keys, sheet};
use crate::cli::{Options, SurveyOne};
use crate::driver::Driver;
use crate::files;
use crate::games::{self, Source};

/// How often the screen is looked at, at least.
const GLANCE: Duration = Duration::from_millis(250);
/// When the first key has had its effect, and then when the keys that lead into a game have.
const EARLY_PICTURES: [Duration; 2] = [Duration::from_millis(900), Duration::from_secs(8)];

struct Trial<'a> {
    phone: Phone,
    /// The same jar with no keys, until the two differ. Without it, an animation would pass for an answer.
    twin: Option<Phone>,
    /// The index on the phone of each of the suite's MIDlets, starting with the one that runs.
    midlets: Vec<usize>,
    /// The times of the pictures that are yet to be taken, the last first.
    pictures_due: Vec<Duration>,
    findings: &'a Mutex<Findings>,
}

/// Plays a jar. The `findings` are kept up to date, so that a hang loses none of them.
pub fn play(order: &SurveyOne, findings: &Mutex<Findings>) -> Result<()> {
    let jar = Source::open(&order.jar).map_err(|error| error.root_cause().to_string());
    let jar = jar.map_err(|cause| anyhow::anyhow!("can't be opened: {cause}"))?.jar;
    let opening = match &order.script {
        Some(path) => crate::run::read_script(path)?,
        None => keys::OPENING.parse()?,
    };
    let (phone, first) = launch(&jar, order.seed)?;
    let mut trial = Trial {
        twin: Some(launch(&jar, order.seed)?.0),
        midlets: (first..).take(jar.midlets().len()).collect(),
        pictures_due: Vec::new(),
        phone,
        findings,
    };
    let missing = missing_apis(&jar).iter().map(|lack| lack.name.into()).collect();
    trial.note(|findings| findings.missing = missing);

    let opened = opening.run(&mut trial);
    trial.take_picture();
    if let Err(error) = opened {
        let script = order.script.as_deref().map(files::name).unwrap_or_default();
        trial.note(|findings| _ = findings.failure.get_or_insert(format!("{script}:{error}")));
    }
    if trial.has_failed() {
        return Ok(());
    }
    let times = EARLY_PICTURES.into_iter().chain([order.length / 2]);
    trial.pictures_due = times.map(|time| trial.phone.now() + time).collect();
    trial.pictures_due.sort_by(|a, b| b.cmp(a));
    // It can only fail because the MIDlet has died, which is among the findings.
    keys::random(order.seed, order.length).parse::<Script>()?.run(&mut trial).ok();
    trial.take_picture();
    Ok(())
}

/// The phone that `candybar JAR --headless` gives, and the index of the MIDlet that runs on it.
fn launch(jar: &Jar, seed: u64) -> Result<(Phone, usize)> {
    let options = Options { headless: true, seed: Some(seed), ..Options::default() };
    let mut phone = Driver::new(Vec::new(), &options, &Default::default(), None)?.phone;
    let first = phone.add_suite(games::apps(jar)).unwrap_or(0);
    phone.launch(first);
    Ok((phone, first))
}

impl Trial<'_> {
    fn note<T>(&self, change: impl FnOnce(&mut Findings) -> T) -> T {
        change(&mut self.findings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn has_failed(&self) -> bool {
        self.note(|findings| findings.failure.is_some())
    }

    fn take_picture(&mut self) {
        let picture = sheet::thumbnail(self.phone.frame());
        self.note(|findings| findings.pictures.push(picture.into()));
    }

    /// Lets both phones run until `time`, and says whether their screens then differ.
    fn advance_to(&mut self, time: Duration) -> bool {
        let start = ThreadTime::now();
        self.phone.advance_to(time);
        self.phone.frame();
        self.note(|findings| {
            (findings.played, findings.cpu) = (time, findings.cpu + start.elapsed())
        });
        let differs = |twin: &mut Phone| {
            twin.advance_to(time);
            twin.take_output();
            twin.frame().pixels() != self.phone.frame().pixels()
        };
        self.twin.take_if(differs).is_some()
    }

    fn glance(&mut self, has_answered: bool) -> ControlFlow<()> {
        let messages = self.phone.take_output().messages;
        let (state, has_died) = (self.phone.state(), self.phone.trouble() == Some(Trouble::Died));
        let is_drawn = state == State::Active && !is_blank(self.phone.frame());
        let screen = self.phone.device().screen;
        self.note(|findings| {
            findings.note_traces(&messages);
            findings.started |= state == State::Active;
            findings.drew |= is_drawn;
            findings.answered_keys |= has_answered;
            if findings.screen.is_empty() {
                findings.screen = screen.to_string();
            }
            if has_died && findings.failure.is_none() {
                findings.failure = messages.last().cloned();
            }
        });
        if has_died {
            return ControlFlow::Break(());
        }
        if state == State::Destroyed {
            self.twin = None;
            self.midlets.rotate_left(1);
            self.phone.launch(self.midlets[0]);
        } else if self.pictures_due.pop_if(|due| *due <= self.phone.now()).is_some() {
            self.take_picture();
        }
        ControlFlow::Continue(())
    }
}

impl Stage for Trial<'_> {
    fn phone(&mut self) -> &mut Phone {
        &mut self.phone
    }

    fn wait(&mut self, length: Duration) -> ControlFlow<()> {
        let end = self.phone.now() + length;
        while self.phone.now() < end {
            let has_answered = self.advance_to(end.min(self.phone.now() + GLANCE));
            self.glance(has_answered)?;
        }
        ControlFlow::Continue(())
    }

    fn print(&mut self, _: &str) {}

    /// A script that came with a jar is not to be trusted with the user's files.
    fn write(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn read(&mut self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::Error::other("a survey reads no states"))
    }
}

/// Whether a frame is of one colour, but for the bars that the phone may draw at its top and bottom.
fn is_blank(frame: &Image) -> bool {
    let bar = (frame.height() / 5 * frame.width()) as usize;
    let middle = &frame.pixels()[bar..frame.pixels().len() - bar];
    frame.text().next().is_none() && middle.iter().all(|pixel| *pixel == middle[0])
}
