//! A pretend call, which shows how a MIDlet takes an interruption.

use std::time::Duration;

use candybar_midp::{Anchor, Color, Device, FontSize, Graphics, Note, Rect};

use super::words;

pub const TICK: Duration = Duration::from_secs(1);
/// It rings every other second for this many, and then waits quietly.
const RINGING_SECONDS: u32 = 10;

#[derive(Clone, Copy, Default)]
pub struct Call {
    pub answered: bool,
    /// Since it began to ring, or since it was answered.
    pub seconds: u32,
}

impl Call {
    /// Whether more seconds make a difference.
    pub fn is_ticking(self) -> bool {
        self.answered || self.seconds < RINGING_SECONDS
    }

    /// What to play at the start of this second.
    pub fn ring(self) -> Option<Vec<Note>> {
        let trill = [Note::new(88, 45), Note::new(84, 45)].repeat(4);
        let rings = !self.answered && self.is_ticking() && self.seconds.is_multiple_of(2);
        rings.then(|| [&trill[..], &[Note::rest(140)], &trill].concat())
    }

    pub fn paint(self, g: &mut Graphics, device: &Device) {
        let pick = |rgb: u32, plain: Color| if device.is_color() { Color::rgb(rgb) } else { plain };
        let (large, medium) = (device.font(FontSize::Large), device.font(FontSize::Medium));
        g.clear(pick(0x1B2D52, Color::WHITE));
        let side =
            (g.bounds().height - large.height() - medium.height()).min(g.bounds().width) * 5 / 11;
        let gap = side / 5;
        let block = g
            .bounds()
            .centered((g.bounds().width, side + 2 * gap + large.height() + medium.height()));
        let (portrait, text) = block.split_top(side);

        let disc = portrait.centered((side, side));
        if device.is_color() && !self.answered {
            g.set_color(Color::rgb(0x4ADE80).with_alpha(0x30));
            for halo in [side / 14, side / 7] {
                g.fill_arc(disc.inset(-halo, -halo), 0, 360);
            }
        }
        g.set_color(pick(0x2E9E5B, Color::BLACK));
        g.fill_arc(disc, 0, 360);
        g.set_color(Color::WHITE);
        let head = disc.centered((side / 3, side / 3)).offset((0, -side / 7));
        g.fill_arc(head, 0, 360);
        let shoulders =
            Rect { y: head.bottom() + side / 20 + 1, ..disc.centered((side * 5 / 9, side / 2)) };
        g.fill_arc(shoulders, 0, 180);

        let (heading, detail) = text.split_top(3 * gap / 2).1.split_top(large.height() + gap / 2);
        let say = |phrase| device.locale.say(phrase);
        g.set_color(pick(0xFFFFFF, Color::BLACK));
        g.set_font(large);
        g.draw_label(
            say(if self.answered { words::IN_CALL } else { words::INCOMING_CALL }),
            heading,
            Anchor::Top,
        );
        g.set_color(pick(0xA9BAD8, Color::BLACK));
        g.set_font(medium);
        let length = format!("{:02}:{:02}", self.seconds / 60, self.seconds % 60);
        g.draw_label(if self.answered { &length } else { say(words::CALLER) }, detail, Anchor::Top);
    }
}
