//! What each command does.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use candybar_midp::host::App;
use candybar_phone::Trouble;
use candybar_phone::script::{Script, Stage};
use clap::CommandFactory;

use crate::cli::{Cli, Command, Data, Options, Run, Saves};
use crate::driver::Driver;
use crate::folders::Folders;
use crate::target::Target;
use crate::terminal::{self, Status};
use crate::window::Desktop;
use crate::{files, games, saves, skins, survey};

/// Set by Ctrl-C and SIGTERM.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn dispatch(Cli { command, run: implied, data }: Cli) -> Result<Status> {
    ensure!(
        command.is_none() || implied == Run::default(),
        "put the command first, and its options after it"
    );
    let apps = candybar_midlets::all();
    let data_dir = data.data_dir.as_deref();
    let folders = || Folders::new(data_dir);
    match command.unwrap_or(Command::Run(implied)) {
        Command::Run(Run { app, midlet, options }) => {
            let target = app.map(|app| Target::expect(&app, &apps, data_dir));
            let target = target.transpose()?.unwrap_or(Target::BuiltIn(0));
            let midlet = midlet.map(|name| target.midlet(&name, &apps)).transpose()?;
            return run(apps, &options, &data, |driver| {
                driver.list_installed_games();
                let first = match target {
                    Target::BuiltIn(index) => index,
                    Target::Jar(jar) => driver.phone.add_suite(games::apps(&jar)).unwrap_or(0),
                };
                match midlet.or(options.headless.then_some(0)) {
                    Some(place) => Start::Launch(first + place),
                    None => Start::Offer(first),
                }
            });
        }
        Command::List => games::command::list(folders().ok().as_ref(), &apps)?,
        Command::Install { files } => return Ok(games::command::install(&files, &folders()?)),
        Command::Remove { name } => games::command::remove(&name, &folders()?, &apps)?,
        Command::Info { file } => games::command::info(&file, data_dir)?,
        Command::Survey(survey) => return survey::run(&survey),
        Command::SurveyOne(order) => survey::worker::run(order)?,
        Command::Skins => list_skins(folders().ok().as_ref())?,
        Command::Saves { command } => {
            let known = |app: &Path| {
                Ok(Target::find(app, &apps, data_dir)?.map(|target| target.suite(&apps)))
            };
            saves::command::run(command.unwrap_or(Saves::List), &folders()?.saves(), known)?
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "candybar", &mut script);
            terminal::print(String::from_utf8_lossy(&script))?;
        }
    }
    Ok(Status::Success)
}

fn list_skins(folders: Option<&Folders>) -> io::Result<()> {
    let row = |name: String| match skins::load(&name, folders) {
        Ok(skin) => [name, skin.device().screen.to_string(), skin.description().into()],
        Err(error) => [name, "?".into(), format!("{error:#}")],
    };
    terminal::print_table(&skins::names(folders).into_iter().map(row).collect::<Vec<_>>())
}

/// What a run begins with.
#[derive(Clone, Copy)]
enum Start {
    /// The app at this index.
    Launch(usize),
    /// The user's choice among the MIDlets of that app's suite.
    Offer(usize),
}

/// Runs an app on a phone that has no others.
pub fn run_alone(app: Box<dyn App>, options: &Options, data: &Data) -> Result<Status> {
    run(vec![app], options, data, |_| Start::Launch(0))
}

/// Runs a phone that has all of `apps`, and whatever `prepare` adds.
fn run(
    apps: Vec<Box<dyn App>>,
    options: &Options,
    data: &Data,
    prepare: impl FnOnce(&mut Driver) -> Start,
) -> Result<Status> {
    let script = options.script.as_deref().map(read_script).transpose()?;
    let has_files = !options.headless || data.data_dir.is_some();
    let folders = has_files.then(|| Folders::new(data.data_dir.as_deref())).transpose()?;
    let mut driver = Driver::new(apps, options, folders, &INTERRUPTED)?;
    let start = prepare(&mut driver);
    // A second signal ends a MIDlet that is stuck. A host program may have its own handler already.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    })
    .ok();

    let status = if options.headless {
        let status = play(&mut driver, start, script.as_ref(), options);
        if script.is_none() {
            driver.run_out(options.length);
        }
        status
    } else {
        play(&mut Desktop::open(&mut driver, script.is_none())?, start, script.as_ref(), options)
    };
    Ok(status.max(driver.finish()?))
}

/// Launches the MIDlet, and runs the script and the time that the options ask for.
fn play(
    stage: &mut dyn Stage,
    start: Start,
    script: Option<&(String, Script)>,
    options: &Options,
) -> Status {
    match start {
        Start::Launch(app) => stage.phone().launch(app),
        Start::Offer(app) => stage.phone().offer(app),
    }
    if let Some((name, script)) = script {
        if stage.phone().trouble() == Some(Trouble::NotLaunched) {
            return Status::Unusable;
        }
        if let Err(error) = script.run(stage) {
            // What the MIDlet had to say comes first.
            let _ = stage.wait(Duration::ZERO);
            terminal::say(format!("{name}:{error}"));
            return if error.is_unmet_expectation { Status::Failed } else { Status::Unusable };
        }
    }
    let end = match script {
        Some(_) => options.length.unwrap_or_default(),
        None if options.headless => Duration::ZERO,
        None => options.length.unwrap_or(Duration::MAX),
    };
    let rest = end.saturating_sub(stage.phone().now());
    let _ = stage.wait(rest);
    Status::Success
}

/// A script, and what to call it in messages.
pub fn read_script(path: &Path) -> Result<(String, Script)> {
    let (name, text) = match path.to_str() {
        Some("-") => ("<stdin>".into(), files::read_text(io::stdin())),
        _ => (path.display().to_string(), files::read_text_file(path)),
    };
    let script = text
        .with_context(|| format!("can't read {name}"))?
        .parse()
        .map_err(|error| anyhow!("{name}:{error}"))?;
    Ok((name, script))
}
