//! A canvas that reports keys and touches. It can fill the screen, shake the phone and flash it.

use std::time::Duration;

use candybar_midp::{
    Anchor, Canvas, CanvasId, CanvasScreen, Device, FontSize, Graphics, Key, Palette, Point, Rect,
    Result, Size,
};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, art, command, show};

const EFFECT: Duration = Duration::from_secs(1);

/// What the page's commands ask for.
#[derive(Serialize, Deserialize)]
pub enum Request {
    FullScreen,
    Vibrate,
    Flash,
}

/// The last event, in two lines, and where a finger is.
#[derive(Serialize, Deserialize)]
pub struct Tester {
    id: CanvasId,
    /// `paint` has no context, so it keeps what it needs of one.
    device: Device,
    event: String,
    detail: String,
    finger: Option<Point>,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let id = show(cx, "Keys, touch", CanvasScreen::new());
    let requests = [
        ("Full screen", Request::FullScreen),
        ("Vibrate", Request::Vibrate),
        ("Flash", Request::Flash),
    ];
    for (label, request) in requests {
        cx.add_command(id, command(label, Action::Input(request)));
    }
    let (device, event, detail) = (cx.device().clone(), String::new(), String::new());
    Ok(Page::Input(Tester { id, device, event, detail, finger: None }))
}

impl Tester {
    pub fn obey(&self, cx: &mut Cx, request: Request) {
        match request {
            Request::FullScreen => cx.display[self.id].full_screen ^= true,
            Request::Vibrate => cx.display.vibrate(EFFECT),
            Request::Flash => cx.display.flash_backlight(EFFECT),
        }
    }

    fn report(&mut self, cx: &mut Cx, event: &str, detail: String) {
        (self.event, self.detail) = (event.into(), detail);
        cx.display.repaint(self.id);
    }

    fn report_key(&mut self, cx: &mut Cx, what: &str, key: Key) {
        let code = self.device.key_code(key).map(|code| format!("Code {code}"));
        let action = key.game_action().map(|action| format!("game {action:?}"));
        let facts: Vec<_> = code.into_iter().chain(action).collect();
        self.report(cx, &format!("{key} {what}"), facts.join(", "));
    }

    fn report_touch(&mut self, cx: &mut Cx, what: &str, at: Point) {
        self.finger = Some(at);
        self.report(cx, what, format!("at {}, {}", at.x, at.y));
    }
}

impl Canvas<Action> for Tester {
    fn paint(&self, g: &mut Graphics) {
        let (colors, area) = (Palette::of(&self.device), g.bounds());
        g.clear(colors.background);
        g.set_color(colors.highlight);
        g.draw_rect((1, 1, area.width - 3, area.height - 3));
        if let Some(finger) = self.finger {
            let reach = area.width / 20;
            g.set_color(art::RED);
            g.draw_arc(Rect::at(finger, (0, 0)).inset(-reach, -reach), 0, 360);
        }
        let (above, below) = area.inset(3, 0).split_top(area.height / 2);
        g.set_color(colors.foreground);
        g.set_font(self.device.font(FontSize::Large));
        g.draw_label(&self.event, above, Anchor::Bottom);
        g.set_color(colors.muted);
        g.set_font(self.device.font(FontSize::Small));
        g.draw_paragraph(&self.detail, below.offset((0, 1)), Anchor::Top);
    }

    fn size_changed(&mut self, cx: &mut Cx, size: Size) {
        self.device = cx.device().clone();
        self.report(cx, &size.to_string(), "Press or touch".into());
    }

    fn key_pressed(&mut self, cx: &mut Cx, key: Key) {
        self.report_key(cx, "pressed", key);
    }

    fn key_repeated(&mut self, cx: &mut Cx, key: Key) {
        self.report_key(cx, "held", key);
    }

    fn key_released(&mut self, cx: &mut Cx, key: Key) {
        self.report_key(cx, "let go", key);
    }

    fn pointer_pressed(&mut self, cx: &mut Cx, at: Point) {
        self.report_touch(cx, "Touched", at);
    }

    fn pointer_dragged(&mut self, cx: &mut Cx, at: Point) {
        self.report_touch(cx, "Dragged", at);
    }

    fn pointer_released(&mut self, cx: &mut Cx, at: Point) {
        self.report_touch(cx, "Lifted", at);
        self.finger = None;
    }
}
