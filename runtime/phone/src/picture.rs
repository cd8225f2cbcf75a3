//! The frame that leaves the phone: a display's picture, with the phone's own marks on it.

use candybar_midp::host::Environment;
use candybar_midp::{Anchor, Color, Device, FontSize, Graphics, Image, Palette, Rect};

use crate::shell::words;

/// What a frame shows, besides its display's contents.
#[derive(Clone, Default, PartialEq, Eq)]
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

    pub fn image(&self) -> &Image {
        self.image.as_ref().expect("it has been updated")
    }

    pub fn update(&mut self, env: &Environment, scene: Scene) {
        let device = env.services.device();
        self.image.take_if(|image| image.size() != device.screen);
        let image = self.image.get_or_insert_with(|| blank(device));
        if self.drawn.replace((scene.clone(), env.revision())) == self.drawn {
            return;
        }
        self.number += 1;
        env.render(image);
        let g = &mut image.graphics();
        if scene.paused {
            g.clear(Color::BLACK.with_alpha(if device.is_color() { 0x70 } else { 0 }));
            band(g, device, device.locale.say(words::PAUSED), FontSize::Medium);
        }
        if let Some(text) = &scene.toast {
            band(g, device, text, FontSize::Small);
        }
        if scene.unsaved {
            plate(g, device, device.locale.say(words::NOT_SAVED), Color::rgb(0xC62828));
        }
        if !device.is_color() {
            image.make_monochrome();
        }
    }
}

/// A display's picture with no marks.
pub fn of(env: &Environment) -> Image {
    let mut picture = Picture::default();
    picture.update(env, Scene::default());
    picture.image().clone()
}

fn blank(device: &Device) -> Image {
    Image::new(device.screen).expect("a screen is a size that an image can have")
}

/// The room around the text of a mark.
fn margin(device: &Device) -> i32 {
    device.screen.shorter_side() / 80
}

/// Whether a remark hides little enough of a game that runs on under it.
pub fn leaves_room(device: &Device, remark: &str) -> bool {
    let size = device.font(FontSize::Small).paragraph_size(remark, device.screen.width);
    size.height <= device.screen.height / 5
}

/// Draws text across the bottom of the screen, over the soft keys' labels.
fn band(g: &mut Graphics, device: &Device, text: &str, size: FontSize) {
    let (font, colors, margin) = (device.font(size), Palette::of(device), margin(device));
    let height = font.paragraph_size(text, g.bounds().width - 2 * margin).height;
    let height = height.max(device.font(FontSize::Medium).height()) + 2 * margin;
    let band = g.bounds().split_top(g.bounds().height - height).1;
    g.set_color(colors.highlight);
    g.fill_rect(band);
    g.set_color(colors.on_highlight);
    g.set_font(font);
    g.draw_paragraph(text, band.inset(margin, margin), Anchor::Center);
}

/// Draws a driver's own words on a copy of a frame: a `mark` in its corner, and a `remark`.
pub fn annotate(frame: &mut Image, device: &Device, mark: Option<&str>, remark: Option<&str>) {
    let g = &mut frame.graphics();
    mark.into_iter().for_each(|word| plate(g, device, word, Color::rgb(0x20242C)));
    remark.into_iter().for_each(|text| band(g, device, text, FontSize::Medium));
    if !device.is_color() {
        frame.make_monochrome();
    }
}

/// Draws a word in the top right corner.
fn plate(g: &mut Graphics, device: &Device, word: &str, color: Color) {
    let font = device.font(FontSize::Medium);
    let width = font.string_width(word) + font.height();
    let plate = Rect::new(g.bounds().width - width, 0, width, font.height() + 2 * margin(device));
    g.set_color(color);
    g.fill_rect(plate);
    g.set_color(Color::WHITE);
    g.set_font(font);
    g.draw_label(word, plate, Anchor::Center);
}

/// FNV-1a, over the width and then each pixel's four bytes.
pub fn hash(frame: &Image) -> String {
    let words = [frame.width() as u32].into_iter().chain(frame.pixels().iter().copied());
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", words.flat_map(u32::to_be_bytes).fold(0xCBF2_9CE4_8422_2325, mix))
}
