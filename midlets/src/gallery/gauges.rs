//! A gauge in each mode.

use candybar_midp::{Activity, Form, Gauge, Id, Result};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, command, show};

/// The gauges that the page reads or moves.
#[derive(Serialize, Deserialize)]
pub struct Gauges {
    slider: Id<Gauge>,
    progress: Id<Gauge>,
    stepper: Id<Gauge>,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Gauges", Form::new());
    cx.add_command(form, command("Step", Action::Step));

    // A short range is a staircase, and a long one is a slider.
    cx.display.append(form, "Level", Gauge::interactive(1..=9, 5));
    let slider = cx.display.append(form, "Percent", Gauge::interactive(0..=100, 40));
    let progress = cx.display.append(form, "Progress", Gauge::progress(0..=100, 40));
    cx.display.append(form, "Running", Gauge::indefinite(Activity::Running));
    let stepper = cx.display.append(form, "In steps", Gauge::indefinite(Activity::Step));
    cx.display.append(form, "Idle", Gauge::indefinite(Activity::Idle));
    Ok(Page::Gauges(Gauges { slider, progress, stepper }))
}

impl Gauges {
    /// Has the progress bar follow the slider.
    pub fn changed(&self, cx: &mut Cx) {
        let percent = cx.display[self.slider].value();
        cx.display[self.progress].set_value(percent);
    }

    pub fn step(&self, cx: &mut Cx) {
        cx.display[self.stepper].set_activity(Activity::Step);
    }
}
