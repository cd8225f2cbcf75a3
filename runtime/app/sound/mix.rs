//! The voices that are sounding, in rodio's mixer.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use candybar_midp::host::{Audio, SoundEvent};
use candybar_midp::{Clip, Id, Loops, Player};
use rodio::mixer::{Mixer, MixerSource};

use super::source::Steady;
use super::{CHANNELS, RATE, frames, midi, sampled, tones};

/// More sounds than this at once are not played.
const MAX_VOICES: usize = 32;
/// In place of a gain's bits, it ends the voice.
const STOPPED: u32 = u32::MAX;

type Samples = Box<dyn Iterator<Item = f32> + Send>;

pub struct Mix {
    mixer: Mixer,
    /// The gain of each player's voice, for as long as that sounds.
    gains: BTreeMap<Id<Player>, Weak<AtomicU32>>,
    sounding: Vec<Weak<AtomicU32>>,
}

impl Mix {
    /// A mix with no voices, and its samples. Those end whenever nothing sounds, and then go on.
    pub fn new() -> (Self, MixerSource) {
        let (mixer, source) = rodio::mixer::mixer(CHANNELS, RATE);
        (Self { mixer, gains: BTreeMap::new(), sounding: Vec::new() }, source)
    }

    pub fn apply(&mut self, event: SoundEvent) {
        match event {
            SoundEvent::Gain(player, gain) => self.set(player, gain.to_bits()),
            SoundEvent::Stop(player) => self.stop(player),
            SoundEvent::Hush => {
                let voices = self.sounding.drain(..).filter_map(|gain| gain.upgrade());
                voices.for_each(|gain| gain.store(STOPPED, Ordering::Relaxed));
                self.gains.clear();
            }
            SoundEvent::Play { player, clip, from, loops, gain } => {
                player.into_iter().for_each(|player| self.stop(player));
                let is_live = |gain: &Weak<AtomicU32>| {
                    gain.upgrade().is_some_and(|gain| gain.load(Ordering::Relaxed) != STOPPED)
                };
                self.sounding.retain(is_live);
                self.gains.retain(|_, gain| is_live(gain));
                if self.sounding.len() < MAX_VOICES && frames(clip.duration()) > 0 {
                    let gain = Arc::new(AtomicU32::new(gain.to_bits()));
                    self.sounding.push(Arc::downgrade(&gain));
                    self.gains.extend(player.map(|player| (player, Arc::downgrade(&gain))));
                    let samples = amplified(passes(clip, from, loops), gain);
                    self.mixer.add(Steady { samples, channels: CHANNELS, rate: RATE });
                }
            }
        }
    }

    fn stop(&mut self, player: Id<Player>) {
        self.set(player, STOPPED);
        self.gains.remove(&player);
    }

    fn set(&self, player: Id<Player>, bits: u32) {
        if let Some(gain) = self.gains.get(&player).and_then(Weak::upgrade) {
            gain.store(bits, Ordering::Relaxed);
        }
    }
}

/// A clip's passes. Each is exactly as long as the phone takes it to be, so loops keep in step.
fn passes(clip: Clip, from: Duration, loops: Loops) -> Samples {
    let count = if let Loops::Times(count) = loops { count as usize } else { usize::MAX };
    let starts = [from].into_iter().chain(std::iter::repeat(Duration::ZERO)).take(count);
    Box::new(starts.flat_map(move |from| {
        let len =
            frames(clip.pass_length().saturating_sub(from)) as usize * usize::from(CHANNELS.get());
        pass(&clip, from).chain(std::iter::repeat(0.0)).take(len)
    }))
}

fn pass(clip: &Clip, from: Duration) -> Samples {
    let samples: Option<Samples> = match clip.audio() {
        Audio::Notes(notes) => Some(Box::new(tones::samples(notes.clone(), from))),
        Audio::Midi(messages) => {
            midi::samples(messages, from).map(|samples| Box::new(samples) as Samples)
        }
        Audio::Sampled(_) => {
            sampled::samples(clip, from).map(|samples| Box::new(samples) as Samples)
        }
        Audio::Silence => None,
    };
    samples.unwrap_or_else(|| Box::new(std::iter::empty()))
}

/// Samples at a gain that another thread may change. It is read once a frame, so that the channels
/// change together and the voice never ends between them.
fn amplified(mut samples: Samples, gain: Arc<AtomicU32>) -> impl Iterator<Item = f32> {
    let mut bits = STOPPED;
    (0..CHANNELS.get()).cycle().map_while(move |channel| {
        if channel == 0 {
            bits = gain.load(Ordering::Relaxed);
        }
        // The first sample costs a pass over the clip, which a voice that has been stopped is spared.
        (bits != STOPPED).then(|| Some(samples.next()? * f32::from_bits(bits)))?
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_that_was_stopped_before_its_turn_is_never_begun() {
        let costly = Box::new(std::iter::from_fn(|| panic!("a sample was asked for")));
        assert_eq!(amplified(costly, Arc::new(STOPPED.into())).next(), None);
    }
}
