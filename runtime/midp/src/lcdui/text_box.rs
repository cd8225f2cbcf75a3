//! A screen that is one piece of text to edit.

use serde::{Deserialize, Serialize};

use super::kinds::wraps;
use super::lines::Lines;
use super::theme::Theme;
use super::widget::{Gesture, Place, Reply};
use crate::{Align, Anchor, Constraints, Editor, Graphics, Rect, Result, Size};

/// A screen for entering text. It dereferences to its [`Editor`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextBox {
    editor: Editor,
    lines: Lines,
    /// The size of the screen that the lines were measured for.
    screen: Size,
    scroll: i32,
}

wraps!(TextBox.editor: Editor);

/// The part of `area` that shows text, which is whole lines, and the part that counts characters.
fn split(theme: &Theme, area: Rect) -> (Rect, Rect) {
    let inner = area.inset(theme.scroll_bar_width(), theme.gap);
    let counter = if theme.is_compact() { 0 } else { theme.small.height() };
    let line = theme.font.height();
    let (view, rest) = inner.split_top(((inner.height - counter) / line).max(1) * line);
    (view, rest.split_top(rest.height - counter).1)
}

fn place(lines: &Lines, view: Rect, scroll: i32) -> Place<'_> {
    Place { area: view.offset((0, -scroll)), lines, align: Align::Start, focused: true }
}

impl TextBox {
    /// A box that holds `text` and has room for `max_size` characters. It fails if the text is
    /// longer, or breaks the constraints.
    pub fn new(text: &str, max_size: usize, constraints: impl Into<Constraints>) -> Result<Self> {
        let editor = Editor::new(text, max_size, constraints.into())?;
        Ok(Self { editor, lines: Lines::default(), screen: Size::default(), scroll: 0 })
    }

    /// Catches up with the text, and scrolls to the caret if there is one.
    pub(super) fn settle(&mut self, theme: &Theme, area: Rect) {
        let (view, line) = (split(theme, area).0, theme.font.height());
        if std::mem::replace(&mut self.screen, theme.device.screen) != self.screen {
            self.lines.clear();
        }
        self.editor.rewrap(&mut self.lines, theme.font, view.width);
        self.scroll = (self.scroll / line * line).min(self.lines.height() - view.height).max(0);
        if self.is_editable() {
            let caret = &self.lines[self.caret_line(&self.lines)].rows;
            self.scroll = self.scroll.max(caret.end - view.height).min(caret.start);
        }
    }

    pub(super) fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect) {
        let (view, counter) = split(theme, area);
        let place = place(&self.lines, view, self.scroll);
        g.clipped(view.inset(-theme.line, 0), |g| self.editor.paint(g, theme, place));
        let total = self.lines.height().into();
        theme.scroll_bar(g, area, self.scroll.into(), view.height.into(), total);
        g.set_color(theme.colors.muted);
        g.set_font(theme.small);
        let count = format!("{}/{}", self.size(), self.max_size());
        g.clipped(counter, |g| g.draw_label(&count, counter, Anchor::Right));
    }

    pub(super) fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        if let Some(step) = gesture.vertical().filter(|_| !self.is_editable()) {
            self.scroll += step * theme.font.height();
            return Reply::Handled;
        }
        self.editor.handle(gesture, theme, place(&self.lines, split(theme, area).0, self.scroll))
    }
}
