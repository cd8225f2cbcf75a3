//! The pit: the canvas where the game is played. It takes the keys and the tick, and keeps what
//! must outlast a run.

use candybar_midp::{
    Canvas, CanvasId, CanvasScreen, Context, Graphics, Key, Note, Result, Services, Size,
};
use serde::{Deserialize, Serialize};

use super::collision::Collision;
use super::game::{Game, Step};
use super::grid::Direction;
use super::look::{Look, Scene};
use super::phase::Phase;
use super::rules::Rules;
use super::scores::Scores;
use super::tunes;

const SETTINGS_STORE: &str = "settings";
const GAME_STORE: &str = "game";

/// What the pit posts to its MIDlet, which passes it to [`Pit::take`] and updates its commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// Something came in front of the running game.
    Interrupted,
    /// The game is over, by a collision or else by a win.
    Ended(Option<Collision>),
    /// The player wants to put a name to the score.
    Signing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    /// What a new game starts with.
    pub rules: Rules,
    pub sound: bool,
    /// The name that the player gave last.
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct Pit {
    pub id: CanvasId,
    pub phase: Phase,
    pub game: Option<Game>,
    pub settings: Settings,
    pub scores: Scores,
    look: Look,
}

impl Pit {
    /// The pit as the player left it, or else with these `rules`.
    pub fn load(cx: &mut Services, rules: Rules) -> Result<Self> {
        let id = cx.display.add("", CanvasScreen::new());
        let settings = Settings { rules, sound: true, name: String::new() };
        Ok(Self {
            id,
            phase: Phase::Title,
            game: cx.stores.load(GAME_STORE)?.flatten(),
            settings: cx.stores.load(SETTINGS_STORE)?.unwrap_or(settings),
            scores: Scores::load(&cx.stores)?,
            look: Look::new(cx.device(), cx.display.size(id)),
        })
    }

    /// Catches up with scores and settings that were saved after the moment that it is back at.
    pub fn reread(&mut self, cx: &mut Services) -> Result<()> {
        let earlier = std::mem::replace(&mut self.scores, Scores::load(&cx.stores)?);
        if let Phase::Over { place, .. } = &mut self.phase {
            let entry = place.and_then(|place| earlier.entries().get(place));
            *place = self.scores.entries().iter().rposition(|other| Some(other) == entry);
        }
        if let Some(settings) = cx.stores.load(SETTINGS_STORE)? {
            self.settings = settings;
        }
        cx.display.repaint(self.id);
        Ok(())
    }

    /// The game that can still be played on, if there is one.
    pub fn unfinished(&self) -> Option<&Game> {
        self.game.as_ref().filter(|_| !matches!(self.phase, Phase::Over { .. }))
    }

    /// The rules in force: the game's, or else those of the next one.
    pub fn rules(&self) -> Rules {
        self.unfinished().map_or(self.settings.rules, Game::rules)
    }

    /// The place of the score that has just entered the top three.
    pub fn new_place(&self) -> Option<usize> {
        if let Phase::Over { place, .. } = self.phase { place } else { None }
    }

    /// Starts a new game, after recording the score of one that it replaces.
    pub fn start(&mut self, cx: &mut Services) -> Result<()> {
        if let Some(score) = self.unfinished().map(|game| game.score) {
            self.scores.record(score, &mut cx.stores)?;
        }
        let grid = Look::new(cx.device(), cx.display.size(self.id)).grid();
        self.game = Some(Game::new(self.settings.rules, grid, &mut cx.random));
        self.resume(cx);
        cx.stores.save(GAME_STORE, &None::<Game>)
    }

    /// Shows the pit, and has its game run.
    pub fn resume(&mut self, cx: &mut Services) {
        cx.display.set_current(self.id);
        self.set_phase(cx, Phase::Running);
    }

    /// Stops a running game, and keeps any unfinished one for the next launch.
    pub fn pause(&mut self, cx: &mut Services) -> Result<()> {
        if self.phase == Phase::Running {
            self.set_phase(cx, Phase::Paused);
        }
        self.unfinished().map_or(Ok(()), |game| cx.stores.save(GAME_STORE, &Some(game)))
    }

    pub fn change_settings(
        &mut self,
        cx: &mut Services,
        change: impl FnOnce(&mut Settings),
    ) -> Result<()> {
        change(&mut self.settings);
        cx.display.repaint(self.id);
        cx.stores.save(SETTINGS_STORE, &self.settings)
    }

    pub fn toggle_sound(&mut self, cx: &mut Services) -> Result<()> {
        self.change_settings(cx, |settings| settings.sound = !settings.sound)
    }

    /// Does the part of some news that can fail.
    pub fn take(&mut self, cx: &mut Services, news: News) -> Result<()> {
        match news {
            News::Interrupted => self.pause(cx),
            News::Ended(cause) => {
                let score = self.game.as_ref().map_or(0, |game| game.score);
                let place = self.scores.record(score, &mut cx.stores)?;
                self.set_phase(cx, Phase::Over { cause, place });
                self.play(cx, if place.is_some() { tunes::RECORD } else { tunes::END });
                cx.stores.save(GAME_STORE, &None::<Game>)
            }
            News::Signing => Ok(()),
        }
    }

    fn set_phase(&mut self, cx: &mut Services, phase: Phase) {
        self.phase = phase;
        match &self.game {
            Some(game) if phase == Phase::Running => cx.start_ticks(self.id, game.step_time()),
            _ => cx.stop_ticks(self.id),
        }
        cx.display.repaint(self.id);
    }

    fn play(&self, cx: &mut Services, tune: &[Note]) {
        if self.settings.sound {
            cx.media.play_tones(tune);
        }
    }
}

impl<A: From<News> + Serialize> Canvas<A> for Pit {
    fn paint(&self, g: &mut Graphics) {
        let (game, rules, best) = (self.game.as_ref(), self.rules(), self.scores.best());
        self.look.paint(g, Scene { game, phase: self.phase, rules, best });
    }

    fn key_pressed(&mut self, cx: &mut Context<A>, key: Key) {
        let game = self.game.as_mut().filter(|_| self.phase == Phase::Running);
        if let Some((game, direction)) = game.zip(key.game_action().and_then(Direction::of)) {
            game.steer(direction);
        } else if key == Key::Star && self.new_place().is_some() {
            cx.post(News::Signing.into());
        }
    }

    fn tick(&mut self, cx: &mut Context<A>) {
        let Some(game) = &mut self.game else { return };
        let tune = match game.step(&mut cx.random) {
            Ok(Step::Moved) => return cx.display.repaint(self.id),
            Ok(Step::Ate) => tunes::FOOD,
            Ok(Step::RoseALevel) => tunes::LEVEL,
            Ok(Step::FilledTheBoard) => return cx.post(News::Ended(None).into()),
            Err(collision) => return cx.post(News::Ended(Some(collision)).into()),
        };
        self.play(cx, tune);
        // Eating may have changed the length of a step.
        self.set_phase(cx, Phase::Running);
    }

    fn hide_notify(&mut self, cx: &mut Context<A>) {
        if self.phase == Phase::Running {
            cx.post(News::Interrupted.into());
        }
    }

    fn size_changed(&mut self, cx: &mut Context<A>, size: Size) {
        self.look = Look::new(cx.device(), size);
    }
}
