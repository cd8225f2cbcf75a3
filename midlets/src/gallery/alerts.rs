//! Every kind of alert: timed, modal, with an indicator and with commands.

use candybar_midp::{
    Activity, Alert, AlertKind, Command, CommandKind, Device, Gauge, Id, List, Result,
};

use super::{Action, Cx, Page, art, show};

const LONG: &str = "An alert with more text than fits the screen can be scrolled, and then it \
                    waits for the user whatever its timeout is. 文字太长时可以滚动。";

/// Each sample's name and its alert.
fn samples(device: &Device) -> [(&'static str, Alert); 9] {
    let mut busy = Alert::new(None, "Connecting");
    busy.indicator = Some(Gauge::indefinite(Activity::Running));
    let mut picture = Alert::new(None, "Its own picture");
    picture.image = art::large_icon(device).ok();
    [
        ("Info", Alert::new(AlertKind::Info, "Gone in 2 s")),
        ("Confirmation", Alert::new(AlertKind::Confirmation, "Saved")),
        ("Warning", Alert::new(AlertKind::Warning, "Battery low")),
        ("Error", Alert::new(AlertKind::Error, "No signal").modal()),
        ("Alarm", Alert::new(AlertKind::Alarm, "起床了！").modal()),
        ("Question", Alert::new(AlertKind::Question, "Leave?")),
        ("Indicator", busy),
        ("Picture", picture),
        ("Long", Alert::new(AlertKind::Info, LONG)),
    ]
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let names = samples(cx.device()).map(|(name, _)| name);
    let list = show(cx, "Alerts", List::implicit(names));
    cx.add_command(list, Command::select(Action::ShowAlert(list)));
    Ok(Page::Plain)
}

pub fn show_selected(cx: &mut Cx, list: Id<List>) {
    let (row, mut samples) = (cx.display[list].selected_index(), samples(cx.device()).into_iter());
    let Some((name, alert)) = row.and_then(|row| samples.nth(row)) else { return };
    let asks = alert.kind == Some(AlertKind::Question);
    let alert = cx.display.show(name, alert);
    if asks {
        // With two commands it never times out, and what follows is up to them.
        let yes = Command::new("Yes", CommandKind::Ok, Action::Back);
        cx.set_commands(alert, [yes, Command::new("No", CommandKind::Cancel, Action::Dismiss)]);
    }
}

/// Shows a message for a moment, and then returns to the page.
pub fn say(cx: &mut Cx, text: String) {
    cx.display.show("", Alert::new(AlertKind::Info, text));
}
