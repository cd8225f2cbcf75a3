//! A date or a time to edit in a form.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply, Widget};
use crate::lcdui::words;
use crate::{Anchor, DateTime, Graphics, Phrase, Rect, Size};

/// What goes before each part: year, month, day, hour and minute.
const SEPARATORS: [&str; 5] = ["", "-", "-", " ", ":"];

/// Which parts of a [`DateTime`] a field shows and edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateMode {
    /// Year, month and day.
    Date,
    /// Hour and minute.
    Time,
    /// All five.
    DateTime,
}

/// An item for entering a date, a time or both. After Fire, left and right choose a part, and up,
/// down and the digits change it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DateField {
    /// Which parts it shows.
    pub mode: DateMode,
    value: Option<DateTime>,
    editing: Option<Editing>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Editing {
    part: usize,
    /// The digits typed into the part so far, and how many they are.
    typed: i32,
    digits: usize,
}

impl Editing {
    fn at(part: usize) -> Option<Self> {
        Some(Self { part, typed: 0, digits: 0 })
    }
}

fn part_of(value: &mut DateTime, part: usize) -> &mut i32 {
    let DateTime { year, month, day, hour, minute } = value;
    [year, month, day, hour, minute].into_iter().nth(part).expect("there are five parts")
}

fn digits_in(part: usize) -> usize {
    if part == 0 { 4 } else { 2 }
}

impl DateField {
    /// A field that holds `value`, or that is not set yet.
    pub fn new(mode: DateMode, value: impl Into<Option<DateTime>>) -> Self {
        Self { mode, value: value.into().map(DateTime::clamped), editing: None }
    }

    /// What it holds. The parts that its mode hides stay as they were given.
    pub fn value(&self) -> Option<DateTime> {
        self.value
    }

    /// Sets what it holds.
    pub fn set_value(&mut self, value: impl Into<Option<DateTime>>) {
        *self = Self::new(self.mode, value);
    }

    fn parts(&self) -> Range<usize> {
        match self.mode {
            DateMode::Date => 0..3,
            DateMode::Time => 3..5,
            DateMode::DateTime => 0..5,
        }
    }

    /// The text, and where each part is in it.
    fn text(&self) -> (String, Vec<Range<usize>>) {
        let (mut text, mut places) = (String::new(), Vec::new());
        for part in self.parts() {
            text += if text.is_empty() { "" } else { SEPARATORS[part] };
            let (start, width) = (text.len(), digits_in(part));
            text += &match (self.editing, self.value) {
                (Some(Editing { part: edited, typed, digits }), _)
                    if edited == part && digits > 0 =>
                {
                    format!("{:_<width$}", format!("{typed:0digits$}"))
                }
                (_, Some(mut value)) => format!("{:0width$}", part_of(&mut value, part)),
                (_, None) => "_".repeat(width),
            };
            places.push(start..text.len());
        }
        (text, places)
    }

    fn edit(&mut self, gesture: Gesture, mut editing: Editing, mut value: DateTime) -> Reply {
        let (parts, part) = (self.parts(), editing.part);
        let digit = match gesture {
            Gesture::Press(key) => key.to_char().and_then(|symbol| symbol.to_digit(10)),
            Gesture::Text(character) => character.to_digit(10),
            Gesture::Repeat(key) if key.to_char().is_some() => return Reply::Handled,
            _ => None,
        };
        let neighbour =
            |step: i32| part.saturating_add_signed(step as isize).clamp(parts.start, parts.end - 1);
        self.editing = Editing::at(part);
        if let Some(digit) = digit {
            (editing.typed, editing.digits) =
                (editing.typed * 10 + digit as i32, editing.digits + 1);
            if editing.digits < digits_in(part) {
                self.editing = Some(editing);
                return Reply::Handled;
            }
            *part_of(&mut value, part) = editing.typed;
            self.editing = Editing::at(neighbour(1));
        } else if let Some(step) = gesture.horizontal() {
            self.editing = Editing::at(neighbour(step));
        } else if let Some(step) = gesture.vertical() {
            let (first, count) =
                [(1, 9999), (1, 12), (1, value.days_in_month()), (0, 24), (0, 60)][part];
            let number = part_of(&mut value, part);
            *number = (*number - step - first).rem_euclid(count) + first;
        }
        Reply::changed_if(self.value.replace(value.clamped()) != self.value)
    }
}

impl Widget for DateField {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        Size::new(width, theme.font.height() + 2 * theme.field_padding().1)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        theme.field(g, place.area, place.focused);
        let (across, down) = theme.field_padding();
        let (inside, (text, places)) = (place.area.inset(across, down), self.text());
        // Monospace digits keep still as they change, but the narrowest screens lack the room.
        let fonts = [theme.font.monospace(), theme.font];
        let font = fonts.into_iter().find(|font| font.string_width(&text) <= inside.width);
        let font = font.unwrap_or(theme.small);
        let inside = inside.centered((inside.width, font.height()));
        g.set_font(font);
        g.set_color(theme.colors.foreground);
        g.clipped(inside, |g| g.draw_string(&text, inside.origin(), Anchor::TopLeft));
        let edited = self
            .editing
            .and_then(|editing| places.get(editing.part.checked_sub(self.parts().start)?));
        if let Some(part) = edited.filter(|_| place.focused) {
            let left = inside.x + font.string_width(&text[..part.start]);
            let area = Rect { x: left, width: font.string_width(&text[part.clone()]), ..inside };
            g.set_color(theme.colors.highlight);
            g.fill_rect(Rect { x: area.x - 1, width: area.width + 1, ..area });
            g.set_color(theme.colors.on_highlight);
            g.clipped(area, |g| g.draw_string(&text, inside.origin(), Anchor::TopLeft));
        }
    }

    fn fills_row(&self) -> bool {
        true
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn wants_text(&self) -> bool {
        self.editing.is_some()
    }

    fn activation_label(&self) -> Option<Phrase> {
        Some(if self.editing.is_some() { words::DONE } else { words::CHANGE })
    }

    fn enter(&mut self, _: i32) {
        self.editing = None;
    }

    fn handle(&mut self, gesture: Gesture, theme: &Theme, _: Place) -> Reply {
        match (gesture, self.editing.zip(self.value)) {
            (Gesture::Tap(_), _) => Reply::Fire,
            (Gesture::Activate, Some(_)) => {
                self.editing = None;
                Reply::Handled
            }
            (Gesture::Activate, None) => {
                self.editing = Editing::at(self.parts().start);
                let was_unset = self.value.is_none();
                self.value.get_or_insert(theme.clock.local());
                Reply::changed_if(was_unset)
            }
            (_, None) => Reply::Ignored,
            (_, Some((editing, value))) => self.edit(gesture, editing, value),
        }
    }
}
