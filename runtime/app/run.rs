//! The `run` command: a phone, from its launch to its exit status.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use candybar_midp::host::App;
use candybar_phone::Trouble;
use candybar_phone::script::Script;

use crate::cli::{Options, Run};
use crate::driver::{Driver, Venue};
use crate::folders::Folders;
use crate::recording::{Launch, Plan, Preamble};
use crate::target::Target;
use crate::terminal::Status;
use crate::window::Desktop;
use crate::{files, games, signals};

/// Runs the app that the command line names, or else the script's, or else the first of `apps`.
pub fn app(call: Run, apps: Vec<Box<dyn App>>, data_dir: Option<&Path>) -> Result<Status> {
    let Run { app, midlet, options } = call;
    let plan = read_plan(&options)?;
    let preamble = plan.as_ref().map(|plan| &plan.preamble);
    let app = app.or_else(|| preamble?.app.clone());
    let target = app.as_ref().map(|app| Target::expect(app, &apps, data_dir));
    let target = target.transpose()?.unwrap_or(Target::BuiltIn(0));
    let midlet = match preamble.and_then(|preamble| preamble.midlet) {
        Some(place) => place.map(|place| (place + 1).to_string()),
        None => midlet,
    };
    let midlet = midlet.map(|name| target.midlet(&name, &apps)).transpose()?;
    let lists = preamble.is_some_and(|preamble| preamble.midlet.is_some()) || !options.headless;
    let launch = Launch { app, midlet: midlet.or((!lists).then_some(0)) };

    let mut driver = switch_on(apps, &options, plan.as_ref(), data_dir)?;
    driver.list_installed_games();
    let suite = match target {
        Target::BuiltIn(index) => index,
        Target::Jar(jar) => driver.phone.add_suite(games::apps(&jar)).unwrap_or(0),
    };
    Errand { options: &options, plan: plan.as_ref(), launch, suite }.run(driver)
}

/// Runs an app on a phone that has no others.
pub fn alone(app: Box<dyn App>, options: &Options, data_dir: Option<&Path>) -> Result<Status> {
    let plan = read_plan(options)?;
    let driver = switch_on(vec![app], options, plan.as_ref(), data_dir)?;
    let launch = Launch { app: None, midlet: Some(0) };
    Errand { options, plan: plan.as_ref(), launch, suite: 0 }.run(driver)
}

fn switch_on(
    apps: Vec<Box<dyn App>>,
    options: &Options,
    plan: Option<&Plan>,
    data_dir: Option<&Path>,
) -> Result<Driver> {
    let none = Preamble::default();
    let preamble = plan.map_or(&none, |plan| &plan.preamble);
    let has_files = (!options.headless || data_dir.is_some()) && !preamble.is_self_contained();
    let folders = has_files.then(|| Folders::new(data_dir)).transpose()?;
    Driver::new(apps, options, preamble, folders)
}

/// What a phone that is on is to do.
struct Errand<'a> {
    options: &'a Options,
    plan: Option<&'a Plan>,
    launch: Launch,
    /// The index of the first app of the suite to launch.
    suite: usize,
}

impl Errand<'_> {
    fn run(&self, mut driver: Driver) -> Result<Status> {
        signals::catch();
        let status = if self.options.headless {
            let status = self.play(&mut driver)?;
            if self.plan.is_none() {
                driver.run_out(self.options.length);
            }
            status
        } else {
            if self.plan.is_none() {
                // A recording begins with a launch, so it gets no offer.
                driver.keep_place(self.options.record.is_none());
            }
            self.play(&mut Desktop::open(&mut driver, self.plan.is_none())?)?
        };
        Ok(status.max(driver.finish()?))
    }

    /// Launches the MIDlet, and runs the script and the time that the options ask for.
    fn play(&self, venue: &mut dyn Venue) -> Result<Status> {
        let Self { options, plan, launch, suite } = self;
        if let Some(path) = &options.record {
            venue.driver().record(path, launch)?;
        }
        match launch.midlet {
            Some(place) => venue.phone().open(suite + place),
            None => venue.phone().offer(*suite),
        }
        if let Some(plan) = plan {
            if venue.phone().trouble() == Some(Trouble::NotLaunched) {
                return Ok(Status::Unusable);
            }
            let status = plan.run(venue)?;
            if status != Status::Success {
                return Ok(status);
            }
        }
        let end = match plan {
            Some(_) => options.length.unwrap_or_default(),
            None if options.headless => Duration::ZERO,
            None => options.length.unwrap_or(Duration::MAX),
        };
        let rest = end.saturating_sub(venue.phone().now());
        let _ = venue.wait(rest);
        Ok(Status::Success)
    }
}

fn read_plan(options: &Options) -> Result<Option<Plan>> {
    if let Some(path) = options.overwritten_script() {
        bail!("{} is the script, and would be written over; name another file", path.display());
    }
    let text = options.script.as_deref().map(read_text).transpose()?;
    text.map(|(name, text)| Plan::read(name, &text)).transpose()
}

/// A script that has only the phone's own steps.
pub fn read_script(path: &Path) -> Result<Script> {
    let (name, text) = read_text(path)?;
    text.parse().map_err(|error| anyhow!("{name}:{error}"))
}

/// What to call a script in messages, and its text.
fn read_text(path: &Path) -> Result<(String, String)> {
    let (name, text) = match path.to_str() {
        Some("-") => ("<stdin>".into(), files::read_text(io::stdin())),
        _ => (path.display().to_string(), files::read_text_file(path)),
    };
    let text = text.with_context(|| format!("can't read {name}"))?;
    Ok((name, text))
}
