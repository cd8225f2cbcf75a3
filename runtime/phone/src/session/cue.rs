//! All that the phone can do to a session. A session is a function of its cues and their times, so
//! a copy that is given the same ones goes the same way.

use candybar_midp::host::{Input, KeyPhase, PointerPhase};
use candybar_midp::{Device, RecordStores};

use super::Session;

pub enum Cue {
    Input(Input),
    /// It makes the calls that are due. The MIDlet is to be Active if it `may_run`.
    Turn {
        may_run: bool,
        is_in_call: bool,
    },
    /// The user wants a MIDlet that has paused itself to go on.
    Resume,
    Destroy {
        unconditional: bool,
    },
    /// Its garbage is collected.
    Collect,
    Device(Box<Device>),
    /// These stores, which are newer than the session, take the place of its own.
    Stores(Box<RecordStores>),
}

impl Session {
    pub fn obey(&mut self, cue: &Cue) {
        let now = self.now();
        self.guarded(|session| {
            match cue {
                &Cue::Input(input) => {
                    match input {
                        Input::Key(KeyPhase::Pressed, key) => _ = session.keypad.press(key, now),
                        Input::Key(KeyPhase::Repeated, _) => _ = session.keypad.repeat(now),
                        Input::Key(KeyPhase::Released, key) => _ = session.keypad.release(key),
                        Input::Pointer(PointerPhase::Released, _) => session.touch = None,
                        Input::Pointer(_, at) => session.touch = Some(at),
                        Input::Text(_) => {}
                    }
                    session.env.input(input);
                }
                &Cue::Turn { may_run, is_in_call } => {
                    (session.may_run, session.is_in_call) = (may_run, is_in_call);
                    session.run(may_run);
                    if let Some(remark) = session.env.take_remark() {
                        session.remark = Some((remark, now));
                    }
                }
                Cue::Resume => session.env.services.resume_request(),
                &Cue::Destroy { unconditional } => session.destroy(unconditional),
                Cue::Collect => {
                    if let Some(machine) = session.guest.as_mut().and_then(|it| it.machine()) {
                        machine.collect(&mut session.env.services);
                    }
                }
                Cue::Device(device) => session.env.set_device((**device).clone()),
                Cue::Stores(stores) => {
                    session.env.adopt_stores(stores);
                    if let Some(guest) = &mut session.guest {
                        let has_caught_up = guest.reread_stores(&mut session.env.services)?;
                        session.is_behind_its_stores = !has_caught_up;
                    }
                }
            }
            Ok(())
        });
    }

    /// Whether the passing of time alone would bring a cue.
    pub fn expects(&self, cue: &Cue) -> bool {
        match *cue {
            Cue::Input(input) => matches!(input, Input::Key(KeyPhase::Repeated, _)),
            Cue::Turn { may_run, is_in_call } => {
                (may_run, is_in_call) == (self.may_run, self.is_in_call)
            }
            _ => false,
        }
    }
}
