//! The command line.

use std::num::NonZeroU8;
use std::path::PathBuf;
use std::time::Duration;

use candybar_midp::host::Topic;
use candybar_midp::{Device, Locale, Make, Size};
use candybar_phone::Preferences;
use candybar_phone::script::parse_duration;
use clap::{Args, Parser, Subcommand};

/// A small phone on the desktop. With no command, it runs APP.
#[derive(Parser)]
#[command(
    name = "candybar",
    version,
    override_usage = "candybar [APP] [OPTIONS]\n       candybar <COMMAND>"
)]
#[command(after_help = "In the window, F10 opens the phone's menu, which lists the keys.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: Run,
    #[command(flatten)]
    pub data: Data,
}

/// A program that runs one MIDlet of its own.
#[derive(Parser)]
pub struct Standalone {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a MIDlet
    Run(Box<Run>),
    /// List the built-in and installed MIDlets
    List,
    /// Install games, or upgrade them. Their saves stay
    Install {
        /// A .jar or .jad file
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Remove an installed game. Its saves stay
    #[command(alias = "uninstall")]
    Remove {
        /// Its name, as `list` gives it
        name: String,
    },
    /// Describe a game: its MIDlets, the phone that it is for, and what it needs that Candybar lacks
    Info {
        /// A .jar or .jad file, or an installed game's name
        file: PathBuf,
    },
    /// Play every jar in a folder with random keys, and write a report with contact sheets
    Survey(Survey),
    #[command(hide = true)]
    SurveyOne(SurveyOne),
    /// List the skins, with their screen sizes
    Skins,
    /// List, show, export, import, reset and restore record stores
    Saves {
        #[command(subcommand)]
        command: Option<Saves>,
    },
    /// Print a script that completes commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum Saves {
    /// List the suites that have saved data (the default)
    List,
    /// Print a suite's stores and records
    Show {
        /// The suite's name, or its .jar or .jad file
        app: PathBuf,
    },
    /// Copy a suite's stores to a file
    Export {
        /// The suite's name, or its .jar or .jad file
        app: PathBuf,
        /// The file to write
        file: PathBuf,
    },
    /// Replace a suite's stores with an exported file's, keeping a backup
    Import {
        /// The suite's name, or its .jar or .jad file
        app: PathBuf,
        /// The file to read
        file: PathBuf,
    },
    /// Empty a suite's stores, keeping a backup
    Reset {
        /// The suite's name, or its .jar or .jad file
        app: PathBuf,
    },
    /// Bring back the newest backup, keeping the present stores as a backup
    Restore {
        /// The suite's name, or its .jar or .jad file
        app: PathBuf,
    },
}

#[derive(Args)]
pub struct Survey {
    /// The folder, whose subfolders are searched too, or one jar
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The folder for the report
    #[arg(long, value_name = "DIR", default_value = "survey")]
    pub out: PathBuf,
    /// The virtual time of each jar's random keys
    #[arg(long = "for", value_name = "TIME", value_parser = parse_duration, default_value = "1m")]
    pub length: Duration,
    /// The seed of the keys and of the games' random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Run this before the random keys, for each jar with no script of its name beside it [default: wait 10s]
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
}

/// What a survey asks of the process that it starts for a jar.
#[derive(Args)]
pub struct SurveyOne {
    #[arg(value_parser = parse_duration)]
    pub length: Duration,
    pub seed: u64,
    pub jar: PathBuf,
    pub script: Option<PathBuf>,
}

#[derive(Args)]
pub struct Data {
    /// Keep saves, games and settings here, not in the platform's usual folders
    #[arg(long, value_name = "DIR", global = true, display_order = 100)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub struct Run {
    /// A .jar or .jad file, an installed game, snake (the default), snake-brew or gallery
    pub app: Option<PathBuf>,
    /// One MIDlet of a suite, by name, class or number [default: a list, or the first with --headless]
    #[arg(long, value_name = "NAME")]
    pub midlet: Option<String>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Default, PartialEq)]
pub struct Options {
    /// The phone: slate (the default), classic, pocket, bare, or a skin's folder
    #[arg(long, value_name = "NAME|DIR")]
    pub skin: Option<String>,
    /// The screen's size, fitted into the skin [default: the one that a jar is for, or the skin's]
    #[arg(long, value_name = "WxH", value_parser = Device::parse_screen)]
    pub screen: Option<Size>,
    /// Whose key codes a jar gets: standard, nokia, sony-ericsson, samsung, siemens, motorola or lg [default: a guess]
    #[arg(long, value_name = "NAME")]
    pub make: Option<Make>,
    /// The most frames a second for a jar that sets no pace of its own [default: 30]
    #[arg(long, value_name = "N")]
    pub frame_rate: Option<NonZeroU8>,
    /// A jar's default encoding of text, such as windows-1251 or GBK [default: ISO-8859-1]
    #[arg(long, value_name = "NAME", value_parser = candybar_java::parse_encoding)]
    pub encoding: Option<String>,
    /// The window's scale, from 1 to 4
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Preferences::MAX_ZOOM)))]
    pub zoom: Option<u32>,
    /// Set an application property, over a jar's own; may be repeated
    #[arg(long = "prop", value_name = "KEY=VALUE", value_parser = property)]
    pub properties: Vec<(String, String)>,
    /// The language, such as en-US or zh-CN [default: the system's]
    #[arg(long, value_name = "TAG")]
    pub locale: Option<Locale>,
    /// Keep the speaker off
    #[arg(long)]
    pub mute: bool,
    /// The seed of all random numbers [default: 0 with --headless or --script, else the time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run with no window or speaker, as fast as possible. Without --data-dir, no settings or saves are read or kept
    #[arg(long)]
    pub headless: bool,
    /// Drive the phone by a script, or by standard input for -. The run ends with it
    #[arg(long, value_name = "FILE|-")]
    pub script: Option<PathBuf>,
    /// End after this much virtual time, such as 10s, but not before the script's last step
    #[arg(long = "for", value_name = "TIME", value_parser = parse_duration)]
    pub length: Option<Duration>,
    /// Write the run as a script that replays it exactly
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Capture the sound in a WAV file
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
    /// Capture the screen in an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Show memory, objects, threads and frame times beside the phone
    #[arg(long, conflicts_with = "headless")]
    pub monitor: bool,
    /// Write a jar's time by method as folded stacks, for a flame graph
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,
    /// Trace lifecycle, keys, stores, classes and exceptions to standard error, or some of them
    #[arg(long, value_name = "TOPIC,...", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    pub log: Option<Vec<Topic>>,
}

fn property(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) =
        text.split_once('=').filter(|(key, _)| !key.is_empty()).ok_or("write it as KEY=VALUE")?;
    Ok((key.into(), value.into()))
}
