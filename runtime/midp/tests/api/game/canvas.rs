//! The game canvas, inside a MIDlet that the test drives as the phone would.

use std::time::Duration;

use candybar_midp::host::{self, Environment, Guest, Input, KeyPhase, Stores};
use candybar_midp::*;
use serde::{Deserialize, Serialize};

use crate::support::environment;

const TICK: Duration = Duration::from_millis(40);

/// Prints the keys that it polls and hears. It draws and flushes on the keys that are not polled.
#[derive(Serialize, Deserialize)]
struct Probe(GameCanvas);

impl Midlet for Probe {
    const NAME: &str = "Probe";
    type Action = ();

    fn new(cx: &mut Context<()>) -> Result<Self> {
        let screen = cx.display.show("", CanvasScreen::full_screen());
        cx.start_ticks(screen, TICK);
        Ok(Self(GameCanvas::new(cx, screen).suppressing_key_events()))
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<()>> {
        Some(self)
    }
}

impl Canvas<()> for Probe {
    fn game_canvas(&mut self) -> Option<&mut GameCanvas> {
        Some(&mut self.0)
    }

    fn paint(&self, g: &mut Graphics) {
        self.0.paint(g);
    }

    fn tick(&mut self, cx: &mut Context<()>) {
        let keys = self.0.key_states();
        let polled =
            [GameAction::Up, GameAction::Fire].into_iter().filter(|&key| keys.contains(key));
        polled.for_each(|key| cx.print(format!("{key:?}")));
    }

    fn key_pressed(&mut self, cx: &mut Context<()>, key: Key) {
        cx.print(format!("heard {key}"));
        match key {
            Key::Num0 => self.0.graphics().clear(Color::BLACK),
            Key::Star => self.0.flush_area(cx, (-5, -5, 15, 15)),
            _ => self.0.flush_graphics(cx),
        }
    }
}

struct Phone {
    env: Environment,
    guest: Box<dyn Guest>,
}

impl Phone {
    fn new() -> Self {
        let mut env = environment(Stores::default());
        let guest = host::app::<Probe>().launch(&mut env.services).unwrap();
        let mut phone = Self { env, guest };
        phone.settle();
        phone
    }

    fn settle(&mut self) {
        while let Some(event) = self.env.next_event() {
            self.guest.handle(&mut self.env.services, event).unwrap();
        }
        self.guest.run(&mut self.env.services).unwrap();
    }

    fn key(&mut self, phase: KeyPhase, key: Key) {
        self.env.input(Input::Key(phase, key));
        self.settle();
    }

    fn tap(&mut self, key: Key) {
        self.key(KeyPhase::Pressed, key);
        self.key(KeyPhase::Released, key);
    }

    fn set_foreground(&mut self, foreground: bool) {
        self.env.set_foreground(foreground);
        self.settle();
    }

    /// What is printed up to the end of the next tick.
    fn tick(&mut self) -> String {
        self.env.advance_to(self.env.services.clock().uptime() + TICK);
        self.settle();
        self.env.take_printed().join(", ")
    }

    fn black_pixels(&self) -> usize {
        let mut frame = Image::new(self.env.services.device().screen).unwrap();
        self.env.render(&mut frame);
        frame.pixels().iter().filter(|&&pixel| pixel != Color::WHITE.to_argb()).count()
    }
}

#[test]
fn a_tap_between_polls_is_reported_once() {
    let mut phone = Phone::new();
    phone.tap(Key::Fire);
    phone.tap(Key::Num2);
    assert_eq!([phone.tick(), phone.tick()], ["Up, Fire", ""]);
}

#[test]
fn a_direction_is_held_until_its_last_key_comes_up() {
    let mut phone = Phone::new();
    phone.key(KeyPhase::Pressed, Key::Up);
    phone.tap(Key::Num2);
    assert_eq!([phone.tick(), phone.tick()], ["Up", "Up"]);
    phone.key(KeyPhase::Released, Key::Up);
    assert_eq!(phone.tick(), "");
}

#[test]
fn hiding_forgets_the_keys_until_they_are_pressed_again() {
    let mut phone = Phone::new();
    phone.key(KeyPhase::Pressed, Key::Up);
    phone.set_foreground(false);
    assert_eq!(phone.tick(), "");
    phone.set_foreground(true);
    phone.key(KeyPhase::Repeated, Key::Up);
    assert_eq!(phone.tick(), "");
}

#[test]
fn only_game_keys_are_suppressed() {
    let mut phone = Phone::new();
    phone.tap(Key::Num5);
    phone.tap(Key::Pound);
    assert_eq!(phone.tick(), "heard pound, Fire");
}

#[test]
fn only_what_was_flushed_shows_and_flushing_clears_nothing() {
    let mut phone = Phone::new();
    phone.tap(Key::Num0);
    phone.set_foreground(false);
    phone.set_foreground(true);
    assert_eq!(phone.black_pixels(), 0);
    phone.tap(Key::Star);
    assert_eq!(phone.black_pixels(), 10 * 10);
    phone.tap(Key::Pound);
    assert_eq!(phone.black_pixels(), 240 * 320);
}

#[test]
fn the_buffer_follows_the_screen_and_keeps_its_picture() {
    let mut phone = Phone::new();
    phone.tap(Key::Num0);
    phone.env.set_device(Device { screen: Size::new(300, 100), ..Device::default() });
    phone.settle();
    phone.tap(Key::Pound);
    assert_eq!(phone.black_pixels(), 240 * 100);
    phone.tap(Key::Num0);
    phone.tap(Key::Pound);
    assert_eq!(phone.black_pixels(), 300 * 100);
}
