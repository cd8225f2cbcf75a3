//! How the window spends virtual time: at some speed, or backwards while the rewind key is held.

use std::time::{Duration, Instant};

use candybar_midp::{Image, Phrase};
use candybar_phone::{Button, Phone, Request, Speed, Travel, annotate};

use super::Desktop;

const PAUSED: Phrase = Phrase::new("Paused", "已暂停");

/// When the host stalls for longer, as in a drag of the window or a suspend, the phone stalls too.
const LONGEST_STEP: Duration = Duration::from_millis(150);
const REMARK_TIME: Duration = Duration::from_millis(1500);
/// What the quickest tap of the rewind key takes back.
const SHORTEST_REWIND: Duration = Duration::from_millis(300);
/// A rewind goes at twice the speed of play for this far, and then at six times.
const NEAR: Duration = Duration::from_secs(6);
const REWIND_TICK: Duration = Duration::from_millis(15);

pub struct Tempo {
    /// What the phone's uptime should be, and when that was so.
    pace: (Duration, Instant),
    rewind: Option<Rewind>,
    /// A passing remark, and when it came.
    remark: Option<(String, Instant)>,
}

impl Tempo {
    pub fn starting_now() -> Self {
        Self { pace: (Duration::ZERO, Instant::now()), rewind: None, remark: None }
    }
}

/// The way back, while the key is held. The phone stands still, and goes there when it comes up.
struct Rewind {
    /// The time that the MIDlet had been waiting, which is skipped.
    aside: Duration,
    wanted: Duration,
    /// How long ago the picture that shows was on the screen.
    reached: Option<(Duration, Image)>,
}

/// What the window shows that is no part of the run, and so of no screenshot or recording.
#[derive(Default, PartialEq)]
pub struct Overlay {
    past: Option<Image>,
    mark: Option<String>,
    remark: Option<String>,
}

impl Overlay {
    pub fn over(&self, phone: &mut Phone) -> Image {
        let mut frame = self.past.clone().unwrap_or_else(|| phone.frame().clone());
        if *self != Self::default() {
            annotate(&mut frame, phone.device(), self.mark.as_deref(), self.remark.as_deref());
        }
        frame
    }
}

impl Desktop<'_> {
    fn speed(&self) -> Speed {
        match self.driver.preferences.speed {
            // No key could end a recorded pause.
            _ if self.driver.is_replaying => Speed::Normal,
            _ if self.tempo.rewind.is_some() => Speed::Paused,
            _ if self.fingers.hold(Button::FastForward) && self.driver.phone.shows_midlet() => {
                Speed::Quadruple
            }
            // A script's pause would never end.
            _ if !self.follows_focus => Speed::Normal,
            Speed::Paused => Speed::Paused,
            _ if !self.driver.phone.shows_midlet() => Speed::Normal,
            chosen => chosen,
        }
    }

    /// The uptime that the wall clock asks for.
    pub(super) fn due(&mut self) -> Duration {
        let (now, speed) = (Instant::now(), self.speed());
        let (uptime, then) = self.tempo.pace;
        if let Some(Rewind { wanted, .. }) = &mut self.tempo.rewind {
            *wanted += (now - then).min(LONGEST_STEP) * if *wanted < NEAR { 2 } else { 6 };
        }
        // A step to the next frame puts the phone ahead.
        let due = uptime.max(self.driver.phone.now()) + speed.scale(now - then).min(LONGEST_STEP);
        self.tempo.pace = (due, now);
        due
    }

    /// How long to sleep until the phone's uptime is to be `wake`.
    pub(super) fn rest_until(&mut self, wake: Duration) -> Duration {
        let length = wake.saturating_sub(self.due());
        let rest = self.speed().real_time(length).unwrap_or(Duration::MAX);
        if self.tempo.rewind.is_some() { REWIND_TICK } else { rest }
    }

    /// Does what a button of time stands for, as it goes down.
    pub(super) fn push(&mut self, button: Button) {
        let speed = self.driver.preferences.speed;
        let travel = match (button, speed) {
            _ if self.tempo.rewind.is_some() => return,
            (Button::Rewind, _) => {
                let aside = self.driver.phone.time_aside();
                self.tempo.rewind = Some(Rewind { aside, wanted: SHORTEST_REWIND, reached: None });
                return;
            }
            (Button::Save, _) => Travel::Save(None),
            (Button::Load, _) => Travel::Load(None),
            (Button::Step, _) => Travel::Step,
            (Button::Pause, Speed::Paused) | (Button::Slow, Speed::Quarter) => {
                Travel::Speed(Speed::Normal)
            }
            (Button::Pause, _) => Travel::Speed(Speed::Paused),
            (Button::Slow, Speed::Half) => Travel::Speed(Speed::Quarter),
            (Button::Slow, _) => Travel::Speed(Speed::Half),
            _ => return,
        };
        self.driver.serve(Request::Travel(travel));
        if button == Button::Load {
            self.fingers.press_again(&mut self.driver.phone);
        }
    }

    /// Follows the keys that are held, and tells the speaker and the pane of the result.
    pub(super) fn keep_time(&mut self) {
        if let Some(Rewind { aside, wanted, reached }) = &mut self.tempo.rewind {
            *reached = self.driver.phone.look_back(*aside + *wanted).ok();
        }
        let ended = self.tempo.rewind.take_if(|_| !self.fingers.hold(Button::Rewind));
        if let Some((length, _)) = ended.and_then(|rewind| rewind.reached) {
            self.driver.rewind(length);
            self.fingers.press_again(&mut self.driver.phone);
        }
        // The next game would start at a standstill.
        if self.driver.phone.running().is_none() && !self.driver.is_replaying {
            self.driver.serve(Request::Travel(Travel::Speed(Speed::Normal)));
        }
        self.driver.set_in_step(self.speed() == Speed::Normal);
        if let Some(text) = self.driver.traveller.remark.take() {
            self.tempo.remark = Some((text, Instant::now()));
            self.driver.phone.set_remark(None);
        }
        // The phone's remarks go in the same place, and the later one has it.
        let is_covered = self.driver.phone.has_remark();
        self.tempo.remark.take_if(|(_, since)| is_covered || since.elapsed() > REMARK_TIME);
        self.pane.set_overlay(self.overlay());
    }

    fn overlay(&self) -> Overlay {
        let phone = &self.driver.phone;
        let remark = self.tempo.remark.as_ref().map(|(text, _)| text.clone());
        if let Some(Rewind { aside, reached: Some((length, picture)), .. }) = &self.tempo.rewind {
            let mark = format!("-{:.1} s", length.saturating_sub(*aside).as_secs_f32());
            return Overlay { past: Some(picture.clone()), mark: Some(mark), remark: None };
        }
        let mark = match self.speed() {
            Speed::Normal => None,
            Speed::Paused => Some(phone.device().locale.say(PAUSED).into()),
            speed => Some(speed.to_string()),
        };
        Overlay { past: None, mark: mark.filter(|_| phone.shows_midlet()), remark }
    }
}
