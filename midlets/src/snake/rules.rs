//! Where the two Snakes differ: walls, speed and points.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const LEVELS: RangeInclusive<i32> = 1..=9;
pub const DEFAULT_LEVEL: i32 = 5;

/// Without walls, each food takes this off a step, down to the shortest.
const QUICKENING_MILLIS: i32 = 3;
const SHORTEST_STEP_MILLIS: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Junior,
    Middle,
    Senior,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    /// Walls kill, and the level rises.
    Level(i32),
    /// There are no walls, and the snake quickens as it grows.
    Stage(Stage),
}

impl Rules {
    pub fn has_walls(self) -> bool {
        matches!(self, Self::Level(_))
    }

    /// What a food scores.
    pub fn points(self) -> u32 {
        match self {
            Self::Level(level) => level as u32,
            Self::Stage(_) => 10,
        }
    }

    /// How long a step takes, once so many foods are eaten under these rules.
    pub fn step_time(self, eaten: i32) -> Duration {
        let millis = match self {
            Self::Level(level) => 400 - 40 * level,
            Self::Stage(stage) => {
                let first = [280, 190, 120][stage as usize];
                (first - QUICKENING_MILLIS * eaten).max(SHORTEST_STEP_MILLIS)
            }
        };
        Duration::from_millis(millis as u64)
    }

    /// The next level, if so many foods have earned it.
    pub fn promotion(self, eaten: i32) -> Option<Self> {
        let Self::Level(level) = self else { return None };
        (eaten > 2 * level && level < *LEVELS.end()).then_some(Self::Level(level + 1))
    }
}
