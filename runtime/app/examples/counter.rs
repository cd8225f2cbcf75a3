//! Counts presses of Fire, and remembers the count from one run to the next.

use candybar::*;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Counter {
    count: u32,
}

#[derive(Serialize, Deserialize)]
enum Action {
    Add,
    Exit,
}

impl Midlet for Counter {
    const NAME: &str = "Counter";
    type Action = Action;

    fn new(cx: &mut Context<Action>) -> Result<Self> {
        let canvas = cx.display.show("Counter", CanvasScreen::new());
        let add = Command::new("Add", CommandKind::Ok, Action::Add).on_fire();
        cx.set_commands(canvas, [add, Command::exit(Action::Exit)]);
        Ok(Self { count: cx.stores.load("count")?.unwrap_or(0) })
    }

    fn command_action(&mut self, cx: &mut Context<Action>, action: Action) -> Result<()> {
        match action {
            Action::Add => {
                self.count += 1;
                cx.stores.save("count", &self.count)?;
                cx.media.play_tones(&[Note::new(76, 60)]);
                cx.display.repaint_all();
            }
            Action::Exit => cx.notify_destroyed(),
        }
        Ok(())
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<Action>> {
        Some(self)
    }
}

impl Canvas<Action> for Counter {
    fn paint(&self, g: &mut Graphics) {
        g.clear(0xFFF3C4);
        g.set_color(0x7A3E00);
        g.set_font(Font::with_height(g.bounds().height / 3));
        g.draw_label(&self.count.to_string(), g.bounds(), Anchor::Center);
    }
}

fn main() -> std::process::ExitCode {
    candybar::run::<Counter>()
}
