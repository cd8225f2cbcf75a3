//! What the items of a form have in common, and the input that screens and items take.

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::theme::Theme;
use crate::{Anchor, GameAction, Graphics, Key, Phrase, Point, Rect, Size};

/// Input that the soft keys have left for a screen or an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(Key),
    Repeat(Key),
    /// Fire, on something that has an [`activation_label`](Widget::activation_label).
    Activate,
    /// A touch, in the coordinates of the area that comes with the gesture.
    Tap(Point),
    Text(char),
}

impl Gesture {
    /// The direction of an arrow, or of 2, 4, 6 or 8.
    pub fn direction(self) -> Option<GameAction> {
        use GameAction::{Down, Left, Right, Up};
        let (Self::Press(key) | Self::Repeat(key)) = self else { return None };
        key.game_action().filter(|action| matches!(action, Up | Down | Left | Right))
    }

    /// -1 for up and 1 for down.
    pub fn vertical(self) -> Option<i32> {
        self.along(GameAction::Up, GameAction::Down)
    }

    /// -1 for left and 1 for right.
    pub fn horizontal(self) -> Option<i32> {
        self.along(GameAction::Left, GameAction::Right)
    }

    fn along(self, back: GameAction, forth: GameAction) -> Option<i32> {
        let direction = self.direction()?;
        [(back, -1), (forth, 1)]
            .into_iter()
            .find(|(way, _)| *way == direction)
            .map(|(_, step)| step)
    }
}

/// What came of a [`Gesture`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Ignored,
    /// It moved something that only the user sees, such as a caret.
    Handled,
    /// It changed a value that the MIDlet can read.
    Changed,
    /// It is to count as a press of Fire.
    Fire,
}

impl Reply {
    pub fn changed_if(changed: bool) -> Self {
        if changed { Self::Changed } else { Self::Handled }
    }
}

/// Which end of a row, across or down, an item keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    /// The left, or the top.
    #[default]
    Start,
    /// The middle.
    Center,
    /// The right, or the bottom.
    End,
}

impl Align {
    /// How much of some `spare` room goes before the item.
    pub(super) fn share(self, spare: i32) -> i32 {
        spare.max(0) * self as i32 / 2
    }

    /// The anchor that aligns text this way across.
    pub(super) fn anchor(self) -> Anchor {
        [Anchor::TopLeft, Anchor::Top, Anchor::TopRight][self as usize]
    }
}

/// Where and how a widget is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub area: Rect,
    /// What [`Widget::lines`] gave for the area.
    pub lines: &'a Lines,
    pub align: Align,
    pub focused: bool,
}

impl Place<'_> {
    /// The area of one of its lines, or all of it if there is no such line.
    pub fn line(self, index: usize) -> Rect {
        self.lines.get(index).map_or(self.area, |line| Rect {
            height: line.rows.end - line.rows.start,
            ..self.area.offset((0, line.rows.start))
        })
    }
}

/// The part of an item under its label.
pub(crate) trait Widget {
    /// The size that it would like in a row `width` wide.
    fn size(&self, theme: &Theme, width: i32) -> Size;

    /// Its parts that the edge of the screen is not to cut, when it has this size.
    fn lines(&self, _theme: &Theme, size: Size) -> Lines {
        Lines::of_heights([size.height])
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place);

    /// Whether it has a row to itself unless its layout says otherwise.
    fn fills_row(&self) -> bool {
        false
    }

    /// Whether it takes the focus even when it has no commands.
    fn is_interactive(&self) -> bool {
        false
    }

    /// Whether digits and typed characters are text for it.
    fn wants_text(&self) -> bool {
        false
    }

    /// Whether it looks different as time passes.
    fn is_animated(&self, _theme: &Theme) -> bool {
        false
    }

    /// What Fire does to it, if anything.
    fn activation_label(&self) -> Option<Phrase> {
        None
    }

    /// The focus has arrived from above (`step` is 1) or from below (-1).
    fn enter(&mut self, _step: i32) {}

    fn handle(&mut self, _gesture: Gesture, _theme: &Theme, _place: Place) -> Reply {
        Reply::Ignored
    }

    /// The part of its place to keep in view while it has the focus.
    fn cursor(&self, place: Place) -> Rect {
        place.area
    }
}
