//! Where all of a form's items are. A change measures only the rows that it affects.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::row::{Row, Slot};
use crate::id::Table;
use crate::lcdui::theme::Theme;
use crate::{Align, Display, Item, ItemId, Rect, Size};

/// A slot for each of a form's items.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Arrangement {
    /// Until the next [`update`](Self::update), the last ones may be missing.
    pub slots: Vec<Slot>,
    /// The items whose slots may no longer suit them.
    pub changed: BTreeSet<ItemId>,
    /// The size of the phone's screen, which decides the fonts and the margins.
    screen: Size,
}

/// Where rows begin, and how wide they are.
fn column(theme: &Theme) -> Rect {
    let width = theme.device.screen.width - theme.margin() - theme.scroll_bar_width();
    Rect::new(theme.margin(), 0, width, 0)
}

impl Display {
    /// The most width that a form gives to an item.
    pub fn row_width(&self) -> i32 {
        column(&self.theme()).width
    }

    /// The room that an item takes with its label, in a row of its own.
    pub fn item_size(&self, item: impl Into<ItemId>) -> Size {
        let (theme, item) = (&self.theme(), &self.items[item.into()]);
        let row = Row::fill(std::iter::once(item), theme, column(theme), Align::Start);
        row.into_slots(0, 0)[0].whole().size()
    }
}

impl Arrangement {
    /// Takes off the slots that an item's coming or going at `index` would affect.
    pub fn split_off(&mut self, index: usize) -> Vec<Slot> {
        // The item may join the row of the one before it.
        let before = self.slots.get(index.saturating_sub(1));
        self.slots.split_off(before.map_or(self.slots.len(), |slot| slot.neighbours.start))
    }

    /// Catches up with the form's items.
    pub fn update(&mut self, ids: &[ItemId], items: &Table<Item>, theme: &Theme) {
        if std::mem::replace(&mut self.screen, theme.device.screen) != self.screen {
            self.slots.clear();
        }
        let changed = std::mem::take(&mut self.changed);
        if !changed.is_empty() {
            let is_changed = |id: &ItemId| changed.contains(id);
            let ends = ids.iter().position(is_changed).zip(ids.iter().rposition(is_changed));
            if let Some((first, last)) = ends {
                self.redo(first..last + 1, ids, items, theme);
            }
        }
        while self.slots.len() < ids.len() {
            self.add_row(ids, items, theme);
        }
    }

    /// Lays some items out again, and as many more as it takes for rows to end where they did.
    fn redo(&mut self, changed: Range<usize>, ids: &[ItemId], items: &Table<Item>, theme: &Theme) {
        let mut old = self.split_off(changed.start);
        let base = self.slots.len();
        while self.slots.len() < base + old.len() {
            self.add_row(ids, items, theme);
            let done = self.slots.len();
            let (now, Some(was)) = (&self.slots[done - 1], old.get(done - 1 - base)) else {
                return;
            };
            if done > changed.end && (was.neighbours.end, was.align) == (done, now.align) {
                let shift = now.below - was.below;
                old.iter_mut().for_each(|slot| slot.move_down(shift));
                return self.slots.extend(old.drain(done - base..));
            }
        }
    }

    fn add_row(&mut self, ids: &[ItemId], items: &Table<Item>, theme: &Theme) {
        let first = self.slots.len();
        let (mut top, align) = self
            .slots
            .last()
            .map_or((theme.padding(), Align::Start), |slot| (slot.below, slot.align));
        // Two newlines in a row leave an empty line, even from two items.
        let previous = ids[..first].last().map_or("", |&id| items[id].text());
        if previous.ends_with('\n') && items[ids[first]].text().starts_with('\n') {
            top += theme.font.height();
        }
        let rest = ids[first..].iter().map(|&id| &items[id]);
        let row = Row::fill(rest, theme, column(theme), align);
        self.slots.extend(row.into_slots(first, top));
    }

    pub fn height(&self, theme: &Theme) -> i32 {
        self.slots.last().map_or(0, |slot| slot.row.end + theme.padding())
    }

    /// The items whose rows are at least partly between two heights.
    pub fn between(&self, top: i32, bottom: i32) -> Range<usize> {
        let first = self.slots.partition_point(|slot| slot.row.end <= top);
        first..first + self.slots[first..].partition_point(|slot| slot.row.start < bottom)
    }

    /// A line that an edge at `y` would cut.
    pub fn cut_at(&self, y: i32) -> Option<Range<i32>> {
        self.slots[self.between(y, y)].iter().find_map(|slot| slot.cut_at(y))
    }
}
