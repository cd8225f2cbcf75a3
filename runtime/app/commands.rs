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
use crate::terminal::{self, Status};
use crate::window::Desktop;
use crate::{files, saves, skins};

/// Set by Ctrl-C and SIGTERM.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn dispatch(Cli { command, run: implied, data }: Cli) -> Result<Status> {
    ensure!(
        command.is_none() || implied == Run::default(),
        "put the command first, and its options after it"
    );
    let apps = candybar_midlets::all();
    let folders = || Folders::new(data.data_dir.as_deref());
    match command.unwrap_or(Command::Run(implied)) {
        Command::Run(Run { app, options }) => {
            let index = app.map_or(Ok(0), |name| find_app(&apps, &name))?;
            return run(apps, index, &options, &data);
        }
        Command::List => {
            let rows: Vec<_> =
                apps.iter().map(|app| [files::slug(app.name()), app.name().into()]).collect();
            terminal::print_table(&rows)?;
        }
        Command::Skins => list_skins(folders().ok().as_ref())?,
        Command::Saves { command } => {
            saves::command::run(command.unwrap_or(Saves::List), &folders()?.saves(), &apps)?
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "candybar", &mut script);
            terminal::print(String::from_utf8_lossy(&script))?;
        }
    }
    Ok(Status::Success)
}

fn find_app(apps: &[Box<dyn App>], name: &str) -> Result<usize> {
    let slugs: Vec<_> = apps.iter().map(|app| files::slug(app.name())).collect();
    let index = slugs.iter().position(|slug| *slug == files::slug(name));
    index.with_context(|| {
        format!("there is no MIDlet named {name:?}; the MIDlets are {}", slugs.join(", "))
    })
}

fn list_skins(folders: Option<&Folders>) -> io::Result<()> {
    let row = |name: String| match skins::load(&name, folders) {
        Ok(skin) => [name, skin.device().screen.to_string(), skin.description().into()],
        Err(error) => [name, "?".into(), format!("{error:#}")],
    };
    terminal::print_table(&skins::names(folders).into_iter().map(row).collect::<Vec<_>>())
}

/// Runs the app at `index` on a phone that has all of `apps`.
pub fn run(
    apps: Vec<Box<dyn App>>,
    index: usize,
    options: &Options,
    data: &Data,
) -> Result<Status> {
    let script = options.script.as_deref().map(read_script).transpose()?;
    let has_files = !options.headless || data.data_dir.is_some();
    let folders = has_files.then(|| Folders::new(data.data_dir.as_deref())).transpose()?;
    let mut driver = Driver::new(apps, options, folders, &INTERRUPTED)?;
    // A second signal ends a MIDlet that is stuck. A host program may have its own handler already.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    })
    .ok();

    let status = if options.headless {
        let status = play(&mut driver, index, script.as_ref(), options);
        if script.is_none() {
            driver.run_out(options.length);
        }
        status
    } else {
        play(&mut Desktop::open(&mut driver, script.is_none())?, index, script.as_ref(), options)
    };
    Ok(status.max(driver.finish()?))
}

/// Launches the MIDlet, and runs the script and the time that the options ask for.
fn play(
    stage: &mut dyn Stage,
    index: usize,
    script: Option<&(String, Script)>,
    options: &Options,
) -> Status {
    stage.phone().launch(index);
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
fn read_script(path: &Path) -> Result<(String, Script)> {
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
