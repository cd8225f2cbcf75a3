//! Reaching a screen or an item by its id. A change that is made this way is noticed.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{
    Alert, Body, CanvasScreen, ChoiceGroup, Control, CustomItem, DateField, Display, Form, Gauge,
    Id, ImageItem, Item, ItemId, List, Screen, ScreenId, Spacer, StringItem, TextBox, TextField,
};

/// Something that has commands. The id of any screen or item converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CommandHolder {
    /// Its commands show while it is current.
    Screen(ScreenId),
    /// Its commands show while it has the focus.
    Item(ItemId),
}

impl From<ScreenId> for CommandHolder {
    fn from(id: ScreenId) -> Self {
        Self::Screen(id)
    }
}

impl From<ItemId> for CommandHolder {
    fn from(id: ItemId) -> Self {
        Self::Item(id)
    }
}

impl Index<ScreenId> for Display {
    type Output = Screen;

    fn index(&self, id: ScreenId) -> &Screen {
        &self.screens[id]
    }
}

impl IndexMut<ScreenId> for Display {
    fn index_mut(&mut self, id: ScreenId) -> &mut Screen {
        if self.current == Some(id) {
            self.revise();
        }
        &mut self.screens[id]
    }
}

impl Index<ItemId> for Display {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.items[id]
    }
}

impl IndexMut<ItemId> for Display {
    fn index_mut(&mut self, id: ItemId) -> &mut Item {
        self.remeasure(id);
        &mut self.items[id]
    }
}

/// Lets the id of each kind of the enum `$name` hold commands, and index the display for that kind.
macro_rules! typed_ids {
    ($name:ident in $holder:ident.$field:ident: $($kind:ident),*) => {$(
        impl From<Id<$kind>> for CommandHolder {
            fn from(id: Id<$kind>) -> Self {
                Self::$holder(id.cast())
            }
        }

        impl Index<Id<$kind>> for Display {
            type Output = $kind;

            fn index(&self, id: Id<$kind>) -> &$kind {
                match &self[id.cast::<$holder>()].$field {
                    $name::$kind(kind) => kind,
                    _ => panic!("{id:?} is no {}", stringify!($kind)),
                }
            }
        }

        impl IndexMut<Id<$kind>> for Display {
            fn index_mut(&mut self, id: Id<$kind>) -> &mut $kind {
                match &mut self[id.cast::<$holder>()].$field {
                    $name::$kind(kind) => kind,
                    _ => panic!("{id:?} is no {}", stringify!($kind)),
                }
            }
        }
    )*};
}

typed_ids!(Body in Screen.body: CanvasScreen, Form, List, Alert, TextBox);
typed_ids!(
    Control in Item.control:
    StringItem, ImageItem, Spacer, TextField, DateField, ChoiceGroup, Gauge, CustomItem
);
