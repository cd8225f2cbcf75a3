//! The window itself, and keeping its pixels up to date.

use anyhow::{Result, anyhow};
use candybar_midp::{Image, Size};
use candybar_phone::Phone;
use candybar_skins::Face;
use minifb::{ScaleMode, Window, WindowOptions};

use super::events::{Event, Events};
use super::keyboard::{Stroke, Strokes};
use super::tempo::Overlay;
use crate::driver::Driver;
use crate::monitor::Monitor;

/// The phone shakes this far each way at a zoom of 1, and turns about every so many milliseconds.
const SHAKE: (usize, u128) = (3, 50);

pub struct Pane {
    pub face: Face,
    pub events: Events,
    window: Window,
    strokes: Strokes,
    /// The skin and the zoom that it was opened for.
    look: (String, u32),
    /// The size of the phone's screen that the face was made for.
    screen: Size,
    title: String,
    overlay: Overlay,
    /// The frame's number and the backlight that the face shows.
    shown: Option<(u64, bool)>,
    /// How far the window's picture is shifted, or none if it needs its pixels again.
    shift: Option<isize>,
    /// The monitor's picture, once it has been drawn for this window.
    panel: Option<Image>,
}

fn title(phone: &Phone) -> String {
    let name = phone.title().map(|name| format!("{} - ", name.replace(char::is_control, " ")));
    format!("{}Candybar", name.unwrap_or_default())
}

/// The left of a window, which the monitor leaves to the phone.
fn room_for_face(window: Size, driver: &Driver) -> Size {
    let panel = driver.monitor.as_ref().map_or(0, |_| Monitor::size(window.height).width);
    Size::new((window.width - panel).max(window.width.min(1)), window.height)
}

impl Pane {
    pub fn open(driver: &Driver) -> Result<Self> {
        let (screen, zoom) = (driver.phone.device().screen, driver.preferences.zoom);
        let natural = driver.skin.size(screen);
        let size = Size::new(natural.width * zoom as i32, natural.height * zoom as i32);
        let panel = driver.monitor.as_ref().map(|_| Monitor::size(size.height));
        let whole = panel.map_or(size, |panel| Size::new(size.width + panel.width, panel.height));
        let size = room_for_face(whole, driver);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let title = title(&driver.phone);
        let mut window = Window::new(&title, whole.width as usize, whole.height as usize, options).map_err(|error| {
            let cause = if let minifb::Error::WindowCreate(cause) = error { cause } else { error.to_string() };
            anyhow!("can't open a window: there is no display to use ({cause}); --headless runs without one")
        })?;
        window.set_target_fps(0);
        Ok(Self {
            events: Events::of(&window),
            strokes: Strokes::listen(&mut window),
            face: Face::new(&driver.skin, size, screen),
            window,
            look: (driver.preferences.skin.clone(), zoom),
            screen,
            title,
            overlay: Overlay::default(),
            shown: None,
            shift: None,
            panel: None,
        })
    }

    /// Whether it needs another size, for a new skin, zoom or screen. minifb can't resize a window.
    pub fn is_outdated(&self, driver: &Driver) -> bool {
        (&self.look.0, self.look.1) != (&driver.preferences.skin, driver.preferences.zoom)
            || driver.skin.size(self.screen) != driver.skin.size(driver.phone.device().screen)
    }

    /// Makes the face anew if the window's `size`, or the screen of the running game, has changed.
    pub fn fit(&mut self, size: Size, driver: &Driver) {
        let screen = driver.phone.device().screen;
        if (size, screen) != (self.face.size(), self.screen) && size.area() > 0 {
            (self.face, self.screen) = (Face::new(&driver.skin, size, screen), screen);
            (self.shown, self.panel) = (None, None);
        }
    }

    /// What has happened since the last call, or none if the user has closed the window.
    pub fn poll(&mut self, driver: &Driver) -> Option<(Vec<Stroke>, Vec<Event>)> {
        // An event tells that minifb has news, so minifb is asked after the events are taken.
        let events = self.events.take(&self.window);
        self.window.update();
        let (width, height) = self.window.get_size();
        let size = room_for_face(Size::new(width as i32, height as i32), driver);
        self.fit(size, driver);
        if events.contains(&Event::Exposed) {
            self.shift = None;
        }
        self.window.is_open().then(|| (self.strokes.take(), events))
    }

    pub fn set_overlay(&mut self, overlay: Overlay) {
        if self.overlay != overlay {
            (self.overlay, self.shown) = (overlay, None);
        }
    }

    /// Shows the phone as it is now, if that is news.
    pub fn present(&mut self, phone: &mut Phone, monitor: Option<&mut Monitor>) -> Result<()> {
        if self.title != title(phone) {
            self.title = title(phone);
            self.window.set_title(&self.title);
        }
        phone.frame();
        let (is_shaking, is_dark) = phone.effects();
        let has_new_frame = self.shown.replace((phone.frame_number(), is_dark)) != self.shown;
        if has_new_frame {
            self.face.show(&self.overlay.over(phone), !is_dark);
        }
        let has_new_lights = self.face.light(phone.lit_keys());
        let reach = (SHAKE.0 * self.look.1 as usize) as isize;
        let shift = if !is_shaking {
            0
        } else if (phone.now().as_millis() / SHAKE.1).is_multiple_of(2) {
            reach
        } else {
            -reach
        };
        if let Some(monitor) = monitor
            && (monitor.measure(phone) || self.panel.is_none())
        {
            (self.panel, self.shift) = (Some(monitor.draw(self.face.size().height)?), None);
        }
        if self.shift.replace(shift) == Some(shift) && !has_new_frame && !has_new_lights {
            return Ok(());
        }
        let (size, mut shaken) = (self.face.size(), Vec::new());
        if shift != 0 {
            shaken.extend_from_slice(self.face.pixels());
            shaken.rotate_right(shift.rem_euclid(size.area() as isize) as usize);
        }
        let pixels = if shift == 0 { self.face.pixels() } else { &shaken };
        let (width, height) = (size.width as usize, size.height as usize);
        let Some(panel) = &self.panel else {
            return Ok(self.window.update_with_buffer(pixels, width, height)?);
        };
        let rows = pixels.chunks(width).zip(panel.pixels().chunks(panel.width() as usize));
        let joined = rows.flat_map(<[_; 2]>::from).collect::<Vec<_>>().concat();
        Ok(self.window.update_with_buffer(&joined, width + panel.width() as usize, height)?)
    }
}
