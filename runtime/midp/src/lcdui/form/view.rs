//! The part of a form that is in view, and drawing it.

use super::row::Slot;
use crate::id::Table;
use crate::lcdui::lines::trimmed;
use crate::lcdui::theme::Theme;
use crate::{Anchor, Control, CustomItem, Form, Graphics, Id, Image, Item, ItemId, Rect};

impl Form {
    /// The items that are in view in `area`, with their slots.
    fn shown(&self, area: Rect) -> impl Iterator<Item = (ItemId, &Slot)> {
        let indices = self.arrangement.between(self.scroll, self.scroll + area.height);
        indices.map(|index| (self.items[index], &self.arrangement.slots[index]))
    }

    /// Where on the screen the pixels of each custom item that is in view go.
    pub(crate) fn custom_items(
        &self,
        items: &Table<Item>,
        theme: &Theme,
        area: Rect,
    ) -> impl Iterator<Item = (Id<CustomItem>, Rect)> {
        let is_custom = |id: ItemId| matches!(items[id].control, Control::CustomItem(_));
        self.shown(area).filter(move |&(id, _)| is_custom(id)).map(move |(id, slot)| {
            let widget = slot.widget.offset(area.origin() - (0, self.scroll));
            (id.cast(), CustomItem::pixel_area(theme, widget))
        })
    }

    pub(crate) fn is_animated(&self, items: &Table<Item>, theme: &Theme, area: Rect) -> bool {
        self.shown(area).any(|(id, _)| items[id].widget().is_animated(theme))
    }

    /// Draws the items in view. `pixels` gives what the MIDlet has painted for a custom item.
    pub(crate) fn paint<'a>(
        &self,
        g: &mut Graphics,
        theme: &Theme,
        area: Rect,
        items: &Table<Item>,
        pixels: impl Fn(Id<CustomItem>) -> Option<&'a Image>,
    ) {
        let height = self.arrangement.height(theme);
        theme.scroll_bar(g, area, self.scroll.into(), area.height.into(), height.into());
        g.translate(area.origin() - (0, self.scroll));
        let view = Rect::at((0, self.scroll), area.size());
        for (id, slot) in self.shown(area) {
            g.clipped(trimmed(view, |y| slot.cut_at(y)), |g| {
                paint_item(g, theme, &items[id], slot, self.focused_item() == Some(id));
                if let Some(pixels) = pixels(id.cast()) {
                    let corner = CustomItem::pixel_area(theme, slot.widget).origin();
                    g.draw_image(pixels, corner, Anchor::TopLeft);
                }
            });
        }
    }
}

fn paint_item(g: &mut Graphics, theme: &Theme, item: &Item, slot: &Slot, focused: bool) {
    g.set_color(if focused { theme.colors.highlight } else { theme.colors.muted });
    g.set_font(theme.strong());
    slot.label_lines.draw(g, &item.label, slot.label, slot.align.anchor());
    item.widget().paint(g, theme, slot.place(focused));
}
