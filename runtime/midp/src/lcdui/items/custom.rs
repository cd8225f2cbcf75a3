//! A part of a form that the MIDlet paints.

use serde::{Deserialize, Serialize};

use crate::lcdui::lines::Lines;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Place, Widget};
use crate::{Display, GameAction, Graphics, Id, Rect, Size};

/// The most rows of pixels that are kept for one item.
const TALLEST: i32 = 2048;

/// An item that the MIDlet paints itself, through the [`Canvas`](crate::Canvas) that
/// [`Midlet::custom_item`](crate::Midlet::custom_item) returns. It gets keys while it has the focus.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CustomItem {
    /// The size that it asks for. It gets no more than the form's width, and 2048 pixels down.
    pub size: Size,
    entered: Option<GameAction>,
    /// The part to keep in view while it has the focus, with room for the frame around it.
    cursor: Option<Rect>,
}

/// The room on each side for the box that shows the focus.
fn frame(theme: &Theme) -> i32 {
    3 * theme.line
}

impl CustomItem {
    /// An item that asks for this size.
    pub fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into(), entered: None, cursor: None }
    }

    /// Whether the focus was moving up or down when the user last brought it here.
    pub fn entered(&self) -> Option<GameAction> {
        self.entered
    }

    /// Where the MIDlet's pixels go in the item's `area`.
    pub(crate) fn pixel_area(theme: &Theme, area: Rect) -> Rect {
        let inside = area.inset(frame(theme), frame(theme));
        Rect { width: inside.width.max(1), height: inside.height.clamp(1, TALLEST), ..inside }
    }
}

impl Display {
    /// What the box around a custom item adds to its width, and to its height.
    pub fn custom_item_border(&self) -> i32 {
        2 * frame(&self.theme())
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
            let frame = frame(&self.theme());
            self[item].cursor = Some(part.into().inset(-frame, -frame).offset((frame, frame)));
            self.set_current_item(item).expect("an item with the focus is in a form");
        }
    }
}

impl Widget for CustomItem {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        let (Size { width: asked, height }, frames) = (self.size, 2 * frame(theme));
        Size::new(asked.min(width).max(1) + frames, height.clamp(1, TALLEST) + frames)
    }

    /// What it shows is unknown, so it may be cut anywhere.
    fn lines(&self, _: &Theme, _: Size) -> Lines {
        Lines::default()
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        if place.focused {
            theme.highlight(g, place.area);
            g.set_color(theme.colors.background);
            g.fill_rect(place.area.inset(2 * theme.line, 2 * theme.line));
        }
    }

    fn enter(&mut self, step: i32) {
        self.cursor = None;
        self.entered = Some(if step > 0 { GameAction::Down } else { GameAction::Up });
    }

    fn cursor(&self, place: Place) -> Rect {
        let part =
            self.cursor.map(|cursor| cursor.offset(place.area.origin()).intersection(place.area));
        part.filter(|part| !part.is_empty()).unwrap_or(place.area)
    }

    fn is_interactive(&self) -> bool {
        true
    }
}
