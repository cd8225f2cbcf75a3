//! Packing items into one row of a form, by MIDP's rules.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::lcdui::lines::Lines;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::Place;
use crate::{Align, Control, Item, Rect, Size};

/// No item is taller, and no row starts lower, so that sums of heights can't overflow.
const TALLEST: i32 = 1 << 24;
const LOWEST: i32 = 1 << 30;

/// Where an item is, from the top left of the form's contents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Slot {
    pub label: Rect,
    pub label_lines: Lines,
    pub widget: Rect,
    pub lines: Lines,
    pub align: Align,
    /// The indices of the items in its row.
    pub neighbours: Range<usize>,
    /// The top and the bottom of its row, and the top of the next.
    pub row: Range<i32>,
    pub below: i32,
}

impl Slot {
    pub fn whole(&self) -> Rect {
        Rect { height: self.widget.bottom() - self.label.y, ..self.label }
    }

    pub fn place(&self, focused: bool) -> Place<'_> {
        Place { area: self.widget, lines: &self.lines, align: self.align, focused }
    }

    /// The line of its label or its widget that an edge at `y` would cut.
    pub fn cut_at(&self, y: i32) -> Option<Range<i32>> {
        self.label_lines.cut_at(self.label.y, y).or_else(|| self.lines.cut_at(self.widget.y, y))
    }

    pub fn move_down(&mut self, by: i32) {
        let by = by.min(LOWEST - self.row.start);
        (self.label, self.widget) = (self.label.offset((0, by)), self.widget.offset((0, by)));
        (self.row, self.below) = (self.row.start + by..self.row.end + by, self.below + by);
    }
}

/// An item in the row that is being filled.
struct Entry<'a> {
    item: &'a Item,
    preferred: i32,
    width: i32,
}

/// As many items as go side by side.
pub(super) struct Row<'a> {
    theme: &'a Theme,
    column: Rect,
    entries: Vec<Entry<'a>>,
    align: Align,
}

impl<'a> Row<'a> {
    /// Takes the first of `items` and those that may join it. `align` is that of the row above.
    pub fn fill(
        items: impl Iterator<Item = &'a Item>,
        theme: &'a Theme,
        column: Rect,
        align: Align,
    ) -> Self {
        let mut row = Self { theme, column, entries: Vec::new(), align };
        let mut room = column.width;
        for item in items {
            let (breaks_before, breaks_after) = item.row_breaks();
            let align = item.layout.align.unwrap_or(row.align);
            let is_first = row.entries.is_empty();
            if !is_first && (breaks_before || align != row.align) {
                break;
            }
            let preferred = row.preferred_width(item);
            let width = if item.layout.shrink { preferred / 2 } else { preferred };
            if !is_first && width > room {
                break;
            }
            (row.align, room) = (align, room - width - row.spacing());
            row.entries.push(Entry { item, preferred, width });
            if breaks_after {
                break;
            }
        }
        row.share_spare_width();
        row
    }

    /// The slots of its items, if the first has the index `first` and the row starts at `top`.
    pub fn into_slots(self, first: usize, top: i32) -> Vec<Slot> {
        let (theme, top) = (self.theme, top.min(LOWEST));
        let heights: Vec<_> = self.entries.iter().map(|entry| self.heights(entry)).collect();
        let tallest = heights.iter().map(|(label, widget)| label + widget).max().unwrap_or(0);
        let below = top + tallest + if tallest > 0 { self.room_below() } else { 0 };
        let mut x = self.column.x + self.align.share(self.spare());
        let slot = |(&Entry { item, width, .. }, (label, widget)): (&Entry, (i32, i32))| {
            let widget = if item.layout.vertical_expand { tallest - label } else { widget };
            let vertical_align = item.layout.vertical_align.unwrap_or(Align::End);
            let y = top + vertical_align.share(tallest - label - widget);
            let (label, widget) =
                (Rect::new(x, y, width, label), Rect::new(x, y + label, width, widget));
            x += width + self.spacing();
            Slot {
                label,
                label_lines: label_lines(item, theme, width),
                widget,
                lines: item.widget().lines(theme, widget.size()),
                align: self.align,
                neighbours: first..first + self.entries.len(),
                row: top..top + tallest,
                below,
            }
        };
        self.entries.iter().zip(heights).map(slot).collect()
    }

    fn spacing(&self) -> i32 {
        self.theme.margin() + 1
    }

    /// On the smallest screens, text needs no more room between rows than between its lines.
    fn room_below(&self) -> i32 {
        let is_text = |entry: &Entry| matches!(&entry.item.control, Control::StringItem(text) if !text.is_button());
        match self.theme.gap {
            0 => i32::from(!self.entries.iter().all(is_text)),
            _ => self.spacing(),
        }
    }

    fn spare(&self) -> i32 {
        let used: i32 = self.entries.iter().map(|entry| entry.width + self.spacing()).sum();
        self.column.width + self.spacing() - used
    }

    /// Items that shrank grow back first, and those that expand share the rest.
    fn share_spare_width(&mut self) {
        let shrunk: i32 = self.entries.iter().map(|entry| entry.preferred - entry.width).sum();
        let room = self.spare().clamp(0, shrunk);
        for entry in &mut self.entries {
            entry.width += (entry.preferred - entry.width) * room / shrunk.max(1);
        }
        let expands = |entry: &Entry| entry.item.layout.expand;
        let (mut room, mut takers) =
            (self.spare(), self.entries.iter().filter(|entry| expands(entry)).count() as i32);
        for entry in self.entries.iter_mut().filter(|entry| expands(entry)) {
            let share = room / takers;
            (entry.width, room, takers) = (entry.width + share, room - share, takers - 1);
        }
    }

    fn preferred_width(&self, item: &Item) -> i32 {
        let (theme, width, widget) = (self.theme, self.column.width, item.widget());
        let own = || match widget.fills_row() {
            // It would take any width, so it leaves room for one more like it.
            true if item.layout.inline => (width - self.spacing()) / 2,
            true => width,
            false => {
                let label = theme.strong().paragraph_size(item.label.trim_end(), width);
                self.widget_size(item, width).width.max(label.width)
            }
        };
        item.layout.width.unwrap_or_else(own).clamp(0, width)
    }

    /// What can have the focus is never too small to show it.
    fn widget_size(&self, item: &Item, width: i32) -> Size {
        let (size, line) = (item.widget().size(self.theme, width), self.theme.font.height());
        if item.is_focusable() && size.area() == 0 { Size::new(line, line) } else { size }
    }

    /// The height of an item's label, with the gap under it, and the height of its widget.
    fn heights(&self, &Entry { item, width, .. }: &Entry) -> (i32, i32) {
        let label = label_lines(item, self.theme, width).height().min(TALLEST);
        let label = if label > 0 { label + self.theme.gap / 2 } else { 0 };
        let least = item.layout.height.unwrap_or(0).saturating_sub(label);
        (label, self.widget_size(item, width).height.max(least).clamp(0, TALLEST))
    }
}

fn label_lines(item: &Item, theme: &Theme, width: i32) -> Lines {
    match item.label.trim_end() {
        "" => Lines::default(),
        label => Lines::of_text(label, theme.strong(), width),
    }
}
