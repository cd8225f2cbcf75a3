//! What leaves the phone. Neither a frame nor a line does so ahead of the stores.

use candybar_midp::Image;
use candybar_midp::host::Environment;

use crate::picture::Scene;
use crate::{Output, Phone};

impl Phone {
    /// The screen, once every store change behind it is committed.
    pub fn frame(&mut self) -> &Image {
        self.commit();
        while self.draw().is_none() {
            self.run();
        }
        self.picture.image()
    }

    /// Brings the picture up to date, unless the MIDlet's screen is beyond drawing.
    fn draw(&mut self) -> Option<()> {
        let Self { shell, session, focused, toast, .. } = self;
        let guest = session.as_ref().filter(|_| !shell.is_showing());
        let of_guest = guest.is_some();
        let toast = toast.as_ref().map(|(text, _)| text.clone());
        let scene = Scene {
            of_guest,
            toast,
            paused: of_guest && !*focused,
            unsaved: of_guest && self.unsaved,
        };
        let update = |env: &Environment| self.picture.update(env, scene);
        match guest {
            Some(session) => session.ask(update),
            None => {
                update(&shell.env);
                Some(())
            }
        }
    }

    /// A number that changes whenever [`frame`](Self::frame) returns a new picture.
    pub fn frame_number(&self) -> u64 {
        self.picture.number()
    }

    /// All else that the phone has made since the last call, once every store change behind it is
    /// committed.
    pub fn take_output(&mut self) -> Output {
        self.commit();
        std::mem::take(&mut self.output)
    }

    /// Whether the phone shakes, and whether its backlight is off for a flash.
    pub fn effects(&self) -> (bool, bool) {
        self.ask_front(Environment::effects).unwrap_or_default()
    }

    /// The screen as a PNG file, without any word of an earlier screenshot.
    pub fn screenshot(&mut self) -> Vec<u8> {
        self.set_remark(None);
        self.frame().to_png()
    }
}
