//! Text to edit in a form.

use serde::{Deserialize, Serialize};

use crate::lcdui::kinds::wraps;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply, Widget};
use crate::{Constraints, Editor, Graphics, Rect, Result, Size};

/// An item for entering text. It dereferences to its [`Editor`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextField(Editor);

wraps!(TextField.0: Editor);

impl TextField {
    /// A field that holds `text` and has room for `max_size` characters. It fails if the text is
    /// longer, or breaks the constraints.
    pub fn new(text: &str, max_size: usize, constraints: impl Into<Constraints>) -> Result<Self> {
        Editor::new(text, max_size, constraints.into()).map(Self)
    }
}

fn inside(theme: &Theme, area: Rect) -> Rect {
    let (across, down) = theme.field_padding();
    area.inset(across, down)
}

impl Widget for TextField {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        let (across, down) = theme.field_padding();
        Size::new(width, self.height(theme, width - 2 * across) + 2 * down)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        theme.field(g, place.area, place.focused);
        self.0.paint(g, theme, inside(theme, place.area), place.focused);
    }

    fn fills_row(&self) -> bool {
        true
    }

    fn is_interactive(&self) -> bool {
        self.is_editable()
    }

    fn is_animated(&self, theme: &Theme) -> bool {
        self.is_tapping(theme.clock.uptime())
    }

    fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        self.0.handle(gesture, theme, inside(theme, area))
    }

    fn cursor(&self, theme: &Theme, area: Rect) -> Rect {
        self.caret_area(theme, inside(theme, area)).inset(0, -theme.field_padding().1)
    }
}
