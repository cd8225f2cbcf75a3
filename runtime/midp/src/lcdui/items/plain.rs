//! Items with no value for the user to change: text, pictures, space, and what a MIDlet paints.

use serde::{Deserialize, Serialize};

use crate::lcdui::rows::shrunk;
use crate::lcdui::theme::Theme;
use crate::lcdui::widget::{Gesture, Place, Reply, Widget};
use crate::{Anchor, Font, Graphics, Image, Rect, Size};

/// How a string or an image looks. Give a link or a button a
/// [`Command::select`](crate::Command::select).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    /// As it is.
    #[default]
    Plain,
    /// Underlined.
    Hyperlink,
    /// In a box.
    Button,
}

impl Appearance {
    fn padding(self, theme: &Theme) -> (i32, i32) {
        let (across, down) = theme.field_padding();
        if self == Self::Button { (across + theme.gap, down) } else { (0, 0) }
    }

    /// The size of the whole, given the size of what it holds in a column.
    fn size(self, theme: &Theme, width: i32, contents: impl FnOnce(i32) -> Size) -> Size {
        let (across, down) = self.padding(theme);
        let inner = contents(width - 2 * across);
        Size::new(inner.width + 2 * across, inner.height.saturating_add(2 * down))
    }

    /// Draws what is behind the contents, and returns where they go.
    fn paint(self, g: &mut Graphics, theme: &Theme, place: Place) -> Rect {
        if place.focused {
            let margin = if self == Self::Button { 0 } else { theme.margin() / 2 };
            theme.highlight(g, place.area.inset(-margin, -margin / 2));
        } else if self == Self::Button {
            theme.field(g, place.area, false);
        }
        let (across, down) = self.padding(theme);
        place.area.inset(across, down)
    }
}

fn fire_on_tap(gesture: Gesture) -> Reply {
    if matches!(gesture, Gesture::Tap(_)) { Reply::Fire } else { Reply::Ignored }
}

/// Text in a form.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StringItem {
    /// What it says.
    pub text: String,
    /// A font in place of the phone's.
    pub font: Option<Font>,
    /// How it looks.
    pub appearance: Appearance,
}

impl StringItem {
    /// Plain text. End it with a newline to keep the next item off its row.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Text in a box.
    pub fn button(text: impl Into<String>) -> Self {
        Self { appearance: Appearance::Button, ..Self::new(text) }
    }

    /// Underlined text.
    pub fn hyperlink(text: impl Into<String>) -> Self {
        Self { appearance: Appearance::Hyperlink, ..Self::new(text) }
    }

    /// The text without a newline at either end, which the form turns into row breaks.
    fn body(&self) -> &str {
        let text = self.text.strip_prefix('\n').unwrap_or(&self.text);
        text.strip_suffix('\n').unwrap_or(text)
    }
}

impl Widget for StringItem {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        if self.text.len() <= 1 && self.body().is_empty() {
            return Size::default();
        }
        let font = self.font.unwrap_or(theme.font);
        self.appearance.size(theme, width, |width| font.paragraph_size(self.body(), width))
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        let area = self.appearance.paint(g, theme, place);
        let (font, is_link) =
            (self.font.unwrap_or(theme.font), self.appearance == Appearance::Hyperlink);
        g.set_font(if is_link { font.underlined() } else { font });
        g.set_color(if is_link && !place.focused {
            theme.colors.highlight
        } else {
            theme.text_color(place.focused)
        });
        let is_button = self.appearance == Appearance::Button;
        let anchor = if is_button { Anchor::Center } else { place.align.anchor() };
        g.draw_paragraph(self.body(), area, anchor);
    }

    fn handle(&mut self, gesture: Gesture, _: &Theme, _: Rect) -> Reply {
        fire_on_tap(gesture)
    }
}

/// A picture in a form. One wider than the form is scaled down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImageItem {
    /// The picture.
    pub image: Option<Image>,
    /// How it looks.
    pub appearance: Appearance,
}

impl ImageItem {
    /// A plain picture.
    pub fn new(image: impl Into<Option<Image>>) -> Self {
        Self { image: image.into(), appearance: Appearance::Plain }
    }

    fn fitted(&self, width: i32) -> Option<std::borrow::Cow<'_, Image>> {
        let image = self.image.as_ref()?;
        let longer = i64::from(image.width().max(image.height()));
        Some(shrunk(
            image,
            (longer * i64::from(width) / i64::from(image.width())).min(longer) as i32,
        ))
    }
}

impl Widget for ImageItem {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        let size = |width| self.fitted(width).map(|image| image.size()).unwrap_or_default();
        self.appearance.size(theme, width, size)
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        let area = self.appearance.paint(g, theme, place);
        if let Some(image) = self.fitted(area.width) {
            let left = place.align.share(area.width - image.width());
            g.draw_image(&image, area.origin() + (left, 0), Anchor::TopLeft);
        }
    }

    fn handle(&mut self, gesture: Gesture, _: &Theme, _: Rect) -> Reply {
        fire_on_tap(gesture)
    }
}

/// Empty room in a form.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spacer {
    /// The least room that it takes.
    pub size: Size,
}

impl Spacer {
    /// Room of at least this size.
    pub fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into() }
    }
}

impl Widget for Spacer {
    fn size(&self, _: &Theme, _: i32) -> Size {
        self.size
    }

    fn paint(&self, _: &mut Graphics, _: &Theme, _: Place) {}
}

/// An item that the MIDlet paints itself, through the [`Canvas`](crate::Canvas) that
/// [`Midlet::custom_item`](crate::Midlet::custom_item) returns. It gets keys while it has the focus.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CustomItem {
    /// The size that it asks for. It gets no more than the form's width, and 2048 pixels down.
    pub size: Size,
}

impl CustomItem {
    /// An item that asks for this size.
    pub fn new(size: impl Into<Size>) -> Self {
        Self { size: size.into() }
    }
}

impl Widget for CustomItem {
    fn size(&self, _: &Theme, _: i32) -> Size {
        Size::new(self.size.width.max(1), self.size.height.clamp(1, 2048))
    }

    /// Draws the ring that shows the focus. The form puts the MIDlet's pixels inside it.
    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        if place.focused {
            let ring = (theme.margin() / 3).max(1);
            theme.highlight(g, place.area.inset(-ring, -ring));
        }
    }

    fn is_interactive(&self) -> bool {
        true
    }
}
