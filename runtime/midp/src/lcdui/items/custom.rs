//! A part of a form that the MIDlet paints.

use serde::{Deserialize, Serialize};

use crate::lcdui::lines::Lines;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Place, Widget};
use crate::{GameAction, Graphics, Rect, Size};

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

    /// What the box around it adds to its width, and to its height.
    pub(crate) fn border(theme: &Theme) -> i32 {
        2 * frame(theme)
    }

    /// Sets the `part` of its pixels to keep in view.
    pub(crate) fn set_cursor(&mut self, theme: &Theme, part: Rect) {
        let frame = frame(theme);
        self.cursor = Some(part.inset(-frame, -frame).offset((frame, frame)));
    }

    /// Where the MIDlet's pixels go in the item's `area`.
    pub(crate) fn pixel_area(theme: &Theme, area: Rect) -> Rect {
        let inside = area.inset(frame(theme), frame(theme));
        Rect { width: inside.width.max(1), height: inside.height.clamp(1, TALLEST), ..inside }
    }
}

impl Widget for CustomItem {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        let (Size { width: asked, height }, frames) = (self.size, Self::border(theme));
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
