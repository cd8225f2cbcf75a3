//! A number as a bar.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply, Widget};
use crate::{Anchor, Graphics, Rect, Size};

/// Up to this many steps, an interactive gauge is a staircase with a stair for each.
const MAX_STAIRS: i64 = 16;

/// What a gauge with no range says of some work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// None is going on.
    Idle,
    /// It is going on, and the gauge moves by itself.
    Running,
    /// It has made one more step, and the gauge moves once.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Mode {
    Interactive,
    Progress,
    Indefinite(Activity),
}

/// An item that shows a number in a range, or that work is going on.
///
/// ```
/// # use candybar_midp::Gauge;
/// let mut level = Gauge::interactive(1..=9, 5);
/// level.set_value(12);
/// assert_eq!(level.value(), 9);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gauge {
    mode: Mode,
    min: i32,
    max: i32,
    /// For an indefinite gauge, the number of steps made.
    value: i32,
}

impl Gauge {
    /// A gauge that the user moves with left and right, 4 and 6, or a tap.
    pub fn interactive(range: RangeInclusive<i32>, value: i32) -> Self {
        Self { mode: Mode::Interactive, ..Self::progress(range, value) }
    }

    /// A gauge that only the MIDlet moves.
    pub fn progress(range: RangeInclusive<i32>, value: i32) -> Self {
        let mut gauge = Self { mode: Mode::Progress, min: 0, max: 0, value };
        gauge.set_range(range);
        gauge
    }

    /// A gauge for work of unknown length.
    pub fn indefinite(activity: Activity) -> Self {
        Self { mode: Mode::Indefinite(activity), ..Self::progress(0..=i32::MAX, 0) }
    }

    /// The number.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// Sets the number, or the nearest one in the range.
    pub fn set_value(&mut self, value: i32) {
        self.value = value.clamp(self.min, self.max);
    }

    /// The least and the greatest value.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.min..=self.max
    }

    /// Sets the range, and brings the value into it. An indefinite gauge becomes a progress bar.
    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        (self.min, self.max) = (*range.start(), *range.start().max(range.end()));
        self.set_value(self.value);
        if self.mode != Mode::Interactive {
            self.mode = Mode::Progress;
        }
    }

    /// Makes the gauge indefinite, and sets what it says.
    pub fn set_activity(&mut self, activity: Activity) {
        let steps = self.value.rem_euclid(1 << 30) + i32::from(activity == Activity::Step);
        *self = Self { value: steps, ..Self::indefinite(activity) };
    }

    /// The number of steps in the range, and how many of them are below the value.
    fn steps(&self) -> (i64, i64) {
        let above_min = |value: i32| i64::from(value) - i64::from(self.min);
        (above_min(self.max), above_min(self.value))
    }

    /// How many stairs it has, if it is a staircase. A range from 0 shows 0 as no stair at all.
    fn stairs(&self) -> Option<i64> {
        Some(self.steps().0 + i64::from(self.min != 0))
            .filter(|stairs| (1..=MAX_STAIRS).contains(stairs))
    }

    /// The part of an interactive gauge's `area` with the bar, and the part with the number.
    fn split(&self, theme: &Theme, area: Rect) -> (Rect, Rect) {
        let (across, down) = theme.field_padding();
        let inside = area.inset(across, down.max(3));
        let widest = [self.min, self.max].map(|end| theme.strong().string_width(&end.to_string()));
        inside.split_left(inside.width - widest[0].max(widest[1]) - 2 * theme.margin())
    }

    fn paint_interactive(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        theme.field(g, place.area, place.focused);
        let ((bar, number), (steps, below)) = (self.split(theme, place.area), self.steps());
        g.set_color(theme.colors.foreground);
        g.set_font(theme.strong());
        g.draw_string(&self.value.to_string(), Anchor::Right.of(number), Anchor::Right);
        let Some(stairs) = self.stairs() else {
            let track = bar.centered((bar.width, theme.gap + 3));
            return paint_bar(g, theme, track, 0..scale(track.width, below, steps));
        };
        let pitch = bar.width / stairs as i32;
        for stair in 0..stairs {
            let height = 2 + scale(bar.height - 2, stair + 1, stairs);
            let width = pitch - (pitch / 5).max(1);
            let area =
                Rect::new(bar.x + pitch * stair as i32, bar.bottom() - height, width, height);
            let is_lit = stair < below + stairs - steps;
            g.set_color(if is_lit { theme.colors.highlight } else { theme.colors.border });
            g.fill_rect(if is_lit || theme.device.is_color() {
                area
            } else {
                area.split_top(height - 1).1
            });
        }
    }

    fn value_at(&self, theme: &Theme, area: Rect, x: i32) -> i64 {
        let (bar, steps) = (self.split(theme, area).0, self.steps().0);
        let (x, width) = (i64::from(x - bar.x), i64::from(bar.width.max(1)));
        i64::from(self.min)
            + match self.stairs() {
                Some(stairs) => x.div_euclid((width / stairs).max(1)) + 1 + steps - stairs,
                None => (x * steps + width / 2) / width,
            }
    }
}

/// `length` times `part` over `whole`.
fn scale(length: i32, part: i64, whole: i64) -> i32 {
    (i64::from(length) * part / whole.max(1)) as i32
}

/// Draws a track with some of its columns filled.
fn paint_bar(g: &mut Graphics, theme: &Theme, track: Rect, filled: std::ops::Range<i32>) {
    let ends = (track.height, track.height);
    g.set_color(theme.colors.border);
    g.fill_round_rect(track, ends);
    if !theme.device.is_color() {
        g.set_color(theme.colors.background);
        g.fill_round_rect(track.inset(1, 1), (ends.0 - 2, ends.1 - 2));
    }
    let lit = Rect { x: track.x + filled.start, width: filled.end - filled.start, ..track };
    g.set_color(theme.colors.highlight);
    g.clipped(lit, |g| g.fill_round_rect(track, ends));
}

impl Widget for Gauge {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        let line = theme.font.height();
        let height = match self.mode {
            Mode::Interactive if self.stairs().is_some() => line + 7 * theme.gap + 5,
            Mode::Interactive => line + 2 * theme.field_padding().1,
            _ => theme.gap + 5,
        };
        Size::new(width, height)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        let (width, (steps, below)) = (place.area.width, self.steps());
        // A block a third as long as the track crosses it in 24 steps.
        let block = |step: i64| {
            let end = scale(width * 4 / 3, (step + 8) % 24, 24);
            end - width / 3..end
        };
        let filled = match self.mode {
            Mode::Interactive => return self.paint_interactive(g, theme, place),
            Mode::Progress => 0..scale(width, below, steps),
            Mode::Indefinite(Activity::Idle) => 0..0,
            Mode::Indefinite(Activity::Running) => block(theme.phase()),
            Mode::Indefinite(Activity::Step) => block(2 * below),
        };
        if place.focused {
            theme.field(g, place.area.inset(-theme.margin() / 2, -theme.margin() / 2), true);
        }
        paint_bar(g, theme, place.area, filled);
    }

    fn fills_row(&self) -> bool {
        true
    }

    fn is_interactive(&self) -> bool {
        self.mode == Mode::Interactive
    }

    fn is_animated(&self, _: &Theme) -> bool {
        self.mode == Mode::Indefinite(Activity::Running)
    }

    fn handle(&mut self, gesture: Gesture, theme: &Theme, place: Place) -> Reply {
        // A held key crosses any range in about two seconds.
        let stride =
            if matches!(gesture, Gesture::Repeat(_)) { (self.steps().0 / 25).max(1) } else { 1 };
        let target = match (gesture, gesture.horizontal()) {
            _ if !self.is_interactive() => return Reply::Ignored,
            (Gesture::Tap(at), _) => self.value_at(theme, place.area, at.x),
            (_, Some(step)) => i64::from(self.value) + i64::from(step) * stride,
            _ => return Reply::Ignored,
        };
        let value = target.clamp(self.min.into(), self.max.into()) as i32;
        Reply::changed_if(std::mem::replace(&mut self.value, value) != value)
    }
}
