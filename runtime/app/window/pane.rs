//! The window itself, and keeping its pixels up to date.

use std::panic::resume_unwind;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use candybar_midp::{Point, Rect, Size};
use candybar_phone::Phone;
use candybar_skins::Face;
use minifb::{ScaleMode, Window, WindowOptions};

use super::events::{Event, Events};
use super::keyboard::{Stroke, Strokes};
use super::surface::{Buffer, Cutout, Surface};
use super::tempo::Overlay;
use crate::driver::Driver;
use crate::monitor::Monitor;

/// The phone shakes this far each way at a zoom of 1, and turns about every so many milliseconds.
const SHAKE: (i32, u128) = (3, 50);

pub struct Pane {
    pub face: Face,
    pub events: Events,
    /// It is dropped before the surface, whose pixels it may point to.
    window: Window,
    surface: Box<dyn Surface>,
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
    shift: Option<i32>,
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

fn new_window(title: &str, size: Size) -> Result<Window> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new(title, size.width as usize, size.height as usize, options).map_err(|error| {
        let cause = if let minifb::Error::WindowCreate(cause) = error { cause } else { error.to_string() };
        anyhow!("can't open a window: there is no display to use ({cause}); --headless runs without one")
    })?;
    window.set_target_fps(0);
    Ok(window)
}

fn attach(window: &Window) -> (Events, Box<dyn Surface>) {
    #[cfg(target_os = "linux")]
    if let Ok((receiver, painter)) = super::x11::attach(window) {
        return (Events::watched(receiver), Box::new(painter));
    }
    (Events::polled(window), Box::<Buffer>::default())
}

impl Pane {
    pub fn open(driver: &Driver) -> Result<Self> {
        let (screen, zoom) = (driver.phone.device().screen, driver.preferences.zoom);
        let natural = driver.skin.size(screen);
        let size = Size::new(natural.width * zoom as i32, natural.height * zoom as i32);
        let panel = driver.monitor.as_ref().map(|_| Monitor::size(size.height));
        let whole = panel.map_or(size, |panel| Size::new(size.width + panel.width, panel.height));
        let size = room_for_face(whole, driver);
        let (title, skin) = (title(&driver.phone), &driver.skin);
        // Each of the two takes a good part of the launch.
        let (window, face) = thread::scope(|scope| {
            let face = scope.spawn(|| Face::new(skin, size, screen));
            (new_window(&title, whole), face.join().unwrap_or_else(|panic| resume_unwind(panic)))
        });
        let mut window = window?;
        let (events, surface) = attach(&window);
        Ok(Self {
            events,
            surface,
            strokes: Strokes::listen(&mut window),
            face,
            window,
            look: (driver.preferences.skin.clone(), zoom),
            screen,
            title,
            overlay: Overlay::default(),
            shown: None,
            shift: None,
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
            (self.shown, self.shift) = (None, None);
        }
    }

    /// What has happened since the last call, or none if the user has closed the window.
    pub fn poll(&mut self, driver: &Driver) -> Option<(Vec<Stroke>, Vec<Event>)> {
        let events = self.events.take(&mut self.window);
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
        if self.shown.replace((phone.frame_number(), is_dark)) != self.shown {
            self.face.show(&self.overlay.over(phone), !is_dark);
        }
        self.face.light(phone.lit_keys());
        let shift = if is_shaking { self.look.1 as i32 * shake(phone.now()) } else { 0 };
        let (size, mut areas) = (self.face.size(), self.face.take_changes());
        let is_all_new = self.shift.replace(shift) != Some(shift);
        if is_all_new {
            areas = vec![size.into()];
        }
        let mut changes = Vec::new();
        for area in areas {
            let place = area.offset((shift, 0)).intersection(size.into());
            let area = place.offset((-shift, 0));
            if !area.is_empty() {
                let pixels = self.face.pixels();
                changes.push((place.origin(), Cutout { pixels, stride: size.width, area }));
            }
        }
        let mut whole = size;
        let panel;
        if let Some(monitor) = monitor {
            whole.width += Monitor::size(size.height).width;
            if monitor.measure(phone) || is_all_new {
                panel = monitor.draw(size.height)?;
                let area = Rect::from(panel.size()).intersection(Rect::from(whole));
                let cutout = Cutout { pixels: panel.pixels(), stride: panel.width(), area };
                changes.push((Point::new(size.width, 0), cutout));
            }
        }
        if changes.is_empty() {
            return Ok(());
        }
        self.surface.show(&mut self.window, whole, &changes)
    }
}

/// How far a vibrating phone is shifted at a zoom of 1.
fn shake(now: Duration) -> i32 {
    if (now.as_millis() / SHAKE.1).is_multiple_of(2) { SHAKE.0 } else { -SHAKE.0 }
}
