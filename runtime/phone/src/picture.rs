//! The frame that leaves the phone: a display's picture, with the phone's own marks on it.

use candybar_midp::host::Environment;
use candybar_midp::{Anchor, Color, Device, FontSize, Graphics, Image, Palette, Phrase, Rect};

use crate::shell::words;

/// What a frame shows, besides its display's contents.
#[derive(Clone, PartialEq, Eq)]
pub struct Scene {
    pub of_guest: bool,
    /// Whether the window has lost the focus.
    pub paused: bool,
    /// Whether the screen may be ahead of the disk.
    pub unsaved: bool,
    pub toast: Option<String>,
}

/// The last frame, which is drawn again only when something in it has changed.
#[derive(Default)]
pub struct Picture {
    image: Option<Image>,
    drawn: Option<(Scene, u64)>,
    number: u64,
}

impl Picture {
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Has the next frame drawn afresh. Revisions of different displays can't be compared.
    pub fn invalidate(&mut self) {
        self.drawn = None;
    }

    pub fn update(&mut self, env: &Environment, scene: Scene) -> &Image {
        let device = env.services.device();
        self.image.take_if(|image| image.size() != device.screen);
        let blank =
            || Image::new(device.screen).expect("a screen is a size that an image can have");
        let image = self.image.get_or_insert_with(blank);
        if self.drawn.replace((scene.clone(), env.revision())) == self.drawn {
            return image;
        }
        self.number += 1;
        env.render(image);
        let (g, colors) = (&mut image.graphics(), Palette::of(device));
        if scene.paused {
            g.clear(Color::BLACK.with_alpha(if device.is_color() { 0x70 } else { 0 }));
            badge(g, device, words::PAUSED, Anchor::Center, colors.foreground);
        }
        if scene.unsaved {
            badge(g, device, words::NOT_SAVED, Anchor::TopRight, Color::rgb(0xC62828));
        }
        if let Some(text) = &scene.toast {
            g.set_font(device.font(FontSize::Small));
            let (margin, screen) = (g.font().height() / 3, g.bounds());
            let height =
                g.font().paragraph_size(text, screen.width - 2 * margin).height + 2 * margin;
            let band = screen.split_top(screen.height - height).1;
            g.set_color(colors.highlight);
            g.fill_rect(band);
            g.set_color(colors.on_highlight);
            g.draw_paragraph(text, band.inset(margin, margin), Anchor::Top);
        }
        if !device.is_color() {
            image.make_monochrome();
        }
        image
    }
}

/// Draws a word on a plate, at the centre or the top right of the screen.
fn badge(g: &mut Graphics, device: &Device, word: Phrase, anchor: Anchor, color: Color) {
    let (word, font) = (device.locale.say(word), device.font(FontSize::Medium));
    let margin = font.height() / if anchor == Anchor::Center { 2 } else { 4 };
    let size = (font.string_width(word) + 4 * margin, font.height() + 2 * margin);
    let plate = Rect::at(anchor.of(g.bounds()) - anchor.of(Rect::at((0, 0), size)), size);
    g.set_color(color);
    g.fill_round_rect(plate, (2 * margin, 2 * margin));
    g.set_color(Color::WHITE);
    g.set_font(font);
    g.draw_label(word, plate, Anchor::Center);
}
