//! Where all of a form's items are. A change measures only the rows that it affects.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::row::{Row, Slot};
use crate::id::Table;
use crate::lcdui::theme::Theme;
use crate::{Align, Item, ItemId, Rect, Size};

/// A slot for each of a form's items.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Arrangement {
    /// Until the next [`update`](Self::update), the last ones may be missing.
    pub slots: Vec<Slot>,
    /// The items whose slots may no longer suit them.
    pub changed: BTreeSet<ItemId>,
    /// Where each item was when it last got a slot, so that a change needs no search.
    indices: BTreeMap<ItemId, usize>,
    /// The size of the phone's screen, which decides the fonts and the margins.
    screen: Size,
}

/// Where rows begin, and how wide they are.
fn column(theme: &Theme) -> Rect {
    let width = theme.device.screen.width - theme.margin() - theme.scroll_bar_width();
    Rect::new(theme.margin(), 0, width, 0)
}

/// The most width that a form gives to an item.
pub(crate) fn row_width(theme: &Theme) -> i32 {
    column(theme).width
}

/// The room that an item takes with its label, in a row of its own.
pub(crate) fn size_alone(item: &Item, theme: &Theme) -> Size {
    let row = Row::fill(std::iter::once(item), theme, column(theme), Align::Start);
    row.into_slots(0, 0)[0].whole().size()
}

impl Arrangement {
    /// Takes off the slots that an item's coming or going at `index` would affect.
    pub fn cut(&mut self, index: usize) {
        self.slots.truncate(self.first_affected(index));
    }

    /// Forgets the item that was at `index`.
    pub fn remove(&mut self, item: ItemId, index: usize) {
        self.indices.remove(&item);
        self.cut(index);
    }

    /// The item at `index` may join the row of the one before it.
    fn first_affected(&self, index: usize) -> usize {
        let before = self.slots.get(index.saturating_sub(1));
        before.map_or(self.slots.len(), |slot| slot.neighbours.start)
    }

    /// Catches up with the form's items.
    pub fn update(&mut self, ids: &[ItemId], items: &Table<Item>, theme: &Theme) {
        if std::mem::replace(&mut self.screen, theme.device.screen) != self.screen {
            self.slots.clear();
        }
        // A state may bring slots without items, and no row could ever be made for those.
        self.slots.truncate(ids.len());
        let index = |id| self.indices.get(&id).copied().filter(|&at| ids.get(at) == Some(&id));
        let changed: BTreeSet<_> =
            std::mem::take(&mut self.changed).into_iter().filter_map(index).collect();
        // The slots before `done` are right, and the rest are `shift` too high.
        let (mut done, mut shift) = (0, 0);
        for index in changed {
            // An item that ends a row can still move the next, with a newline.
            if index + 1 >= done {
                let first = self.first_affected(index).max(done);
                self.move_down(done..first, shift);
                (done, shift) = self.redo(first..index + 1, ids, items, theme);
            }
        }
        self.move_down(done..self.slots.len(), shift);
        while self.slots.len() < ids.len() {
            let row = self.row_from(self.slots.len(), ids, items, theme);
            self.slots.extend(row);
        }
    }

    fn move_down(&mut self, slots: Range<usize>, by: i32) {
        if by != 0 {
            self.slots[slots].iter_mut().for_each(|slot| slot.move_down(by));
        }
    }

    /// Lays some items out again, and as many more as it takes for rows to end where they did. It
    /// returns where it stopped, and how far the rest have to move down.
    fn redo(
        &mut self,
        changed: Range<usize>,
        ids: &[ItemId],
        items: &Table<Item>,
        theme: &Theme,
    ) -> (usize, i32) {
        let mut done = changed.start;
        while done < self.slots.len() {
            let row = self.row_from(done, ids, items, theme);
            let first = done;
            done += row.len();
            let was = self.slots.splice(first..done.min(self.slots.len()), row).next_back();
            let now = &self.slots[done - 1];
            let ends_alike = |was: &Slot| (was.neighbours.end, was.align) == (done, now.align);
            if let Some(was) = was.filter(|was| done > changed.end && ends_alike(was)) {
                return (done, now.below - was.below);
            }
        }
        (done, 0)
    }

    /// The row that starts with the item at `first`. The slots before that must be right.
    fn row_from(
        &mut self,
        first: usize,
        ids: &[ItemId],
        items: &Table<Item>,
        theme: &Theme,
    ) -> Vec<Slot> {
        let (mut top, align) = self.slots[..first]
            .last()
            .map_or((theme.padding(), Align::Start), |slot| (slot.below, slot.align));
        // Two newlines in a row leave an empty line, even from two items.
        let previous = ids[..first].last().map_or("", |&id| items[id].text());
        if previous.ends_with('\n') && items[ids[first]].text().starts_with('\n') {
            top += theme.font.height();
        }
        let rest = ids[first..].iter().map(|&id| &items[id]);
        let row = Row::fill(rest, theme, column(theme), align);
        let slots = row.into_slots(first, top);
        self.indices.extend(ids[first..].iter().copied().zip(first..first + slots.len()));
        slots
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Clock, Device, Layout, Spacer};

    #[test]
    fn slots_that_a_state_brings_without_their_items_are_dropped() {
        let (theme, mut items) =
            (Theme::new(&Device::default(), Clock::default()), Table::default());
        let (layout, control) = (Layout::default(), Spacer::new((9, 9)).into());
        let item =
            Item { label: String::new(), layout, commands: Vec::new(), control, owner: None };
        let ids = [(); 3].map(|()| items.insert(item.clone()));
        let mut arrangement = Arrangement::default();
        arrangement.update(&ids, &items, &theme);
        arrangement.changed.insert(ids[0]);
        arrangement.update(&ids[..1], &items, &theme);
        assert_eq!(arrangement.slots.len(), 1);
    }
}
