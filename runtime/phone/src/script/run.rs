//! Running a script.

use std::ops::ControlFlow;
use std::time::Duration;

use candybar_midp::host::{PointerPhase, Route};
use candybar_midp::{Error, Key, Rect};

use super::{Script, ScriptError, Step};
use crate::picture::hash;
use crate::{Input, Phone};

/// How long a press lasts, and how long passes after it.
const BEAT: Duration = Duration::from_millis(50);
/// More keys than any menu or list needs. A MIDlet could otherwise lead `command` on for ever.
const LONGEST_ROUTE: usize = 10_000;

/// A phone with a driver, for a script to run on.
pub trait Stage {
    /// The phone.
    fn phone(&mut self) -> &mut Phone;

    /// Lets virtual time pass and deals with the phone's output. It breaks if the run is to end.
    fn wait(&mut self, length: Duration) -> ControlFlow<()>;

    /// Writes a line to standard output.
    fn print(&mut self, line: &str);

    /// Writes a file that the script names.
    fn write(&mut self, file: &str, contents: &[u8]) -> std::io::Result<()>;

    /// Reads one.
    fn read(&mut self, file: &str) -> std::io::Result<Vec<u8>>;
}

/// Why a step didn't finish.
enum Stop {
    Unmet(String),
    Unusable(String),
    /// The phone goes on as it was, and so does the script, which fails at its end.
    Refused(String),
    Ended,
}

impl Script {
    /// Runs each step in turn.
    pub fn run(&self, stage: &mut dyn Stage) -> Result<(), ScriptError> {
        if self.rewinds() {
            stage.phone().keep_history();
        }
        let mut errors = Vec::new();
        let result = self.run_steps(Runner(stage), &mut errors);
        let all = errors.into_iter().chain(result.err()).reduce(|first, next| ScriptError {
            cause: format!("{}\nline {next}", first.cause),
            ..first
        });
        all.map_or(Ok(()), Err)
    }

    /// Whether it needs the phone to [keep its history](Phone::keep_history).
    pub fn rewinds(&self) -> bool {
        self.steps.iter().any(|(_, step)| matches!(step, Step::Rewind(_)))
    }

    fn run_steps(
        &self,
        mut runner: Runner,
        refusals: &mut Vec<ScriptError>,
    ) -> Result<(), ScriptError> {
        for (index, &(line, ref step)) in self.steps.iter().enumerate() {
            let done = runner.wait(Duration::ZERO).and_then(|()| runner.step(step));
            let (cause, is_unmet_expectation) = match done {
                Ok(()) => continue,
                Err(Stop::Refused(cause)) => {
                    refusals.push(ScriptError { line, cause, is_unmet_expectation: false });
                    continue;
                }
                // A script's last step may be what switches the phone off.
                Err(Stop::Ended) if index + 1 == self.steps.len() && step.is_input() => break,
                Err(Stop::Ended) => ("the run ended before this step did".into(), true),
                Err(Stop::Unmet(cause)) => (format!("{cause}; {}", runner.describe_screen()), true),
                Err(Stop::Unusable(cause)) => (cause, false),
            };
            return Err(ScriptError { line, cause, is_unmet_expectation });
        }
        Ok(())
    }
}

impl Step {
    fn is_input(&self) -> bool {
        matches!(self, Step::Wait(_) | Step::Press(_) | Step::Tap(_) | Step::Command(_))
    }
}

struct Runner<'a>(&'a mut dyn Stage);

impl Runner<'_> {
    fn step(&mut self, step: &Step) -> Result<(), Stop> {
        let phone = self.0.phone();
        let expect =
            |holds: bool, cause: String| if holds { Ok(()) } else { Err(Stop::Unmet(cause)) };
        match step {
            &Step::Wait(length) => self.wait(length)?,
            Step::Press(keys) => keys.iter().try_for_each(|&key| self.press(key))?,
            &Step::Input(input) => phone.input(input),
            Step::Type(text) => {
                expect(phone.wants_text(), "expected a text field to type in".into())?;
                text.chars().for_each(|character| phone.input(Input::Text(character)));
                self.wait(2 * BEAT)?;
            }
            &Step::Tap(at) => {
                let screen = phone.device().screen;
                if !Rect::from(screen).contains(at) {
                    return Err(Stop::Unusable(format!(
                        "{} {} is off the {screen} screen",
                        at.x, at.y
                    )));
                }
                self.stroke(
                    [PointerPhase::Pressed, PointerPhase::Released]
                        .map(|phase| Input::Pointer(phase, at)),
                )?;
            }
            Step::Command(label) => self.command(label)?,
            Step::Screenshot(file) => {
                let png = phone.frame().to_png();
                self.write(file, &png)?;
            }
            Step::Save(file) => {
                let unsaved = |error| Stop::Unusable(format!("can't save a state: {error}"));
                let state = phone.save_state().map_err(unsaved)?;
                self.write(file, &state)?;
            }
            Step::Load(file) => {
                let state = self.0.read(file).map_err(Error::other);
                let loaded = state.and_then(|state| self.0.phone().load_state(&state));
                loaded.map_err(|error| Stop::Refused(format!("can't load {file}: {error}")))?;
            }
            &Step::Rewind(length) => {
                let rewound = phone.rewind(length);
                rewound.map_err(|error| Stop::Refused(format!("can't rewind: {error}")))?;
            }
            Step::ExpectText { text, present } => {
                let is_there = phone.frame().text().any(|shown| shown.contains(text));
                let wanted = if *present { "the text" } else { "no text" };
                expect(is_there == *present, format!("expected {wanted} {text:?}"))?;
            }
            Step::ExpectState(wanted) => {
                let state = phone.state();
                expect(
                    state == *wanted,
                    format!("expected the state {wanted}, but it is {state}"),
                )?;
            }
            Step::ExpectHash(wanted) => {
                let hash = hash(phone.frame());
                expect(hash == *wanted, format!("expected the hash {wanted}, but it is {hash}"))?;
            }
            Step::PrintText => {
                let lines: Vec<String> = phone.frame().text().map(String::from).collect();
                lines.iter().for_each(|line| self.0.print(line));
            }
            Step::PrintState => {
                let state = phone.state().to_string();
                self.0.print(&state);
            }
            Step::PrintHash => {
                let hash = hash(phone.frame());
                self.0.print(&hash);
            }
        }
        Ok(())
    }

    fn write(&mut self, file: &str, contents: &[u8]) -> Result<(), Stop> {
        let written = self.0.write(file, contents);
        written.map_err(|error| Stop::Unusable(format!("can't write {file}: {error}")))
    }

    fn wait(&mut self, length: Duration) -> Result<(), Stop> {
        if self.0.wait(length).is_break() { Err(Stop::Ended) } else { Ok(()) }
    }

    fn press(&mut self, key: Key) -> Result<(), Stop> {
        self.stroke([Input::KeyDown(key), Input::KeyUp(key)])
    }

    fn stroke(&mut self, down_and_up: [Input; 2]) -> Result<(), Stop> {
        down_and_up.into_iter().try_for_each(|input| {
            self.0.phone().input(input);
            self.wait(BEAT)
        })
    }

    fn command(&mut self, label: &str) -> Result<(), Stop> {
        for _ in 0..LONGEST_ROUTE {
            match self.0.phone().route_to(label) {
                Route::Press(key) => return self.press(key),
                Route::Via(key) => self.press(key)?,
                Route::Nowhere => break,
            }
        }
        Err(Stop::Unmet(format!("expected a command {label:?}")))
    }

    fn describe_screen(&mut self) -> String {
        let strings: Vec<String> =
            self.0.phone().frame().text().map(|text| format!("{text:?}")).collect();
        if strings.is_empty() {
            "the screen shows no text".into()
        } else {
            format!("the screen shows {}", strings.join(", "))
        }
    }
}
