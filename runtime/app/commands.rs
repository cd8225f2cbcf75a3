//! What each command does.

use std::io;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::CommandFactory;

use crate::cli::{Cli, Command, Run, Saves};
use crate::folders::Folders;
use crate::target::Target;
use crate::terminal::{self, Status};
use crate::{games, run, saves, skins, survey};

pub fn dispatch(Cli { command, run: implied, surplus, data }: Cli) -> Result<Status> {
    if let (Some(app), [_, ..]) = (&implied.app, &surplus[..]) {
        bail!(
            "{app:?} is not a command (`candybar --help` lists them), and only one game runs at a \
             time; a name with spaces needs quotation marks"
        );
    }
    ensure!(
        command.is_none() || implied == Run::default(),
        "put the command first, and its options after it"
    );
    let apps = candybar_midlets::all();
    let data_dir = data.data_dir.as_deref();
    let folders = || Folders::new(data_dir);
    match command.unwrap_or(Command::Run(implied.into())) {
        Command::Run(call) => return run::app(*call, apps, data_dir),
        Command::List => games::command::list(folders().ok().as_ref(), &apps)?,
        Command::Install { files } => return Ok(games::command::install(&files, &folders()?)),
        Command::Remove { name } => games::command::remove(&name, &folders()?, &apps)?,
        Command::Info { file } => games::command::info(&file, data_dir, &apps)?,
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
