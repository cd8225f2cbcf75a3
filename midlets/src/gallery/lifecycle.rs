//! A MIDlet's states: pausing itself, asking to resume, and refusing to be destroyed.

use std::time::Duration;

use candybar_midp::{ChoiceGroup, Error, Form, Id, Result, StringItem};
use serde::{Deserialize, Serialize};

use super::{Action, Cx, Page, command, show};

const NAP: Duration = Duration::from_secs(2);

/// What the page's command and its timer ask for.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Sleep,
    Wake,
}

/// The lifecycle's calls, newest first. An incoming call and the red key add to them too.
#[derive(Serialize, Deserialize)]
pub struct Log {
    refuses: Id<ChoiceGroup>,
    calls: Id<StringItem>,
}

pub fn open(cx: &mut Cx) -> Result<Page> {
    let form = show(cx, "Lifecycle", Form::new());
    cx.add_command(form, command("Nap", Action::Lifecycle(Request::Sleep)));
    let refuses = cx.display.append(form, "", ChoiceGroup::multiple(["Refuse to end"]));
    let calls = cx.display.append(form, "Latest calls", StringItem::new("start_app"));
    Ok(Page::Lifecycle(Log { refuses, calls }))
}

impl Log {
    pub fn obey(&self, cx: &mut Cx, request: Request) {
        match request {
            Request::Sleep => {
                self.note(cx, "notify_paused");
                cx.notify_paused();
                // Timers run on while it is Paused.
                cx.schedule(Action::Lifecycle(Request::Wake), NAP);
            }
            Request::Wake => {
                self.note(cx, "resume_request");
                cx.resume_request();
            }
        }
    }

    /// The answer to a conditional `destroy_app`.
    pub fn consent_to_destroy(&self, cx: &mut Cx) -> Result<()> {
        self.note(cx, "destroy_app");
        if cx.display[self.refuses].is_selected(0) { Err(Error::Refused) } else { Ok(()) }
    }

    pub fn note(&self, cx: &mut Cx, call: &str) {
        let text = &mut cx.display[self.calls].text;
        *text = [call].into_iter().chain(text.lines()).take(12).collect::<Vec<_>>().join("\n");
    }
}
