//! Packing a form's items into rows, by MIDP's rules.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::lcdui::theme::Theme;
use crate::{Align, Item, Rect, Size};

/// Where an item is, from the top left of the form's contents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub label: Rect,
    pub widget: Rect,
    pub align: Align,
    /// The top and the bottom of its row.
    pub row: Range<i32>,
}

impl Slot {
    pub fn whole(&self) -> Rect {
        Rect { height: self.widget.bottom() - self.label.y, ..self.label }
    }
}

/// A slot for each of a form's items.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arrangement {
    pub slots: Vec<Slot>,
    pub height: i32,
}

/// An item in the row that is being filled.
struct Entry<'a> {
    item: &'a Item,
    preferred: i32,
    width: i32,
}

impl Arrangement {
    pub fn new<'a>(items: impl Iterator<Item = &'a Item>, theme: &Theme, width: i32) -> Self {
        let mut form = Self { slots: Vec::new(), height: theme.margin() };
        let column = Rect::new(0, 0, width, 1).inset(theme.margin(), 0);
        let column = Rect { width: width - column.x - theme.scroll_bar_width(), ..column };
        let (mut row, mut align, mut used) = (Vec::new(), Align::Start, 0);
        for item in items {
            let preferred = preferred_width(item, theme, column.width);
            let least = if item.layout.shrink { preferred / 2 } else { preferred };
            let (breaks_before, breaks_after) = item.row_breaks();
            let next_align = item.layout.align.unwrap_or(align);
            if breaks_before || next_align != align || used + least > column.width {
                form.close_row(&mut row, theme, column, align);
            }
            used = if row.is_empty() { 0 } else { used } + least + theme.margin() + 1;
            align = next_align;
            row.push(Entry { item, preferred, width: least });
            if breaks_after {
                form.close_row(&mut row, theme, column, align);
            }
        }
        form.close_row(&mut row, theme, column, align);
        form
    }

    /// The items whose rows are at least partly between two heights.
    pub fn between(&self, top: i32, bottom: i32) -> Range<usize> {
        let first = self.slots.partition_point(|slot| slot.row.end <= top);
        first..first + self.slots[first..].partition_point(|slot| slot.row.start < bottom)
    }

    fn close_row(&mut self, row: &mut Vec<Entry>, theme: &Theme, column: Rect, align: Align) {
        let spacing = theme.margin() + 1;
        let spare = |row: &[Entry]| {
            column.width + spacing - row.iter().map(|entry| entry.width + spacing).sum::<i32>()
        };
        let (room, shrunk) =
            (spare(row), row.iter().map(|entry| entry.preferred - entry.width).sum::<i32>());
        for entry in row.iter_mut().filter(|_| shrunk > 0) {
            entry.width += (entry.preferred - entry.width) * room.clamp(0, shrunk) / shrunk;
        }
        let (room, expanding) =
            (spare(row), row.iter().filter(|entry| entry.item.layout.expand).count());
        for entry in row.iter_mut().filter(|entry| entry.item.layout.expand) {
            entry.width += room / expanding as i32;
        }

        let heights: Vec<_> =
            row.iter().map(|entry| heights(entry.item, theme, entry.width)).collect();
        let tallest =
            heights.iter().map(|(label, widget)| widget.saturating_add(*label)).max().unwrap_or(0);
        let (top, mut x) = (self.height, column.x + align.share(spare(row)));
        let bottom = top.saturating_add(tallest);
        for (Entry { item, width, .. }, (label, widget)) in row.drain(..).zip(heights) {
            let widget = if item.layout.vertical_expand { tallest - label } else { widget };
            let above =
                item.layout.vertical_align.unwrap_or(Align::End).share(tallest - label - widget);
            let label = Rect::new(x, top.saturating_add(above), width, label);
            let widget = Rect::new(x, label.bottom(), width, widget);
            self.slots.push(Slot { label, widget, align, row: top..bottom });
            x += width + spacing;
        }
        if tallest > 0 {
            self.height = bottom.saturating_add(theme.margin() + 1).min(i32::MAX / 2);
        }
    }
}

fn label_size(item: &Item, theme: &Theme, width: i32) -> Size {
    let size = theme.strong().paragraph_size(item.label.trim_end(), width);
    if item.label.is_empty() { Size::default() } else { size }
}

fn preferred_width(item: &Item, theme: &Theme, width: i32) -> i32 {
    let own = || item.widget().size(theme, width).width.max(label_size(item, theme, width).width);
    item.layout.width.unwrap_or_else(own).clamp(0, width)
}

/// The height of an item's label, with the gap under it, and the height of its widget.
fn heights(item: &Item, theme: &Theme, width: i32) -> (i32, i32) {
    let label = label_size(item, theme, width).height;
    let label = if label > 0 { label + theme.gap / 2 } else { 0 };
    let least = item.layout.height.unwrap_or(0).saturating_sub(label);
    (label, item.widget().size(theme, width).height.max(least).clamp(0, 1 << 24))
}
