//! Snake, as phones had it in 2007. This file is the MIDlet: its lifecycle and its commands.
//!
//! | Module | Job |
//! |---|---|
//! | `pit`, `phase` | The canvas: keys, the tick, and what is kept between runs; how far a game is |
//! | `game`, `rules` | A step and what follows from it; walls, speed and points |
//! | `body`, `link` | The snake, as a queue of straight runs |
//! | `food`, `grid` | A free cell, chosen uniformly; the board's cells |
//! | `collision` | The error that ends a game |
//! | `scores` | The top three, in the record store |
//! | `look`, `tunes`, `words`, `screens` | What the player sees and hears |

mod body;
mod collision;
mod food;
mod game;
mod grid;
mod link;
pub mod look;
mod phase;
pub mod pit;
pub mod rules;
mod scores;
pub mod screens;
#[cfg(test)]
mod tests;
mod tunes;
pub mod words;

use candybar_midp::{
    Canvas, CanvasId, Command, CommandKind, Context, Form, Gauge, Id, Image, ItemId, Midlet,
    Phrase, Result, StringItem, TextBox,
};
use serde::{Deserialize, Serialize};

use self::pit::{News, Pit};
use self::rules::{DEFAULT_LEVEL, LEVELS, Rules};
use self::screens::command;

/// Snake: walls kill, and nine levels go from gentle to frantic.
#[derive(Serialize, Deserialize)]
pub struct SnakeMidlet {
    pit: Pit,
    /// The level form's gauge and the text under it, from when that form last opened.
    level_items: Option<(Id<Gauge>, Id<StringItem>)>,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Start,
    Pause,
    Resume,
    ChangeLevel,
    SetLevel(Id<Gauge>),
    ToggleSound,
    HighScores,
    Sign(Id<TextBox>),
    Help,
    Back,
    Exit,
    Pit(News),
}

impl From<News> for Action {
    fn from(news: News) -> Self {
        Self::Pit(news)
    }
}

impl Midlet for SnakeMidlet {
    const NAME: &str = "Snake";
    const TITLE: Phrase = words::SNAKE;
    const VENDOR: &str = "Candybar";
    type Action = Action;

    fn icon() -> Option<Image> {
        look::art::icon(0xAAD751)
    }

    fn new(cx: &mut Context<Action>) -> Result<Self> {
        let pit = Pit::load(cx, Rules::Level(DEFAULT_LEVEL))?;
        cx.display.set_current(pit.id);
        Ok(Self { pit, level_items: None })
    }

    /// A game that was interrupted stays paused: only the player resumes it.
    fn start_app(&mut self, cx: &mut Context<Action>) -> Result<()> {
        cx.display.screen_mut(self.pit.id).title = cx.say(words::SNAKE).into();
        self.update_commands(cx);
        Ok(())
    }

    fn pause_app(&mut self, cx: &mut Context<Action>) -> Result<()> {
        self.pit.pause(cx)
    }

    fn destroy_app(&mut self, cx: &mut Context<Action>, _unconditional: bool) -> Result<()> {
        self.pit.pause(cx)
    }

    fn command_action(&mut self, cx: &mut Context<Action>, action: Action) -> Result<()> {
        match action {
            Action::Start => self.pit.start(cx)?,
            Action::Pause => self.pit.pause(cx)?,
            Action::Resume => self.pit.resume(cx),
            Action::ChangeLevel => self.show_level_form(cx),
            Action::SetLevel(gauge) => self.set_level(cx, gauge)?,
            Action::ToggleSound => self.pit.toggle_sound(cx)?,
            Action::HighScores => {
                screens::show_scores(cx, words::HIGH_SCORES, &self.pit, Action::Back)
            }
            Action::Pit(News::Signing) => {
                screens::ask_name(cx, &self.pit, Action::Sign, Action::Back)?
            }
            Action::Sign(name) => {
                screens::sign(cx, &mut self.pit, name)?;
                cx.post(Action::HighScores);
            }
            Action::Help => screens::show_help(cx, words::HOW_LEVELS_GO, Action::Back),
            Action::Back => cx.display.set_current(self.pit.id),
            Action::Exit => {
                self.destroy_app(cx, true)?;
                cx.notify_destroyed();
            }
            Action::Pit(news) => self.pit.take(cx, news)?,
        }
        self.update_commands(cx);
        Ok(())
    }

    fn item_state_changed(&mut self, cx: &mut Context<Action>, _gauge: ItemId) -> Result<()> {
        self.describe_level(cx);
        Ok(())
    }

    fn reread_stores(&mut self, cx: &mut Context<Action>) -> Result<bool> {
        self.pit.reread(cx)?;
        self.update_commands(cx);
        Ok(true)
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<Action>> {
        Some(&mut self.pit)
    }
}

impl SnakeMidlet {
    fn update_commands(&self, cx: &mut Context<Action>) {
        let mut commands =
            screens::play_commands(cx, &self.pit, [Action::Start, Action::Pause, Action::Resume]);
        commands.extend([
            command(cx, words::CHANGE_LEVEL, Action::ChangeLevel),
            screens::sound_command(cx, &self.pit, Action::ToggleSound),
            command(cx, words::HIGH_SCORES, Action::HighScores),
            Command::new("", CommandKind::Help, Action::Help),
            Command::exit(Action::Exit),
        ]);
        cx.set_commands(self.pit.id, commands);
    }

    fn show_level_form(&mut self, cx: &mut Context<Action>) {
        let Rules::Level(level) = self.pit.rules() else { return };
        let (title, label) = (cx.say(words::CHANGE_LEVEL), cx.say(words::LEVEL));
        let form = cx.display.show(title, Form::new());
        let gauge = cx.display.append(form, label, Gauge::interactive(LEVELS, level));
        self.level_items = Some((gauge, cx.display.append(form, "", StringItem::default())));
        self.describe_level(cx);
        cx.set_commands(
            form,
            [Command::ok(Action::SetLevel(gauge)), Command::cancel(Action::Back)],
        );
    }

    fn describe_level(&self, cx: &mut Context<Action>) {
        let Some((gauge, description)) = self.level_items else { return };
        let (rules, locale) = (Rules::Level(cx.display[gauge].value()), &cx.device().locale);
        let step = locale.fill(words::STEP_N, rules.step_time(0).as_millis());
        cx.display[description].text =
            format!("{step}\n{}", locale.fill(words::FOOD_N, rules.points()));
    }

    fn set_level(&mut self, cx: &mut Context<Action>, gauge: Id<Gauge>) -> Result<()> {
        let rules = Rules::Level(cx.display[gauge].value());
        if let Some(game) = &mut self.pit.game {
            game.set_rules(rules);
        }
        cx.display.set_current(self.pit.id);
        self.pit.change_settings(cx, |settings| settings.rules = rules)?;
        self.pit.pause(cx)
    }
}
