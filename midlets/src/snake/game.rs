//! One game, from the first step to the last. It knows nothing of keys, clocks or pixels.

use std::collections::VecDeque;
use std::time::Duration;

use candybar_midp::Random;
use serde::{Deserialize, Serialize};

use super::body::Snake;
use super::collision::Collision;
use super::food::Food;
use super::grid::{Direction, Grid};
use super::rules::Rules;

/// Enough for a U-turn inside one step. More would make the snake lag behind the keys.
const MAX_WAITING_TURNS: usize = 2;

/// What came of a step that the snake survived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Ate,
    RoseALevel,
    FilledTheBoard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub snake: Snake,
    pub food: Option<Food>,
    pub score: u32,
    rules: Rules,
    /// Foods eaten since the rules last changed.
    eaten: i32,
    turns: VecDeque<Direction>,
}

impl Game {
    pub fn new(rules: Rules, grid: Grid, random: &mut Random) -> Self {
        let snake = Snake::new(grid);
        let food = Food::place(&snake, random);
        Self { snake, food, score: 0, rules, eaten: 0, turns: VecDeque::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules {
            (self.rules, self.eaten) = (rules, 0);
        }
    }

    pub fn step_time(&self) -> Duration {
        self.rules.step_time(self.eaten)
    }

    /// Has the snake turn on the first step that has no turn yet. Straight on or back is no turn.
    pub fn steer(&mut self, direction: Direction) {
        let heading = self.turns.back().copied().unwrap_or(self.snake.heading());
        if direction.crosses(heading) && self.turns.len() < MAX_WAITING_TURNS {
            self.turns.push_back(direction);
        }
    }

    pub fn step(&mut self, random: &mut Random) -> Result<Step, Collision> {
        let direction = self.turns.pop_front().unwrap_or(self.snake.heading());
        let (grid, target) = (self.snake.grid(), self.snake.head() + direction.times(1));
        if self.rules.has_walls() && !grid.contains(target) {
            return Err(Collision::Wall);
        }
        let eats = self.food == Some(Food(grid.wrap(target)));
        self.snake.step(direction, eats)?;
        Ok(if eats { self.eat(random) } else { Step::Moved })
    }

    fn eat(&mut self, random: &mut Random) -> Step {
        self.score += self.rules.points();
        self.eaten += 1;
        self.food = Food::place(&self.snake, random);
        match self.rules.promotion(self.eaten) {
            _ if self.food.is_none() => Step::FilledTheBoard,
            Some(next) => {
                self.set_rules(next);
                Step::RoseALevel
            }
            None => Step::Ate,
        }
    }
}
