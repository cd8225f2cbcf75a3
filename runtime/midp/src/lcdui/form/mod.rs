//! Forms: screens made of items. `row` and `layout` place the items, `focus` moves among them, and
//! `view` draws them. The items themselves are in the display's table.

mod focus;
mod item;
mod layout;
mod row;
mod view;

use serde::{Deserialize, Serialize};

pub(super) use self::focus::Navigator;
pub use self::item::{Control, Item, ItemId, Layout};
use self::layout::Arrangement;
pub(super) use self::layout::{row_width, size_alone};

/// A screen of items, which [`Display::append`](crate::Display::append) adds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Form {
    items: Vec<ItemId>,
    arrangement: Arrangement,
    focus: Option<usize>,
    scroll: i32,
    /// The item to bring into view once the form is laid out.
    wanted: Option<usize>,
}

impl Form {
    /// An empty form.
    pub fn new() -> Self {
        Self::default()
    }

    /// The items, in order.
    pub fn items(&self) -> &[ItemId] {
        &self.items
    }

    pub(super) fn focused_item(&self) -> Option<ItemId> {
        self.focus.map(|index| self.items[index])
    }

    pub(super) fn insert(&mut self, index: usize, item: ItemId) {
        self.items.insert(index, item);
        self.arrangement.cut(index);
        for at in [&mut self.focus, &mut self.wanted].into_iter().flatten() {
            *at += usize::from(index <= *at);
        }
    }

    pub(super) fn remove(&mut self, item: ItemId) {
        let Some(index) = self.items.iter().rposition(|&id| id == item) else { return };
        self.items.remove(index);
        self.arrangement.remove(item, index);
        for at in [&mut self.focus, &mut self.wanted] {
            *at = at.filter(|&at| at != index).map(|at| at - usize::from(index < at));
        }
    }

    /// Has an item come into view and into focus, once the form is laid out.
    pub(super) fn go_to(&mut self, item: ItemId) {
        self.wanted = self.items.iter().position(|&id| id == item);
    }

    /// Notes that an item's size may have changed.
    pub(super) fn remeasure(&mut self, item: ItemId) {
        self.arrangement.changed.insert(item);
    }
}
