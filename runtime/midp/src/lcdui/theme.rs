//! The look of the phone's own screens: fonts, colours and spacing for any device.

use crate::{Clock, Color, Device, Font, FontSize, Graphics, Phrase, Rect};

/// How often things that move by themselves are redrawn.
pub(super) const ANIMATION_MILLIS: u64 = 50;

/// The colours of the phone's own screens, for canvases and custom items that match them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Behind everything.
    pub background: Color,
    /// Text.
    pub foreground: Color,
    /// Labels and other secondary text.
    pub muted: Color,
    /// Behind what has the focus.
    pub highlight: Color,
    /// Text that has the focus.
    pub on_highlight: Color,
    /// Outlines, and the empty part of a gauge.
    pub border: Color,
    /// The title bar and the soft-key bar.
    pub bar: Color,
    /// Text on those bars.
    pub on_bar: Color,
}

impl Palette {
    /// The colours on a device.
    pub fn of(device: &Device) -> Self {
        let pick = |rgb: u32, plain: Color| if device.is_color() { Color::rgb(rgb) } else { plain };
        Self {
            background: pick(0xF7F9FC, Color::WHITE),
            foreground: pick(0x14213D, Color::BLACK),
            muted: pick(0x56637A, Color::BLACK),
            highlight: pick(0x2470E8, Color::BLACK),
            on_highlight: Color::WHITE,
            border: pick(0xC3CDDD, Color::BLACK),
            bar: pick(0x14213D, Color::WHITE),
            on_bar: pick(0xFFFFFF, Color::BLACK),
        }
    }
}

/// All that a widget needs to measure and draw itself.
pub(crate) struct Theme {
    pub device: Device,
    pub clock: Clock,
    pub colors: Palette,
    pub font: Font,
    pub small: Font,
    /// The room between things, which is none on the smallest screens.
    pub gap: i32,
    /// The thickness of a line.
    pub line: i32,
}

impl Theme {
    pub fn new(device: &Device, clock: Clock) -> Self {
        let side = device.screen.shorter_side();
        Self {
            device: device.clone(),
            clock,
            colors: Palette::of(device),
            font: device.font(FontSize::Medium),
            small: device.font(FontSize::Small),
            gap: ((side - 55) / 36).max(0),
            line: (side / 240).max(1),
        }
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.device.locale.say(phrase)
    }

    /// Whether the screen is so low that every row counts.
    pub fn is_compact(&self) -> bool {
        self.device.screen.height < 100
    }

    /// The font of titles and labels.
    pub fn strong(&self) -> Font {
        self.emphasised(self.font)
    }

    /// A font in bold, unless that would blur its small letters.
    pub fn emphasised(&self, font: Font) -> Font {
        if self.gap < 3 { font } else { font.bold() }
    }

    /// The font of the soft keys' labels. On the smallest screens it leaves room for a rule.
    pub fn soft_key_font(&self) -> Font {
        if self.gap == 0 { self.small } else { self.font }
    }

    /// The room between text and the side of the screen.
    pub fn margin(&self) -> i32 {
        self.gap + 1
    }

    /// The room above and below a form's items, which the smallest screens can't spare.
    pub fn padding(&self) -> i32 {
        if self.gap == 0 { 0 } else { self.margin() }
    }

    pub fn bar_height(&self) -> i32 {
        self.font.height() + self.gap * 3 / 5 * 2
    }

    pub fn corner(&self) -> (i32, i32) {
        (self.gap * 8 / 5 + 1, self.gap * 8 / 5 + 1)
    }

    /// How many animation steps the phone has been on for.
    pub fn phase(&self) -> i64 {
        (self.clock.uptime().as_millis() / u128::from(ANIMATION_MILLIS)) as i64
    }

    /// The colour of text, with the focus or without.
    pub fn text_color(&self, highlighted: bool) -> Color {
        if highlighted { self.colors.on_highlight } else { self.colors.foreground }
    }

    /// Draws the band behind what has the focus.
    pub fn highlight(&self, g: &mut Graphics, area: Rect) {
        g.set_color(self.colors.highlight);
        g.fill_round_rect(area, self.corner());
    }

    /// Draws the dotted line that parts a bar from the contents on a screen without colours.
    pub fn rule(&self, g: &mut Graphics, y: i32) {
        if !self.device.is_color() {
            g.set_color(self.colors.foreground);
            (0..self.device.screen.width).step_by(2).for_each(|x| g.fill_rect((x, y, 1, 1)));
        }
    }

    /// Draws a white box with an outline, which is stronger with the focus.
    pub fn field(&self, g: &mut Graphics, area: Rect, focused: bool) {
        let edge = self.line * (1 + i32::from(focused));
        g.set_color(if focused { self.colors.highlight } else { self.colors.border });
        g.fill_round_rect(area, self.corner());
        g.set_color(Color::WHITE);
        g.fill_round_rect(area.inset(edge, edge), (self.corner().0 - edge, self.corner().1 - edge));
    }

    /// The room between a [`field`](Self::field)'s edge and its text, across and down.
    pub fn field_padding(&self) -> (i32, i32) {
        (self.margin().max(3), self.gap.max(2))
    }

    /// The room that a scroll bar takes at the right of an area.
    pub fn scroll_bar_width(&self) -> i32 {
        self.margin().max(3)
    }

    /// Draws a scroll bar at the right of `area`, if `shown` of `total`, from `offset`, isn't all.
    pub fn scroll_bar(&self, g: &mut Graphics, area: Rect, offset: i64, shown: i64, total: i64) {
        if shown >= total {
            return;
        }
        let width = (self.gap * 3 / 5).max(2);
        let x = area.right() - (self.scroll_bar_width() + width) / 2;
        let track = Rect::new(x, area.y, width, area.height).inset(0, self.margin() / 2 + 1);
        let length = ((i64::from(track.height) * shown / total) as i32).max(3 * width);
        let top = i64::from(track.height - length) * offset.min(total - shown) / (total - shown);
        if self.device.is_color() {
            g.set_color(self.colors.border);
            g.fill_rect(track);
        }
        g.set_color(self.colors.muted);
        g.fill_rect((x, track.y + top as i32, width, length));
    }
}
