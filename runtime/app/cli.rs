//! The command line.

use std::fmt::Display;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use candybar_java::parse_encoding;
use candybar_midp::host::Topic;
use candybar_midp::{Device, Locale, Make, Size};
use candybar_phone::Preferences;
use candybar_phone::script::parse_duration;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::files::is_jar_or_jad;

const PHONE: &str = "The phone";
const GAME: &str = "What the game gets";
const SCRIPTS: &str = "Scripts";
const WATCHING: &str = "Recording and inspecting";

/// A small phone on the desktop, which runs J2ME games. With no arguments, it opens with Snake.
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
    /// Words after APP, which mean that it was a mistyped command or half of a name.
    #[arg(hide = true)]
    pub surplus: Vec<PathBuf>,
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
    /// Run a game. The word `run` may be left out
    Run(Box<Run>),
    /// List the built-in and installed games
    List,
    /// Put games in the phone's launcher, or upgrade them. Their saves stay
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
        #[arg(value_name = "FILE|NAME")]
        file: PathBuf,
    },
    /// Play every jar in a folder with random keys, and write a report with contact sheets
    Survey(Survey),
    #[command(hide = true)]
    SurveyOne(SurveyOne),
    /// List the skins, with their screen sizes
    Skins,
    /// List, show, export, import, reset and restore games' saves (their record stores)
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
    /// List the games that have saves (the default)
    List,
    /// Print a game's record stores, and the start of each record
    Show {
        /// The game's name, or its .jar or .jad file
        app: PathBuf,
    },
    /// Copy a game's saves to a file
    Export {
        /// The game's name, or its .jar or .jad file
        app: PathBuf,
        /// The file to write
        file: PathBuf,
    },
    /// Replace a game's saves with an exported file's, keeping a backup
    Import {
        /// The game's name, or its .jar or .jad file
        app: PathBuf,
        /// The file to read
        file: PathBuf,
    },
    /// Empty a game's saves, keeping a backup
    Reset {
        /// The game's name, or its .jar or .jad file
        app: PathBuf,
    },
    /// Bring back the newest backup, keeping the present saves as a backup
    Restore {
        /// The game's name, or its .jar or .jad file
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
    #[arg(long, value_name = "N", value_parser = seed, default_value_t = 0)]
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
    #[arg(long, value_name = "DIR", global = true)]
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
    /// The handset: slate (the default), classic, pocket, bare, or a skin's folder
    #[arg(long, value_name = "NAME|DIR", help_heading = PHONE)]
    pub skin: Option<String>,
    /// The window's scale, from 1 to 4
    #[arg(long, value_name = "N", value_parser = zoom, help_heading = PHONE)]
    pub zoom: Option<u32>,
    /// The language, such as en-US or zh-CN [default: the system's]
    #[arg(long, value_name = "TAG", help_heading = PHONE)]
    pub locale: Option<Locale>,
    /// Keep the speaker off
    #[arg(long, help_heading = PHONE)]
    pub mute: bool,

    /// The screen's size, such as 176x208 [default: a guess for a jar, else the skin's]
    #[arg(long, value_name = "WxH", value_parser = Device::parse_screen, help_heading = GAME)]
    pub screen: Option<Size>,
    /// Whose key codes a jar gets: standard, nokia, sony-ericsson, samsung, siemens, motorola or lg [default: a guess]
    #[arg(long, value_name = "NAME", help_heading = GAME)]
    pub make: Option<Make>,
    /// The most frames a second for a jar that sets no pace of its own [default: 30]
    #[arg(long, value_name = "N", value_parser = frame_rate, help_heading = GAME)]
    pub frame_rate: Option<NonZeroU8>,
    /// The charset of a jar's text, such as windows-1251 or GBK [default: ISO-8859-1]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = GAME)]
    pub encoding: Option<String>,
    /// Set an application property, over a jar's own; may be repeated
    #[arg(long = "prop", value_name = "KEY=VALUE", value_parser = property, help_heading = GAME)]
    pub properties: Vec<(String, String)>,

    /// Run with no window or speaker, as fast as possible. Without --data-dir, no settings or saves are read or kept
    #[arg(long, help_heading = SCRIPTS)]
    pub headless: bool,
    /// Drive the phone by a script, or by standard input for -. The run ends with it
    #[arg(long, value_name = "FILE|-", help_heading = SCRIPTS)]
    pub script: Option<PathBuf>,
    /// End after this much virtual time, such as 10s, but not before the script's last step
    #[arg(long = "for", value_name = "TIME", value_parser = parse_duration, help_heading = SCRIPTS)]
    pub length: Option<Duration>,
    /// The seed of all random numbers [default: 0 with --headless or --script, else the time]
    #[arg(long, value_name = "N", value_parser = seed, help_heading = SCRIPTS)]
    pub seed: Option<u64>,

    /// Write the run as a script that replays it exactly
    #[arg(long, value_name = "FILE", value_parser = output(), help_heading = WATCHING)]
    pub record: Option<PathBuf>,
    /// Capture the screen in an animated GIF
    #[arg(long, value_name = "FILE", value_parser = output(), help_heading = WATCHING)]
    pub gif: Option<PathBuf>,
    /// Capture the sound in a WAV file
    #[arg(long, value_name = "FILE", value_parser = output(), help_heading = WATCHING)]
    pub wav: Option<PathBuf>,
    /// Write a jar's time by method as folded stacks, for a flame graph
    #[arg(long, value_name = "FILE", value_parser = output(), help_heading = WATCHING)]
    pub profile: Option<PathBuf>,
    /// Show memory, objects, threads and frame times beside the phone
    #[arg(long, conflicts_with = "headless", help_heading = WATCHING)]
    pub monitor: bool,
    /// Trace lifecycle, keys, stores, classes and exceptions to standard error, or only some: --log=keys,stores
    #[arg(long, value_name = "TOPIC,...", help_heading = WATCHING)]
    #[arg(num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    pub log: Option<Vec<Topic>>,
}

impl Options {
    /// The file that the run would both read as its script and write over.
    pub fn overwritten_script(&self) -> Option<&Path> {
        let script = self.script.as_ref()?.canonicalize().ok().filter(|path| path.is_file())?;
        let outputs = [&self.record, &self.gif, &self.wav, &self.profile].into_iter().flatten();
        outputs.map(PathBuf::as_path).find(|path| path.canonicalize().is_ok_and(|it| it == script))
    }
}

/// `candybar --record game.jar` is an easy slip, and would write over the game.
fn output() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match is_jar_or_jad(&path) {
        true => Err("that is a game; put the name of a file to write after this option"),
        false => Ok(path),
    })
}

fn zoom(text: &str) -> Result<u32, String> {
    whole_number(text, 1..=Preferences::MAX_ZOOM)
}

fn frame_rate(text: &str) -> Result<NonZeroU8, String> {
    whole_number(text, NonZeroU8::MIN..=NonZeroU8::MAX)
}

fn seed(text: &str) -> Result<u64, String> {
    whole_number(text, 0..=u64::MAX)
}

fn whole_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: Display + FromStr + PartialOrd,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

fn property(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) =
        text.split_once('=').filter(|(key, _)| !key.is_empty()).ok_or("write it as KEY=VALUE")?;
    Ok((key.into(), value.into()))
}
