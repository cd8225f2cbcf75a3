//! A form of small labelled drawings. Each is a mutable image, so the form does the scrolling.

use candybar_midp::{
    Align, FontSize, Form, Graphics, Id, Image, ImageItem, Layout, Rect, Result, Size,
};

use super::{Cx, art, show};

/// A form that is being filled with drawings of one size.
pub struct Tiles {
    form: Id<Form>,
    size: Size,
}

impl Tiles {
    /// Shows an empty form, with tiles of a size that suits the screen.
    pub fn show(cx: &mut Cx, title: &str) -> Self {
        let form = show(cx, title, Form::new());
        let (room, line) = (cx.display.size(form), cx.device().font(FontSize::Medium).height());
        let columns = (room.width / (5 * line)).max(2);
        let width = room.width * 88 / 100 / columns;
        Self { form, size: Size::new(width, (width * 3 / 4).min(room.height - line)) }
    }

    /// Adds a tile. `draw` is given the part of it that is inside a margin.
    pub fn add(
        &self,
        cx: &mut Cx,
        label: &str,
        draw: impl FnOnce(&mut Graphics, Rect) -> Result<()>,
    ) -> Result<()> {
        let mut image = Image::filled(self.size, art::PAPER)?;
        let margin = self.size.height / 8;
        let g = &mut image.graphics();
        g.set_color(art::BLUE);
        draw(g, Rect::from(self.size).inset(margin, margin))?;

        let item = cx.display.append(self.form, label, ImageItem::new(image));
        cx.display.item_mut(item).layout = Layout {
            inline: true,
            align: Some(Align::Center),
            width: Some(self.size.width),
            ..Layout::default()
        };
        Ok(())
    }
}
