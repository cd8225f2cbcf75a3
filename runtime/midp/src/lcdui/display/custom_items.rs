//! The room that the custom items of the current form have.

use std::collections::BTreeMap;

use crate::lcdui::event::Surface;
use crate::lcdui::theme::Theme;
use crate::{CustomItem, Display, Id, Rect};

impl Display {
    /// What the box around a custom item adds to its width, and to its height.
    pub fn custom_item_border(&self) -> i32 {
        CustomItem::border(&self.theme())
    }

    /// The part of a custom item's pixels that is in view.
    pub fn visible_part(&mut self, item: Id<CustomItem>) -> Rect {
        self.settle();
        let theme = &self.theme();
        let view = self.screen().map(|screen| screen.areas(theme).content).unwrap_or_default();
        let area = self.custom_items(theme).get(&item.into()).copied().unwrap_or_default();
        area.intersection(view).offset(-area.origin())
    }

    /// Scrolls a `part` of a custom item's pixels into view, if the item has the focus.
    pub fn reveal(&mut self, item: Id<CustomItem>, part: impl Into<Rect>) {
        if self.focused_item() == Some(item.into()) {
            let theme = self.theme();
            self[item].set_cursor(&theme, part.into());
            self.set_current_item(item).expect("an item with the focus is in a form");
        }
    }

    /// Where on the screen the pixels of each custom item that is in view go.
    pub(super) fn custom_items(&self, theme: &Theme) -> BTreeMap<Surface, Rect> {
        let Some((form, area)) = self.placed_form(theme) else { return BTreeMap::new() };
        form.custom_items(&self.items, theme, area).map(|(id, area)| (id.into(), area)).collect()
    }
}
