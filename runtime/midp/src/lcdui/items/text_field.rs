//! Text to edit in a form.

use serde::{Deserialize, Serialize};

use crate::lcdui::kinds::wraps;
use crate::lcdui::lines::Lines;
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

/// The place of the text in the field's box.
fn inside<'a>(theme: &Theme, place: Place<'a>) -> Place<'a> {
    let (across, down) = theme.field_padding();
    Place { area: place.area.inset(across, down), ..place }
}

impl Widget for TextField {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        Size::new(width, self.lines(theme, Size::new(width, 0)).height())
    }

    fn lines(&self, theme: &Theme, size: Size) -> Lines {
        let ((across, down), mut lines) = (theme.field_padding(), Lines::default());
        self.wrap(&mut lines, theme.font, (size.width - 2 * across).max(0));
        lines.padded(down)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        theme.field(g, place.area, place.focused);
        self.0.paint(g, theme, inside(theme, place));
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

    fn handle(&mut self, gesture: Gesture, theme: &Theme, place: Place) -> Reply {
        self.0.handle(gesture, theme, inside(theme, place))
    }

    fn cursor(&self, place: Place) -> Rect {
        if self.is_editable() { place.line(self.caret_line(place.lines)) } else { place.area }
    }
}
