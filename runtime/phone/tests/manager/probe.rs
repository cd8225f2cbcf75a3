//! The MIDlet. An application property named after a callback says what that does besides printing.

use std::time::Duration;

use candybar_midp::host::Setup;
use candybar_midp::*;
use candybar_phone::{MemoryStorage, Storage, TestPhone};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Probe {
    saves: u32,
}

pub fn launch(orders: &[(&str, &str)]) -> TestPhone {
    launch_on(orders, MemoryStorage::default())
}

pub fn launch_on(orders: &[(&str, &str)], storage: impl Storage + 'static) -> TestPhone {
    let properties =
        orders.iter().map(|&(callback, order)| (callback.into(), order.into())).collect();
    TestPhone::with::<Probe>(Setup { properties, ..Setup::default() }, storage)
}

/// The calls that a script causes.
pub fn calls(phone: &mut TestPhone, script: &str) -> Vec<String> {
    phone.printed.clear();
    phone.run(script).printed.clone()
}

impl Probe {
    fn called(&mut self, cx: &mut Context<String>, callback: &str) -> Result<()> {
        let line = format!("{callback} {}", cx.state());
        cx.print(line);
        for order in cx.app_property(callback).unwrap_or_default().to_owned().split_whitespace() {
            match order {
                "refuse" => return Err(Error::Refused),
                "fail" => return Err(Error::other("no luck")),
                "panic" => panic!("no way"),
                "notify_paused" => cx.notify_paused(),
                "notify_destroyed" => cx.notify_destroyed(),
                "resume_request" => cx.resume_request(),
                "post" => cx.post("posted".into()),
                "schedule" => drop(cx.schedule("timer".into(), Duration::from_secs(1))),
                "repeat" => drop(cx.schedule_every("timer".into(), Duration::from_millis(300))),
                "cancel" => {
                    let timer = cx.schedule("timer".into(), Duration::ZERO);
                    assert!(cx.cancel(timer) && !cx.cancel(timer));
                }
                "save" => {
                    self.saves += 1;
                    cx.stores.save("saves", &self.saves)?;
                    cx.display.repaint_all();
                }
                _ => unreachable!("{order}"),
            }
        }
        Ok(())
    }
}

impl Midlet for Probe {
    const NAME: &str = "Probe";
    type Action = String;

    fn new(cx: &mut Context<String>) -> Result<Self> {
        let canvas = cx.display.show("Probe", CanvasScreen::new());
        cx.set_commands(canvas, [Command::ok("command".into()).on_fire()]);
        let mut probe = Self { saves: cx.stores.load("saves")?.unwrap_or(0) };
        probe.called(cx, "new").map(|()| probe)
    }

    fn start_app(&mut self, cx: &mut Context<String>) -> Result<()> {
        self.called(cx, "start")
    }

    fn pause_app(&mut self, cx: &mut Context<String>) -> Result<()> {
        self.called(cx, "pause")
    }

    fn destroy_app(&mut self, cx: &mut Context<String>, unconditional: bool) -> Result<()> {
        self.called(cx, if unconditional { "destroy" } else { "may-destroy" })
    }

    fn command_action(&mut self, cx: &mut Context<String>, action: String) -> Result<()> {
        self.called(cx, &action)
    }

    fn canvas(&mut self, _: CanvasId) -> Option<&mut dyn Canvas<String>> {
        Some(self)
    }
}

impl Canvas<String> for Probe {
    fn paint(&self, g: &mut Graphics) {
        g.clear(Color::WHITE);
        g.set_color(Color::BLACK);
        g.draw_label(&format!("{} saves", self.saves), g.bounds(), Anchor::Center);
    }

    fn show_notify(&mut self, cx: &mut Context<String>) {
        cx.print("show");
    }

    fn hide_notify(&mut self, cx: &mut Context<String>) {
        cx.print("hide");
    }

    fn key_pressed(&mut self, cx: &mut Context<String>, key: Key) {
        cx.print(format!("press {key}"));
    }

    fn key_repeated(&mut self, cx: &mut Context<String>, key: Key) {
        cx.print(format!("repeat {key}"));
    }

    fn key_released(&mut self, cx: &mut Context<String>, key: Key) {
        cx.print(format!("release {key}"));
    }
}
