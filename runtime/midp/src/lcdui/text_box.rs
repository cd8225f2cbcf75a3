//! A screen that is one piece of text to edit.

use serde::{Deserialize, Serialize};

use super::kinds::wraps;
use super::theme::Theme;
use super::widget::{Gesture, Reply};
use crate::{Anchor, Constraints, Editor, Graphics, Rect, Result};

/// A screen for entering text. It dereferences to its [`Editor`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextBox {
    editor: Editor,
    scroll: i32,
}

wraps!(TextBox.editor: Editor);

impl TextBox {
    /// A box that holds `text` and has room for `max_size` characters. It fails if the text is
    /// longer, or breaks the constraints.
    pub fn new(text: &str, max_size: usize, constraints: impl Into<Constraints>) -> Result<Self> {
        Ok(Self { editor: Editor::new(text, max_size, constraints.into())?, scroll: 0 })
    }

    /// The part of `area` that shows text, and the part that counts the characters.
    fn split(theme: &Theme, area: Rect) -> (Rect, Rect) {
        let inner = area.inset(theme.scroll_bar_width(), theme.gap);
        let counter = if theme.is_compact() { 0 } else { theme.small.height() };
        let line = theme.font.height();
        let (view, rest) = inner.split_top(((inner.height - counter) / line).max(1) * line);
        (view, rest.split_top(rest.height - counter).1)
    }

    pub(super) fn scroll_to_caret(&mut self, theme: &Theme, area: Rect) {
        let view = Self::split(theme, area).0;
        let caret = self.caret_area(theme, view).offset((0, -view.y));
        let overflow = (self.height(theme, view.width) - view.height).max(0);
        self.scroll = self.scroll.min(overflow).max(caret.bottom() - view.height).min(caret.y);
    }

    pub(super) fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect) {
        let (view, counter) = Self::split(theme, area);
        let text = view.offset((0, -self.scroll));
        g.clipped(view.inset(-theme.line, 0), |g| self.editor.paint(g, theme, text, true));
        let total = self.height(theme, view.width).into();
        theme.scroll_bar(g, area, self.scroll.into(), view.height.into(), total);
        g.set_color(theme.colors.muted);
        g.set_font(theme.small);
        let count = format!("{}/{}", self.size(), self.max_size());
        g.clipped(counter, |g| g.draw_label(&count, counter, Anchor::Right));
    }

    pub(super) fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        self.editor.handle(gesture, theme, Self::split(theme, area).0.offset((0, -self.scroll)))
    }
}
