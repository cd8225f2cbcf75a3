//! The strings that an image shows, so that a script can read the screen.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// More strings than fit a screen legibly. Past it, the oldest are forgotten.
const LIMIT: usize = 256;

/// Strings in drawing order, each with the middle of its visible part. Painting over that point
/// removes the string, and copying that point to another image takes the string along.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Captions(VecDeque<(Point, String)>);

impl Captions {
    pub fn add(&mut self, at: Point, text: &str) {
        // A shadow or an outline is the same string again, a pixel or two away.
        let is_echo = |(other_at, other): &(Point, String)| {
            (other_at.x - at.x).abs() <= 2 && (other_at.y - at.y).abs() <= 2 && other == text
        };
        if text.trim().is_empty() || self.0.back().is_some_and(is_echo) {
            return;
        }
        if self.0.len() == LIMIT {
            self.0.pop_front();
        }
        self.0.push_back((at, text.into()));
    }

    #[inline]
    pub fn cover(&mut self, area: Rect) {
        if !self.0.is_empty() {
            self.0.retain(|(at, _)| !area.contains(*at));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Point, &str)> {
        self.0.iter().map(|(at, text)| (*at, text.as_str()))
    }
}
