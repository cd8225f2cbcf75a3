//! What passes between a phone and its driver.

use std::fmt;
use std::str::FromStr;

use candybar_midp::host::{PointerPhase, Profile, Sound, Suite};
use candybar_midp::{Key, Locale, Point};
use serde::{Deserialize, Serialize};

use crate::{Choices, Speed, Travel};

/// Something that happens to the phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key goes down. The phone repeats it by itself.
    KeyDown(Key),
    /// A key comes up.
    KeyUp(Key),
    /// The screen is touched or clicked, at a pixel of the screen.
    Pointer(PointerPhase, Point),
    /// A character is typed while [`Phone::wants_text`](crate::Phone::wants_text).
    Text(char),
    /// A call arrives, or ends.
    Call(bool),
    /// The window gains the focus, or loses it.
    Focus(bool),
    /// The monitor's button has a jar's garbage collected.
    Collect,
}

/// Something that a key of the host's keyboard can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Button {
    /// A key of the phone.
    Key(Key),
    /// The soft key that [`Phone::back_key`](crate::Phone::back_key) names.
    Back,
    /// Starts or ends an incoming call.
    Call,
    /// Saves a picture of the screen.
    Screenshot,
    /// Saves a state.
    Save,
    /// Loads it.
    Load,
    /// Rewinds while it is held.
    Rewind,
    /// Hurries while it is held.
    FastForward,
    /// Goes to the next slower speed, or back to the normal one.
    Slow,
    /// Stops time, or lets it go on.
    Pause,
    /// Pauses at the next frame.
    Step,
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Back => f.write_str("back"),
            Self::Call => f.write_str("call"),
            Self::Screenshot => f.write_str("screenshot"),
            Self::Save => f.write_str("save"),
            Self::Load => f.write_str("load"),
            Self::Rewind => f.write_str("rewind"),
            Self::FastForward => f.write_str("fast-forward"),
            Self::Slow => f.write_str("slow"),
            Self::Pause => f.write_str("pause"),
            Self::Step => f.write_str("step"),
        }
    }
}

impl FromStr for Button {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        use Button::*;
        let others = [Back, Call, Screenshot, Save, Load, Rewind, FastForward, Slow, Pause, Step];
        match others.into_iter().find(|other| other.to_string().eq_ignore_ascii_case(name)) {
            Some(other) => Ok(other),
            None => name
                .parse()
                .map(Self::Key)
                .map_err(|no_key| format!("{no_key}, {}", others.map(String::from).join(", "))),
        }
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        button.to_string()
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

/// The driver's settings, as the phone's own menu shows them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The skins to choose among.
    pub skins: Vec<String>,
    /// The one in use.
    pub skin: String,
    /// The window's scale.
    pub zoom: u32,
    /// Whether the speaker is on.
    pub sound: bool,
    /// How fast time passes.
    pub speed: Speed,
    /// Whether the menu is making a GIF.
    pub is_filming: bool,
    /// The names of the keyboard's keys for each button, best first.
    pub shortcuts: Vec<(Button, String)>,
    /// The phones that games get, as the run began.
    pub games: Choices,
}

impl Preferences {
    /// The largest zoom.
    pub const MAX_ZOOM: u32 = 4;
}

/// One of the driver's folders, as the phone's file browser shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// Its name.
    pub name: String,
    /// Whether there is a folder above it.
    pub has_parent: bool,
    /// The names of the folders in it.
    pub folders: Vec<String>,
    /// The names of the files in it that can be run.
    pub files: Vec<String>,
}

/// Something that the user has asked for and only the driver can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Use this skin.
    Skin(String),
    /// Use this zoom.
    Zoom(u32),
    /// Turn the speaker on or off.
    Sound(bool),
    /// Speak this locale's language.
    Locale(Locale),
    /// Keep these settings for a game.
    Remember(Suite, Profile),
    /// Save a picture of the screen.
    Screenshot,
    /// Start a GIF of the screen, or finish it.
    Gif,
    /// [Show](crate::Phone::show_folder) the folder where the file browser starts.
    Browse,
    /// Show the folder above the [`Folder`] that shows.
    ParentFolder,
    /// Show one of its folders.
    Folder(usize),
    /// Run one of its files.
    File {
        /// Which one.
        file: usize,
        /// Whether to install it first.
        install: bool,
    },
    /// Save, load, rewind or change the speed.
    Travel(Travel),
    /// End the run.
    SwitchOff,
}

/// What a phone has for its driver, besides its frame.
#[derive(Debug, Default)]
pub struct Output {
    /// Lines for standard output.
    pub printed: Vec<String>,
    /// Lines for standard error.
    pub messages: Vec<String>,
    /// What to play, in order of time.
    pub sounds: Vec<Sound>,
    /// What to do.
    pub requests: Vec<Request>,
}

/// Why a run has not gone well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A MIDlet ended with an error or a panic.
    Died,
    /// The last MIDlet asked for could not be launched.
    NotLaunched,
    /// Changes to a record store did not reach the storage.
    NotSaved,
}
