//! What all screens share, and how the phone's screen is divided among their parts.

use serde::{Deserialize, Serialize};

use super::kinds::kinds;
use super::theme::Theme;
use crate::token::Token;
use crate::{Alert, Command, Form, Id, List, Make, Rect, TextBox};

/// The id of a screen of any kind.
pub type ScreenId = Id<Screen>;
/// The id of a canvas screen.
pub type CanvasId = Id<CanvasScreen>;

/// A screen that the MIDlet paints itself, through the [`Canvas`](crate::Canvas) that
/// [`Midlet::canvas`](crate::Midlet::canvas) returns.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CanvasScreen {
    /// Whether it covers the title bar and the soft-key labels. Its commands still work.
    pub full_screen: bool,
}

impl CanvasScreen {
    /// A canvas between the title bar and the soft-key labels.
    pub fn new() -> Self {
        Self::default()
    }

    /// A canvas that covers the whole screen.
    pub fn full_screen() -> Self {
        Self { full_screen: true }
    }
}

kinds! {
    /// The kinds of screen.
    enum Body in Screen { CanvasScreen, Form, List, Alert, TextBox }
}

/// A screen of any kind: MIDP's `Displayable`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Screen {
    /// The text in the title bar.
    pub title: String,
    /// Text that scrolls by, under the title.
    pub ticker: Option<String>,
    pub(super) commands: Vec<Command<Token>>,
    pub(super) body: Body,
    /// Whether it is removed once another screen has replaced it.
    pub(super) transient: bool,
}

/// Where a screen's parts are. A part that it lacks is empty.
pub(super) struct Areas {
    pub title: Rect,
    pub ticker: Rect,
    pub content: Rect,
    pub soft_keys: Rect,
}

impl Screen {
    /// Whether the MIDlet paints it.
    pub fn is_canvas(&self) -> bool {
        matches!(self.body, Body::CanvasScreen(_))
    }

    pub(crate) fn offers_commands(&self) -> bool {
        !self.commands.is_empty() && !self.is_canvas()
    }

    pub(super) fn areas(&self, theme: &Theme) -> Areas {
        let (is_canvas, is_full) = match &self.body {
            Body::CanvasScreen(canvas) => (true, canvas.full_screen),
            _ => (false, false),
        };
        let wants_title =
            !is_canvas && (!self.title.is_empty() || !matches!(self.body, Body::Alert(_)));
        // A game that was built for one phone counts on all the room that it had there.
        let make = Some(theme.device.make).filter(|&make| is_canvas && make != Make::Standard);
        let is_bare = theme.is_compact() || (make.is_some() && self.title.is_empty());
        let has_title = !is_full && (wants_title || !is_bare);
        let lends_the_bar = matches!(make, Some(Make::Siemens | Make::Samsung | Make::Lg));
        let has_soft_keys = !(is_full || lends_the_bar && self.commands.is_empty());
        let has_ticker = !is_full && self.ticker.is_some();
        let height = |present: bool, height: i32| if present { height } else { 0 };

        let screen = Rect::from(theme.device.screen);
        let (title, rest) = screen.split_top(height(has_title, theme.bar_height()));
        let (ticker, rest) =
            rest.split_top(height(has_ticker, theme.small.height() + theme.gap.max(2)));
        let (content, soft_keys) =
            rest.split_top(rest.height - height(has_soft_keys, soft_key_area(theme).height));
        Areas { title, ticker, content, soft_keys }
    }
}

/// Where the soft-key labels are, when they show.
pub(super) fn soft_key_area(theme: &Theme) -> Rect {
    // A line's top row is blank but for accents, and the lowest screens need it.
    let height = theme.bar_height() - i32::from(theme.gap == 0);
    Rect::from(theme.device.screen).split_top(theme.device.screen.height - height).1
}
