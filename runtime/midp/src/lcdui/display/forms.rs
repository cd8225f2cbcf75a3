//! Putting items in forms and taking them out.

use crate::error::check_index;
use crate::lcdui::event::{DisplayEvent, Surface};
use crate::lcdui::form;
use crate::{Control, Display, Error, Form, Id, Item, ItemId, Layout, Result, Size};

impl Display {
    /// Adds an item at the end of a form. The label may be empty.
    pub fn append<I: Into<Control>>(
        &mut self,
        form: Id<Form>,
        label: impl Into<String>,
        item: I,
    ) -> Id<I> {
        let id = self.add_item(label, item);
        self.put(form, self[form].items().len(), id.cast());
        id
    }

    /// Adds an item that is in no form yet.
    pub fn add_item<I: Into<Control>>(&mut self, label: impl Into<String>, item: I) -> Id<I> {
        self.add_control(label, item.into()).cast()
    }

    /// The same for an item whose kind is known only as the MIDlet runs.
    pub fn add_control(&mut self, label: impl Into<String>, control: Control) -> ItemId {
        let (label, layout) = (label.into(), Layout::default());
        self.items.insert(Item { label, layout, commands: Vec::new(), control, owner: None })
    }

    /// Puts an item that is in no form before a form's item at `index`, or at its end.
    pub fn insert(&mut self, form: Id<Form>, index: usize, item: impl Into<ItemId>) -> Result<()> {
        let item = item.into();
        check_index(index, self[form].items().len() + 1)?;
        if self.items[item].owner.is_some() {
            return Err(Error::IllegalState("the item is already in a form".into()));
        }
        self.put(form, index, item);
        Ok(())
    }

    fn put(&mut self, form: Id<Form>, index: usize, item: ItemId) {
        self.items[item].owner = Some(form);
        self[form].insert(index, item);
    }

    /// Takes an item out of its form, if it is in one. It can then go in another.
    pub fn detach(&mut self, item: impl Into<ItemId>) {
        let item = item.into();
        if let Some(form) = self.items[item].owner.take() {
            self[form].remove(item);
        }
    }

    /// Removes an item for good.
    pub fn remove_item(&mut self, item: impl Into<ItemId>) {
        let item = item.into();
        self.detach(item);
        self.discard_item(item);
    }

    /// Removes all of a form's items for good.
    pub fn delete_all(&mut self, form: Id<Form>) {
        std::mem::take(&mut self[form]).items().iter().for_each(|&item| self.discard_item(item));
    }

    /// Makes an item's form current, with the item in view and in focus.
    pub fn set_current_item(&mut self, item: impl Into<ItemId>) -> Result<()> {
        let item = item.into();
        let in_no_form = || Error::IllegalState("the item is in no form".into());
        let form = self.items[item].owner.ok_or_else(in_no_form)?;
        self[form].go_to(item);
        self.set_current(form);
        Ok(())
    }

    /// Has [`Midlet::item_state_changed`](crate::Midlet::item_state_changed) called for an item,
    /// as a custom item does when the user has changed it.
    pub fn notify_state_changed(&mut self, item: impl Into<ItemId>) {
        self.events.push_back(DisplayEvent::ItemChanged(item.into()));
    }

    /// The most width that a form gives to an item.
    pub fn row_width(&self) -> i32 {
        form::row_width(&self.theme())
    }

    /// The room that an item takes with its label, in a row of its own.
    pub fn item_size(&self, item: impl Into<ItemId>) -> Size {
        form::size_alone(&self.items[item.into()], &self.theme())
    }

    /// Notes that an item's size may have changed.
    pub(super) fn remeasure(&mut self, item: ItemId) {
        if let Some(form) = self.items[item].owner {
            self[form].remeasure(item);
        }
    }

    pub(super) fn discard_item(&mut self, item: ItemId) {
        self.surfaces.forget(Surface::Item(item.cast()));
        self.items.remove(item);
    }
}
