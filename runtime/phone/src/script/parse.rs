//! Reading a script.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use candybar_midp::host::PointerPhase;
use candybar_midp::{Point, State};
use jiff::SignedDuration;

use super::{Script, ScriptError, Step};
use crate::Input;

const LONGEST: Duration = Duration::from_secs(10_000 * 3600);

/// Each step, as it is written.
const USAGE: [&str; 22] = [
    "wait 500ms",
    "press KEY...",
    "hold KEY",
    "release KEY",
    "type \"TEXT\"",
    "char \"C\"",
    "tap X Y",
    "touch X Y",
    "drag X Y",
    "lift X Y",
    "command \"LABEL\"",
    "interrupt",
    "resume",
    "blur",
    "focus",
    "collect",
    "screenshot FILE",
    "save FILE",
    "load FILE",
    "rewind 2s",
    "expect text \"TEXT\" | no-text \"TEXT\" | state STATE | hash HASH",
    "print text | state | hash",
];

/// Reads a length of time such as `500ms`, `1.5s`, `10m` or `8h`.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    let signed = text.to_lowercase().parse::<SignedDuration>().ok();
    match signed.and_then(|signed| Duration::try_from(signed).ok()) {
        Some(length) if length <= LONGEST => Ok(length),
        Some(_) => Err(format!("{text:?} is longer than 10000h")),
        None => Err(format!("{text:?} is not a length of time such as 500ms, 2s or 10m")),
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        Self::from_lines(Self::lines(text))
    }
}

impl Script {
    /// The lines of a script, with their numbers.
    pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(text.lines().flat_map(|line| line.split('\r')))
    }

    /// Reads some of those.
    pub fn from_lines<'a>(
        lines: impl IntoIterator<Item = (usize, &'a str)>,
    ) -> Result<Self, ScriptError> {
        let mut steps = Vec::new();
        for (line, text) in lines {
            let step = parse_line(text).map_err(|cause| ScriptError {
                line,
                cause,
                is_unmet_expectation: false,
            })?;
            steps.extend(step.map(|step| (line, step)));
        }
        Ok(Self { steps })
    }
}

/// A line's words, unless a quotation is not closed. They are a shell's, except that the backslashes
/// of a Windows path stay.
pub fn split_words(line: &str) -> Option<Vec<String>> {
    // No line has this in it, and the shell's rules leave it alone.
    const STAND_IN: char = '\r';
    let mut characters = line.trim().chars();
    let mut guarded = String::new();
    while let Some(character) = characters.next() {
        let next = if character == '\\' { characters.next() } else { None };
        let is_in_path = next.is_some_and(|next| next.is_alphanumeric() || "._".contains(next));
        guarded.push(if is_in_path { STAND_IN } else { character });
        guarded.extend(next);
    }
    Some(shlex::split(&guarded)?.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

fn parse_line(line: &str) -> Result<Option<Step>, String> {
    let words = split_words(line).ok_or("a quotation is not closed")?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let Some((name, arguments)) = words.split_first() else { return Ok(None) };
    if arguments.iter().any(|word| word.starts_with(['“', '‘'])) && !line.contains(['"', '\''])
    {
        return Err("quotation marks must be straight ones, as in \"TEXT\"".into());
    }
    let name = name.to_lowercase();
    let subject = arguments.first().map(|word| word.to_lowercase()).unwrap_or_default();
    let pointer = |phase, x, y| point(x, y).map(|at| Step::Input(Input::Pointer(phase, at)));
    Ok(Some(match (name.as_str(), subject.as_str(), arguments) {
        ("wait", _, [_, ..]) => Step::Wait(parse_duration(&arguments.join(" "))?),
        ("press", _, [_, ..]) => {
            Step::Press(arguments.iter().map(|key| key.parse()).collect::<Result<_, _>>()?)
        }
        ("hold", _, [key]) => Step::Input(Input::KeyDown(key.parse()?)),
        ("release", _, [key]) => Step::Input(Input::KeyUp(key.parse()?)),
        ("type", _, &[text]) => Step::Type(text.into()),
        ("char", _, [text]) => Step::Input(Input::Text(text.parse().map_err(|_| misuse("char"))?)),
        ("collect", _, []) => Step::Input(Input::Collect),
        ("tap", _, [x, y]) => Step::Tap(point(x, y)?),
        ("touch", _, [x, y]) => pointer(PointerPhase::Pressed, x, y)?,
        ("drag", _, [x, y]) => pointer(PointerPhase::Dragged, x, y)?,
        ("lift", _, [x, y]) => pointer(PointerPhase::Released, x, y)?,
        ("command", _, &[label]) => Step::Command(label.into()),
        ("interrupt" | "resume", _, []) => Step::Input(Input::Call(name == "interrupt")),
        ("blur" | "focus", _, []) => Step::Input(Input::Focus(name == "focus")),
        ("screenshot", _, &[file]) => Step::Screenshot(file.into()),
        ("save", _, &[file]) => Step::Save(file.into()),
        ("load", _, &[file]) => Step::Load(file.into()),
        ("rewind", _, [_, ..]) => Step::Rewind(parse_duration(&arguments.join(" "))?),
        ("expect", "text" | "no-text", &[_, text]) => {
            Step::ExpectText { text: text.into(), present: subject == "text" }
        }
        ("expect", "state", [_, name]) => Step::ExpectState(state(name)?),
        ("expect", "hash", [_, hash]) => Step::ExpectHash(hash.to_lowercase()),
        ("print", "text", [_]) => Step::PrintText,
        ("print", "state", [_]) => Step::PrintState,
        ("print", "hash", [_]) => Step::PrintHash,
        _ => return Err(misuse(&name)),
    }))
}

/// The step that gives this input.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::KeyDown(key) => write!(f, "hold {key}"),
            Self::KeyUp(key) => write!(f, "release {key}"),
            Self::Pointer(PointerPhase::Pressed, at) => write!(f, "touch {} {}", at.x, at.y),
            Self::Pointer(PointerPhase::Dragged, at) => write!(f, "drag {} {}", at.x, at.y),
            Self::Pointer(PointerPhase::Released, at) => write!(f, "lift {} {}", at.x, at.y),
            Self::Text('\'') => f.write_str("char \"'\""),
            Self::Text(character) => write!(f, "char '{character}'"),
            Self::Call(arrives) => f.write_str(if arrives { "interrupt" } else { "resume" }),
            Self::Focus(focused) => f.write_str(if focused { "focus" } else { "blur" }),
            Self::Collect => f.write_str("collect"),
        }
    }
}

fn misuse(name: &str) -> String {
    let names = USAGE.map(|usage| usage.split(' ').next().unwrap_or(usage));
    match names.iter().position(|known| *known == name).map(|index| USAGE[index]) {
        Some(usage) if usage.contains("KEY") => {
            format!("write this step as: {usage} (# is `pound`)")
        }
        Some(usage) => format!("write this step as: {usage}"),
        None => format!("{name:?} is not a step; the steps are {}", names.join(", ")),
    }
}

fn point(x: &str, y: &str) -> Result<Point, String> {
    let number =
        |text: &str| text.parse().map_err(|_| format!("{text:?} is not a whole number of pixels"));
    Ok(Point::new(number(x)?, number(y)?))
}

fn state(name: &str) -> Result<State, String> {
    let mut states = [State::Paused, State::Active, State::Destroyed].into_iter();
    let state = states.find(|state| state.to_string().eq_ignore_ascii_case(name));
    state
        .ok_or_else(|| format!("{name:?} is not a state; the states are paused, active, destroyed"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(script: &str) -> String {
        script.parse::<Script>().unwrap_err().to_string()
    }

    #[test]
    fn case_line_ends_and_comments_make_no_difference() {
        let clean: Script =
            "wait 1500ms\n\npress fire 2\nexpect text \"Game # over\"".parse().unwrap();
        let saved = "WAIT 1.5 S\r\n \t\r\n\tPress FIRE 2 # go\r\nExpect TEXT 'Game # over'\r\n";
        assert_eq!(saved.parse::<Script>().unwrap(), clean);
    }

    #[test]
    fn an_input_prints_as_the_step_that_gives_it() {
        let typed = " '\"\\#“蛇".chars().map(Input::Text);
        let key = candybar_midp::Key::Pound;
        let drag = Input::Pointer(PointerPhase::Dragged, Point::new(3, 4));
        let others = [Input::KeyDown(key), Input::KeyUp(key), drag, Input::Call(false)];
        for input in typed.chain(others).chain([Input::Focus(false), Input::Collect]) {
            assert_eq!(parse_line(&input.to_string()), Ok(Some(Step::Input(input))));
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes_however_it_is_quoted() {
        let words = split_words(r#"..\a\1.png "C:\a\_b" 'C:\a' C:\\a my\ game \#"#).unwrap();
        assert_eq!(words, [r"..\a\1.png", r"C:\a\_b", r"C:\a", r"C:\a", "my game", "#"]);
    }

    #[test]
    fn each_mistake_is_named_with_its_line() {
        assert!(
            error("wait 1s\njump").starts_with("2: \"jump\" is not a step; the steps are wait,")
        );
        assert!(error("press 2 middle").starts_with("1: \"middle\" is not a key"));
        assert!(error("wait 500").starts_with("1: \"500\" is not a length of time"));
        assert!(error("wait -1s").starts_with("1: \"-1s\" is not a length of time"));
        assert_eq!(error("wait 99999h"), "1: \"99999h\" is longer than 10000h");
        assert_eq!(error("press #"), "1: write this step as: press KEY... (# is `pound`)");
        assert_eq!(error("command Change level"), "1: write this step as: command \"LABEL\"");
        assert_eq!(error("command \"Exit"), "1: a quotation is not closed");
        assert!(error("expect no-text “Over”").starts_with("1: quotation marks must be straight"));
        assert!(error("expect state happy").starts_with("1: \"happy\" is not a state"));
    }
}
