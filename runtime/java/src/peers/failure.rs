//! When an error has ended a game, and what to tell the player.

use std::time::Duration;

use candybar_jvm::{Ref, Result};
use candybar_midp::host::Threaded;
use candybar_midp::{Image, Phrase, State};
use serde::{Deserialize, Serialize};

use super::Cx;
use crate::suite::api_of;

/// How long a game has to show that it lives on after losing a thread or a paint.
const PROBATION: Duration = Duration::from_millis(400);
/// A frame counts only in this last part of that time. An earlier one was on its way already.
const SIGN_OF_LIFE: Duration = Duration::from_millis(300);
/// How many keys a game that may paint only on keys can leave without effect.
const IGNORED_KEYS: u8 = 5;
/// The most characters of a guest's own message that the player is shown.
const LONGEST_DETAIL: usize = 200;

const LACKS: Phrase =
    Phrase::new("This game needs {}, which Candybar lacks", "此游戏需要 {}，Candybar 不支持");
const PART_LACKS: Phrase = Phrase::new("Candybar lacks {}", "Candybar 不支持 {}");
const INCOMPLETE: Phrase =
    Phrase::new("A part of this game is missing ({})", "此游戏缺少一部分（{}）");
const DAMAGED: Phrase =
    Phrase::new("A part of this game is damaged ({})", "此游戏有一部分已损坏（{}）");
const UNSUITED: Phrase = Phrase::new(
    "This game was made for another kind of phone ({})",
    "此游戏是为其他手机制作的（{}）",
);
const NO_MEMORY: Phrase = Phrase::new("This game ran out of memory", "此游戏内存不足");
const CRASHED: Phrase = Phrase::new("This game ran into an error ({})", "此游戏出错（{}）");

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Failures {
    cause: Option<String>,
    suspicion: Option<Suspicion>,
}

/// An error that a game may not have survived.
#[derive(Clone, Serialize, Deserialize)]
struct Suspicion {
    cause: String,
    /// Whether it hit a paint, or the thread that asks for frames.
    stopped_frames: bool,
    /// None while the game is paused, when it has no way to show anything, or is waiting for a key.
    verdict_due: Option<Duration>,
    /// The picture that the game has stood still on, and how many keys it has had since.
    standstill: Option<(Image, u8)>,
}

impl Failures {
    /// Why the game has ended, if it has failed.
    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    pub fn verdict_due(&self) -> Option<Duration> {
        self.suspicion.as_ref()?.verdict_due
    }

    /// Starts the probation again, for a game that was paused during it.
    pub fn resume(&mut self, now: Duration) {
        if let Some(suspicion) = &mut self.suspicion {
            suspicion.verdict_due = Some(now + PROBATION);
        }
    }

    /// Has a game that stands still looked at again, once it has had time to answer a key.
    pub fn note_press(&mut self, now: Duration) {
        if let Some(Suspicion { standstill: Some((_, keys)), verdict_due, .. }) =
            &mut self.suspicion
        {
            *keys = keys.saturating_add(1);
            verdict_due.get_or_insert(now + PROBATION);
        }
    }
}

/// Ends the game because of a `Throwable`.
pub(crate) fn end(cx: &mut Cx, failure: Ref) -> Result<()> {
    let cause = explain(cx, failure)?;
    // A game that has said that it is over may fail as it likes.
    if cx.services.state() != State::Destroyed {
        cx.peers.failures.cause.get_or_insert(cause);
    }
    cx.vm.halt();
    Ok(())
}

/// Puts the game on probation because of a `Throwable`.
pub(crate) fn suspect(cx: &mut Cx, failure: Ref) -> Result<()> {
    let (cause, thread, frames) = (explain(cx, failure)?, cx.vm.current_thread(), &cx.peers.frames);
    let verdict_due = Some(cx.vm.now() + PROBATION);
    let suspicion = Suspicion { cause, stopped_frames: false, verdict_due, standstill: None };
    cx.peers.failures.suspicion.get_or_insert(suspicion).stopped_frames |=
        frames.driver == Some(thread) || frames.claim_of(thread).is_some();
    Ok(())
}

/// Names the API of a `NoClassDefFoundError`, since a game that survives it just seems not to react.
pub(crate) fn mention(cx: &mut Cx, failure: Ref) -> Result<()> {
    if let Some(api) = api_of(&message_of(cx, failure)?) {
        let remark = cx.services.device().locale.fill(PART_LACKS, api);
        cx.services.remark(remark);
    }
    Ok(())
}

/// Ends a game whose probation is over, unless it has shown a sign of life.
pub(crate) fn judge(cx: &mut Cx, now: Duration) {
    let failures = &mut cx.peers.failures;
    let is_due = |suspicion: &mut Suspicion| suspicion.verdict_due.is_some_and(|due| due <= now);
    let Some(suspicion) = failures.suspicion.take_if(is_due) else { return };
    if cx.services.state() != State::Active {
        failures.suspicion = Some(Suspicion { verdict_due: None, ..suspicion });
        return;
    }
    let picture = cx.services.picture();
    // The event thread is always there, and so is that of the player listeners once it has begun.
    let library_threads = 1 + usize::from(cx.peers.players.has_idle_thread());
    let is_alive = match &suspicion.standstill {
        Some((still, _)) => picture.map(Image::pixels) != Some(still.pixels()),
        None => {
            cx.peers.frames.last_shown + SIGN_OF_LIFE >= now
                || cx.services.offers_commands()
                || (cx.vm.thread_count() > library_threads && !suspicion.stopped_frames)
        }
    };
    if is_alive {
        return;
    }
    // A game that has drawn something may be one that paints only when a key is pressed.
    let keys = suspicion.standstill.as_ref().map_or(0, |&(_, keys)| keys);
    let may_wait = !suspicion.stopped_frames && keys < IGNORED_KEYS;
    if let Some(picture) = picture.filter(|picture| may_wait && !is_blank(picture)) {
        let standstill = Some((picture.clone(), keys));
        failures.suspicion = Some(Suspicion { verdict_due: None, standstill, ..suspicion });
    } else {
        failures.cause.get_or_insert(suspicion.cause);
    }
}

fn message_of(cx: &Cx, failure: Ref) -> Result<String> {
    let message = cx.vm.string(cx.vm.field(failure, 0)?).unwrap_or_default();
    Ok(message.chars().take(LONGEST_DETAIL).collect())
}

fn is_blank(picture: &Image) -> bool {
    picture.pixels().windows(2).all(|pair| pair[0] == pair[1])
}

fn explain(cx: &Cx, failure: Ref) -> Result<String> {
    let class = cx.vm.class_name(cx.vm.class_of(failure)?);
    let message = message_of(cx, failure)?;
    let name = class.rsplit('/').next().unwrap_or(class);
    let (phrase, detail) = match class.strip_prefix("java/lang/").unwrap_or_default() {
        "NoClassDefFoundError" | "ClassNotFoundException" => {
            match api_of(&message.replace('.', "/")) {
                Some(api) => (LACKS, api.into()),
                None => (INCOMPLETE, message.replace('/', ".")),
            }
        }
        "OutOfMemoryError" => (NO_MEMORY, message),
        "ClassFormatError" | "VerifyError" | "ClassCircularityError" => (DAMAGED, message),
        "NoSuchMethodError" | "NoSuchFieldError" | "UnsupportedClassVersionError" => {
            (UNSUITED, message)
        }
        _ if message.is_empty() => (CRASHED, name.into()),
        _ => (CRASHED, format!("{name}: {message}")),
    };
    Ok(cx.services.device().locale.fill(phrase, detail))
}
