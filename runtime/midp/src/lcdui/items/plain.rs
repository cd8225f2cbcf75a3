//! Items with no value for the user to change: text, pictures and space.

use serde::{Deserialize, Serialize};

use crate::lcdui::lines::Lines;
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
            let margin = if self == Self::Button { 0 } else { (theme.margin() / 2).max(1) };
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

    pub(crate) fn is_button(&self) -> bool {
        self.appearance == Appearance::Button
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

    fn lines(&self, theme: &Theme, size: Size) -> Lines {
        let (across, font) = (self.appearance.padding(theme).0, self.font.unwrap_or(theme.font));
        let lines = Lines::of_text(self.body(), font, (size.width - 2 * across).max(0));
        let padding = if self.is_button() { (size.height - lines.height()).max(0) / 2 } else { 0 };
        if size.height > 0 { lines.padded(padding) } else { Lines::default() }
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
        if self.is_button() {
            let height = font.height().saturating_mul(place.lines.len() as i32);
            place.lines.draw(g, self.body(), area.centered((area.width, height)), Anchor::Top);
        } else {
            place.lines.draw(g, self.body(), area, place.align.anchor());
        }
    }

    fn handle(&mut self, gesture: Gesture, _: &Theme, _: Place) -> Reply {
        fire_on_tap(gesture)
    }
}

/// A picture in a form. One wider than the form is scaled down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImageItem {
    /// The picture.
    pub image: Option<Image>,
    /// Unless empty, it shows in place of a picture that is more than twice as wide as the screen.
    pub alt_text: String,
    /// How it looks.
    pub appearance: Appearance,
}

impl ImageItem {
    /// A plain picture.
    pub fn new(image: impl Into<Option<Image>>) -> Self {
        Self { image: image.into(), alt_text: String::new(), appearance: Appearance::Plain }
    }

    fn stand_in(&self, theme: &Theme) -> Option<StringItem> {
        let is_too_wide = self.image.as_ref()?.width() > 2 * theme.device.screen.width;
        (is_too_wide && !self.alt_text.is_empty())
            .then(|| StringItem { appearance: self.appearance, ..StringItem::new(&self.alt_text) })
    }

    fn fitted(&self, width: i32) -> Option<std::borrow::Cow<'_, Image>> {
        let image = self.image.as_ref()?;
        let longer = i64::from(image.width().max(image.height()));
        Some(
            image.shrunk((longer * i64::from(width) / i64::from(image.width())).min(longer) as i32),
        )
    }
}

impl Widget for ImageItem {
    fn size(&self, theme: &Theme, width: i32) -> Size {
        if let Some(text) = self.stand_in(theme) {
            return text.size(theme, width);
        }
        let size = |width| self.fitted(width).map(|image| image.size()).unwrap_or_default();
        self.appearance.size(theme, width, size)
    }

    /// A picture may be cut anywhere.
    fn lines(&self, theme: &Theme, size: Size) -> Lines {
        self.stand_in(theme).map(|text| text.lines(theme, size)).unwrap_or_default()
    }

    fn paint(&self, g: &mut Graphics, theme: &Theme, place: Place) {
        if let Some(text) = self.stand_in(theme) {
            return text.paint(g, theme, place);
        }
        let Some(image) = self.fitted(place.area.width - 2 * self.appearance.padding(theme).0)
        else {
            return;
        };
        // A label may be wider than the picture, and its box is not to stretch with that.
        let size = self.appearance.size(theme, place.area.width, |_| image.size());
        let left = place.align.share(place.area.width - size.width);
        let whole = Rect::at(place.area.origin() + (left, 0), size);
        let area = self.appearance.paint(g, theme, Place { area: whole, ..place });
        if place.focused && !theme.device.is_color() {
            // Black lines would vanish on the black highlight.
            g.set_color(theme.colors.background);
            g.fill_rect(area.inset(-1, -1).intersection(whole));
        }
        g.draw_image(&image, area.origin(), Anchor::TopLeft);
    }

    fn handle(&mut self, gesture: Gesture, _: &Theme, _: Place) -> Reply {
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

    fn lines(&self, _: &Theme, _: Size) -> Lines {
        Lines::default()
    }

    fn paint(&self, _: &mut Graphics, _: &Theme, _: Place) {}
}
