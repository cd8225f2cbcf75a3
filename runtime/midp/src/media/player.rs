//! A clip that can be started, stopped, looped and sought.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Media, Queued, SoundEvent};
use crate::error::require;
use crate::{Clip, Error, Id, Result};

/// How many times a player plays its clip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loops {
    /// This many, which is at least one.
    Times(u32),
    /// Until it is stopped.
    Forever,
}

/// What [`Midlet::player_update`](crate::Midlet::player_update) hears of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerEvent {
    /// It was started, or has begun another pass.
    Started,
    /// It was stopped.
    Stopped,
    /// A pass has ended.
    EndOfMedia,
    /// Its volume or its muting was changed.
    VolumeChanged,
    /// It was closed.
    Closed,
}

/// A clip and how far it has played. [`Media::player`] gives the controls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    clip: Clip,
    loops: Loops,
    /// Those still to play, the current one included.
    passes_left: Loops,
    /// Its place in the clip: now if it is stopped, or else at the uptime `since`.
    position: Duration,
    since: Option<Duration>,
    volume: u8,
    muted: bool,
}

impl Player {
    pub(super) fn new(clip: Clip) -> Self {
        let once = Loops::Times(1);
        Self {
            clip,
            loops: once,
            passes_left: once,
            position: Duration::ZERO,
            since: None,
            volume: 100,
            muted: false,
        }
    }

    fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { f32::from(self.volume) / 100.0 }
    }

    /// When the current pass ends, if it is playing.
    pub(super) fn pass_end(&self) -> Option<Duration> {
        self.since.map(|since| since + self.clip.pass_length() - self.position)
    }
}

/// The controls of a [`Player`].
pub struct PlayerMut<'a> {
    pub(super) media: &'a mut Media,
    pub(super) id: Id<Player>,
}

impl PlayerMut<'_> {
    /// Plays from where it stopped, or from the start if it had finished.
    pub fn start(&mut self) {
        if self.is_playing() {
            return;
        }
        let (now, player) = (self.media.now, &mut self.media.players[self.id]);
        if player.position >= player.clip.duration() {
            player.position = Duration::ZERO;
        }
        player.since = Some(now);
        self.media.playing.insert(self.id);
        self.sound_on();
        self.tell(PlayerEvent::Started);
    }

    /// Stops where it is.
    pub fn stop(&mut self) {
        if self.is_playing() {
            self.halt(self.media_time());
            self.sound_off();
            self.tell(PlayerEvent::Stopped);
        }
    }

    /// Stops and removes the player.
    pub fn close(mut self) {
        self.sound_off();
        self.tell(PlayerEvent::Closed);
        self.media.playing.remove(&self.id);
        self.media.players.remove(self.id);
    }

    /// Stops, and goes to the start of another clip. The volume and the loops stay.
    pub fn set_clip(&mut self, clip: Clip) {
        self.stop();
        (self.get_mut().clip, self.get_mut().position) = (clip, Duration::ZERO);
    }

    /// Whether it is started and has not finished.
    pub fn is_playing(&self) -> bool {
        self.get().since.is_some()
    }

    /// The length of its clip.
    pub fn duration(&self) -> Duration {
        self.get().clip.duration()
    }

    /// Its place in the clip.
    pub fn media_time(&self) -> Duration {
        let played = self.get().since.map_or(Duration::ZERO, |since| self.media.now - since);
        (self.get().position + played).min(self.duration())
    }

    /// Moves to a place in the clip, or to its end, and returns where that is.
    pub fn set_media_time(&mut self, time: Duration) -> Duration {
        let (now, time, player) = (self.media.now, time.min(self.duration()), self.get_mut());
        (player.position, player.since) = (time, player.since.map(|_| now));
        if self.is_playing() {
            self.sound_on();
        }
        time
    }

    /// Sets how many times it plays, which is once at first. It fails while it is playing.
    pub fn set_loops(&mut self, loops: Loops) -> Result<()> {
        require(loops != Loops::Times(0), "a player plays at least once")?;
        if self.is_playing() {
            return Err(Error::IllegalState("the player is playing".into()));
        }
        (self.get_mut().loops, self.get_mut().passes_left) = (loops, loops);
        Ok(())
    }

    /// The volume, from 0 to 100.
    pub fn volume(&self) -> u8 {
        self.get().volume
    }

    /// Sets the volume, to at most 100.
    pub fn set_volume(&mut self, volume: u8) {
        self.set_level(volume.min(100), self.is_muted());
    }

    /// Whether it is muted.
    pub fn is_muted(&self) -> bool {
        self.get().muted
    }

    /// Mutes it or unmutes it. The volume stays as it is.
    pub fn set_muted(&mut self, muted: bool) {
        self.set_level(self.volume(), muted);
    }

    fn set_level(&mut self, volume: u8, muted: bool) {
        if (volume, muted) != (self.volume(), self.is_muted()) {
            (self.get_mut().volume, self.get_mut().muted) = (volume, muted);
            self.media.emit(SoundEvent::Gain(self.id, self.get().gain()));
            self.tell(PlayerEvent::VolumeChanged);
        }
    }

    /// Begins the next pass or finishes. The speaker knows of the passes, and needs no word.
    pub(super) fn end_pass(&mut self) {
        self.tell(PlayerEvent::EndOfMedia);
        let (now, player) = (self.media.now, self.get_mut());
        if let Loops::Times(left) = &mut player.passes_left {
            *left = left.saturating_sub(1);
        }
        if player.passes_left == Loops::Times(0) {
            player.passes_left = player.loops;
            self.halt(self.duration());
        } else {
            (player.position, player.since) = (Duration::ZERO, Some(now));
            self.tell(PlayerEvent::Started);
        }
    }

    fn halt(&mut self, position: Duration) {
        (self.get_mut().position, self.get_mut().since) = (position, None);
        self.media.playing.remove(&self.id);
    }

    pub(super) fn sound_on(&mut self) {
        if self.media.audible {
            let (clip, loops, gain) =
                (self.get().clip.clone(), self.get().passes_left, self.get().gain());
            self.media.emit(SoundEvent::Play {
                player: Some(self.id),
                clip,
                from: self.media_time(),
                loops,
                gain,
            });
        }
    }

    pub(super) fn sound_off(&mut self) {
        self.media.emit(SoundEvent::Stop(self.id));
    }

    fn tell(&mut self, event: PlayerEvent) {
        self.media.events.push_back(Queued::Player(self.id, event));
    }

    fn get(&self) -> &Player {
        &self.media.players[self.id]
    }

    fn get_mut(&mut self) -> &mut Player {
        &mut self.media.players[self.id]
    }
}
