//! Alerts: a message that shows for a while, or until the user answers.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::lines::{Lines, trimmed};
use super::theme::Theme;
use super::widget::{Gesture, Place, Reply, Widget};
use crate::{Align, Anchor, Color, Gauge, Graphics, Image, Rect};

/// What sort of news an alert brings. Each sort has its own icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AlertKind {
    /// Something to know.
    Info,
    /// Something risky.
    Warning,
    /// Something that failed.
    Error,
    /// Something that the user asked to be told of.
    Alarm,
    /// Something that worked.
    Confirmation,
    /// Something to decide.
    Question,
}

impl AlertKind {
    /// A disc of a diameter near `side`, with a sign on it.
    fn icon(self, theme: &Theme, side: i32) -> Option<Image> {
        let (color, sign) = match self {
            Self::Info => (0x2470E8, "..##.. ...... .###.. ..##.. ..##.. ..##.. .####. ......"),
            Self::Warning => (0xE08A00, "..##.. ..##.. ..##.. ..##.. ..##.. ...... ..##.. ..##.."),
            Self::Error => (0xD93A3A, "##..## ###### .####. .####. ###### ##..##"),
            Self::Alarm => (0x8250DF, "..#... ..#... ..#... ..#... ..#### ...... ...... ......"),
            Self::Confirmation => {
                (0x1F9D55, "......## .....### ##..###. ######.. .####... ..##....")
            }
            Self::Question => (0x2470E8, ".####. ##..## ....## ...##. ..##.. ...... ..##.. ..##.."),
        };
        let scale = (side / 14).max(1);
        let sign = Image::from_art(sign, &[('#', Color::WHITE)]).ok()?;
        let sign = sign.scaled((sign.width() * scale, sign.height() * scale)).ok()?;
        let mut icon = Image::filled((14 * scale, 14 * scale), Color::CLEAR).ok()?;
        let g = &mut icon.graphics();
        g.set_color(if theme.device.is_color() { color } else { 0 });
        g.fill_arc(g.bounds(), 0, 360);
        g.draw_image(&sign, g.bounds().center(), Anchor::Center);
        Some(icon)
    }
}

/// A screen with a message.
///
/// Without commands it has an OK key, and then returns to the previous screen. With commands, the
/// MIDlet decides what follows; a timeout counts as choosing the only one. With several commands,
/// or with more text than fits, it never times out.
///
/// ```
/// # use candybar_midp::{host::*, *};
/// # let mut cx = Environment::new(Setup::default(), Stores::default()).services;
/// cx.display.show("Settings", Alert::new(AlertKind::Confirmation, "Saved"));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    /// The message.
    pub text: String,
    /// Which icon shows, if there is no image.
    pub kind: Option<AlertKind>,
    /// A picture above the message.
    pub image: Option<Image>,
    /// A gauge under the message.
    pub indicator: Option<Gauge>,
    /// How long it shows; with none, until the user answers.
    pub timeout: Option<Duration>,
    scroll: i32,
    /// Whether it has timed out since it became current. The MIDlet may leave it showing.
    has_expired: bool,
}

/// Where an alert's parts are before it is scrolled.
struct Parts<'a> {
    picture: Option<Cow<'a, Image>>,
    whole: Rect,
    text: Rect,
    lines: Lines,
    indicator: Rect,
}

impl Parts<'_> {
    /// How far the alert can scroll in `area`, which is by whole lines.
    fn overflow(&self, theme: &Theme, area: Rect) -> i32 {
        let (line, hidden) = (theme.font.height(), self.whole.bottom() - area.bottom());
        (hidden.max(0).saturating_add(line - 1) / line) * line
    }
}

impl Alert {
    /// The timeout that an alert starts with.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);

    /// An alert that shows for [`DEFAULT_TIMEOUT`](Self::DEFAULT_TIMEOUT).
    pub fn new(kind: impl Into<Option<AlertKind>>, text: impl Into<String>) -> Self {
        let (text, kind, timeout) = (text.into(), kind.into(), Some(Self::DEFAULT_TIMEOUT));
        Self { text, kind, image: None, indicator: None, timeout, scroll: 0, has_expired: false }
    }

    /// The same, showing until the user answers.
    pub fn modal(self) -> Self {
        Self { timeout: None, ..self }
    }

    fn parts(&self, theme: &Theme, area: Rect) -> Parts<'_> {
        let column = area.inset(theme.scroll_bar_width() + theme.gap, theme.gap);
        let spacing = 2 * theme.gap + 2;
        let lines = Lines::of_text(&self.text, theme.font, column.width);
        let text = lines.height();
        let gauge =
            self.indicator.as_ref().map_or(0, |gauge| gauge.size(theme, column.width).height);
        let rest = text.saturating_add(if gauge > 0 { spacing + gauge } else { 0 });
        let picture = match &self.image {
            Some(image) => Some(image.shrunk(column.width)),
            // The icon is an ornament, so it goes if it would make the text scroll.
            None => self
                .kind
                .and_then(|kind| kind.icon(theme, theme.device.screen.shorter_side() * 9 / 40))
                .filter(|icon| icon.height() + spacing <= column.height - rest)
                .map(Cow::Owned),
        };
        let above = picture.as_ref().map_or(0, |picture| picture.height() + spacing);
        let mut whole = column.centered((column.width, rest.saturating_add(above)));
        whole.y = whole.y.max(column.y);
        let (text, below) = whole.split_top(above).1.split_top(text);
        Parts { picture, whole, text, lines, indicator: below.split_top(spacing).1 }
    }

    pub(super) fn paint(&self, g: &mut Graphics, theme: &Theme, area: Rect) {
        let parts = self.parts(theme, area);
        let (shown, overflow) = (i64::from(area.height), i64::from(parts.overflow(theme, area)));
        theme.scroll_bar(g, area, self.scroll.into(), shown, shown + overflow);
        g.translate((0, -self.scroll));
        g.clip_rect(trimmed(g.clip(), |y| parts.lines.cut_at(parts.text.y, y)));
        if let Some(picture) = &parts.picture {
            g.draw_image(picture, Anchor::Top.of(parts.whole), Anchor::Top);
        }
        g.set_color(theme.colors.foreground);
        g.set_font(theme.font);
        parts.lines.draw(g, &self.text, parts.text, Anchor::Top);
        if let Some(gauge) = &self.indicator {
            let (area, lines) = (parts.indicator, &Lines::default());
            gauge.paint(g, theme, Place { area, lines, align: Align::Center, focused: false });
        }
    }

    /// Up and down scroll by whole lines, about half of the screen.
    pub(super) fn handle(&mut self, gesture: Gesture, theme: &Theme, area: Rect) -> Reply {
        let Some(step) = gesture.vertical() else { return Reply::Ignored };
        let line = theme.font.height();
        self.scroll += step * (area.height / 2 / line).max(1) * line;
        Reply::Handled
    }

    /// How far it can scroll in `area`.
    pub(super) fn overflow(&self, theme: &Theme, area: Rect) -> i32 {
        self.parts(theme, area).overflow(theme, area)
    }

    /// Keeps its scrolling in range, and gives its timeout if it can still time out.
    pub(super) fn settle(&mut self, theme: &Theme, area: Rect) -> Option<Duration> {
        let overflow = self.overflow(theme, area);
        self.scroll = self.scroll.clamp(0, overflow);
        self.timeout.filter(|_| overflow == 0 && !self.has_expired)
    }

    pub(super) fn expire(&mut self) {
        self.has_expired = true;
    }

    /// Readies it for showing again.
    pub(super) fn rewind(&mut self) {
        (self.scroll, self.has_expired) = (0, false);
    }

    pub(super) fn is_animated(&self, theme: &Theme) -> bool {
        self.indicator.as_ref().is_some_and(|gauge| gauge.is_animated(theme))
    }
}
