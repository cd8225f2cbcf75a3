//! Sound. Players run on the virtual clock, so they behave the same with a speaker and without;
//! the speaker is only told what to play.

mod clip;
mod format;
mod midi;
mod player;
mod ringtone;
mod sampled;
mod tones;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::clip::{Audio, Clip};
pub use self::format::SoundFormat;
pub use self::midi::MidiMessage;
pub use self::player::{Loops, Player, PlayerEvent, PlayerMut};
pub use self::tones::Note;
use crate::Id;
use crate::id::Table;

/// So many plain tones at once go on sounding after a load.
const REMEMBERED_TONES: usize = 8;

/// An instruction for the speaker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SoundEvent {
    /// Plays a clip, in place of whatever the same player was playing.
    Play {
        /// Whose it is. A plain tone has no player.
        player: Option<Id<Player>>,
        /// What to play.
        clip: Clip,
        /// Where the first pass starts.
        from: Duration,
        /// How many passes to play.
        loops: Loops,
        /// The volume, from 0 to 1.
        gain: f32,
    },
    /// Changes a player's volume.
    Gain(Id<Player>, f32),
    /// Silences a player.
    Stop(Id<Player>),
    /// Silences everything.
    Hush,
}

/// An instruction for the speaker, and when it is due.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    /// The phone's uptime.
    pub at: Duration,
    /// What to do.
    pub event: SoundEvent,
}

/// A MIDlet's tones and players. While it is Paused, its players go on unheard. Plain tones are
/// always heard, so that it can greet the user from `start_app` or ring an alarm from a timer.
///
/// ```
/// # use candybar_midp::{host::*, *};
/// # let mut cx = Environment::new(Setup::default(), Stores::default()).services;
/// cx.media.play_tones(&[Note::new(69, 100)]);
///
/// let tune = Clip::from_notes(&[Note::new(60, 200), Note::new(64, 200), Note::rest(400)]);
/// let music = cx.media.create_player(tune);
/// cx.media.player(music).set_loops(Loops::Forever)?;
/// cx.media.player(music).start();
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Media {
    now: Duration,
    players: Table<Player>,
    playing: BTreeSet<Id<Player>>,
    /// When the last plain tone ends.
    tones_end: Option<Duration>,
    /// The newest plain tones, each with its start.
    tones: VecDeque<(Duration, Clip)>,
    audible: bool,
    events: VecDeque<Queued>,
    sounds: Vec<Sound>,
}

/// An event that waits for the MIDlet. Save states have it under this variant's name.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Queued {
    Player(Id<Player>, PlayerEvent),
}

impl Media {
    pub(crate) fn new(now: Duration) -> Self {
        Self { now, ..Self::default() }
    }

    /// Plays notes one after another, over whatever else is playing.
    pub fn play_tones(&mut self, notes: &[Note]) {
        let clip = Clip::from_notes(notes);
        self.tones_end = self.tones_end.max(Some(self.now + clip.duration()));
        if self.tones.len() >= REMEMBERED_TONES {
            self.tones.pop_front();
        }
        self.tones.push_back((self.now, clip.clone()));
        self.emit(plain_tones(clip, Duration::ZERO));
    }

    /// Adds a player that is stopped at the start of a clip.
    pub fn create_player(&mut self, clip: Clip) -> Id<Player> {
        self.players.insert(Player::new(clip))
    }

    /// A player's controls.
    pub fn player(&mut self, id: Id<Player>) -> PlayerMut<'_> {
        PlayerMut { media: self, id }
    }

    fn emit(&mut self, event: SoundEvent) {
        self.sounds.push(Sound { at: self.now, event });
    }

    pub(crate) fn set_audible(&mut self, audible: bool) {
        if std::mem::replace(&mut self.audible, audible) == audible {
            return;
        }
        for id in self.playing.clone() {
            if audible { self.player(id).sound_on() } else { self.player(id).sound_off() }
        }
    }

    pub(crate) fn sounding(&self) -> Vec<SoundEvent> {
        let tones = self.tones.iter();
        let tones = tones.map(|(start, clip)| plain_tones(clip.clone(), self.now - *start));
        let mut copy = Self { sounds: Vec::new(), ..self.clone() };
        self.playing.iter().for_each(|&id| copy.player(id).sound_on());
        tones.chain(copy.sounds.into_iter().map(|sound| sound.event)).collect()
    }

    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.playing
            .iter()
            .filter_map(|&id| self.players[id].pass_end())
            .chain(self.tones_end)
            .min()
    }

    pub(crate) fn advance(&mut self, now: Duration) {
        self.now = now;
        self.tones_end.take_if(|end| *end <= now);
        self.tones.retain(|(start, clip)| now < *start + clip.duration());
        let is_due = |id: &Id<Player>| self.players[*id].pass_end().is_some_and(|end| end <= now);
        for id in self.playing.iter().copied().filter(is_due).collect::<Vec<_>>() {
            self.player(id).end_pass();
        }
    }

    /// The oldest event that the MIDlet has not been given. A Rust MIDlet need not ask.
    #[doc(hidden)]
    pub fn next_event(&mut self) -> Option<(Id<Player>, PlayerEvent)> {
        self.events.pop_front().map(|Queued::Player(player, event)| (player, event))
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}

fn plain_tones(clip: Clip, from: Duration) -> SoundEvent {
    SoundEvent::Play { player: None, clip, from, loops: Loops::Times(1), gain: 1.0 }
}
