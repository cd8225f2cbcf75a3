//! A piece of sound, in any of the formats that the phone knows.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MidiMessage, midi, ringtone, sampled, tones};
use crate::{Error, Note, Result, SoundFormat};

/// Longer than any real clip. It keeps sums of times far from overflow.
const LONGEST: Duration = Duration::from_secs(24 * 3600);

/// Even an empty clip takes this long, so that an endless loop lets time move on.
const SHORTEST_PASS: Duration = Duration::from_millis(10);

/// What the speaker needs to play a [`Clip`].
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audio {
    /// Tones, one after another.
    Notes(Vec<Note>),
    /// General MIDI.
    Midi(Vec<MidiMessage>),
    /// A WAV or MP3 file.
    Sampled(#[serde(with = "serde_bytes")] Vec<u8>),
    /// A format that is known but can't be played.
    Silence,
}

/// A sound that a [`Player`](crate::Player) can play. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Clip {
    audio: Arc<Audio>,
    duration: Duration,
}

/// A clip in a save state, which may hold what no file decodes to and the speaker can't take.
#[derive(Deserialize)]
struct Stored {
    audio: Audio,
    duration: Duration,
}

impl From<Stored> for Clip {
    fn from(Stored { mut audio, duration }: Stored) -> Self {
        match &mut audio {
            Audio::Sampled(file) => {
                // A lone frame of MP3 is not known for one again, and must not cost the state.
                let audio = Self::decode(file).map_or(Audio::Silence.into(), |clip| clip.audio);
                return Self { audio, duration: duration.min(LONGEST) };
            }
            Audio::Midi(messages) => {
                messages.iter_mut().flat_map(|it| &mut it.bytes[1..]).for_each(|data| *data &= 0x7F)
            }
            Audio::Notes(_) | Audio::Silence => {}
        }
        Self::new(audio, duration)
    }
}

impl Clip {
    /// The largest file that [`decode`](Self::decode) takes.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Notes, one after another.
    pub fn from_notes(notes: &[Note]) -> Self {
        let duration =
            notes.iter().map(|note| note.length).fold(Duration::ZERO, Duration::saturating_add);
        Self::new(Audio::Notes(notes.to_vec()), duration)
    }

    /// Reads a MIDI file, a WAV file (PCM or IMA ADPCM), an MP3 file, a tone sequence or a Nokia
    /// ringing tone. The bytes decide which it is. Other formats that phones had, such as AMR, give
    /// silence.
    ///
    /// ```
    /// # use candybar_midp::Clip;
    /// // A tone sequence: version 1, then middle C for a quarter note.
    /// let clip = Clip::decode(&[0xFE, 1, 60, 16])?;
    /// assert_eq!(clip.duration().as_millis(), 500);
    /// assert!(Clip::decode(b"not a sound").is_err());
    /// # Ok::<(), candybar_midp::Error>(())
    /// ```
    pub fn decode(file: &[u8]) -> Result<Self> {
        let from_samples = |(tidy, length): (Option<_>, _)| {
            Self::new(tidy.map_or(Audio::Silence, Audio::Sampled), length)
        };
        let clip = match SoundFormat::of(file) {
            _ if file.len() > Self::MAX_BYTES => {
                Err(format!("a sound is at most {} MiB", Self::MAX_BYTES >> 20))
            }
            Some(SoundFormat::MIDI) => {
                midi::parse(file).map(|(messages, length)| Self::new(Audio::Midi(messages), length))
            }
            Some(SoundFormat::WAV) => sampled::wav(file).map(from_samples),
            Some(SoundFormat::TONES) => tones::parse(file).map(|notes| Self::from_notes(&notes)),
            Some(SoundFormat::RINGTONE) => Ok(Self::from_notes(&ringtone::parse(file))),
            Some(_) => Ok(Self::new(Audio::Silence, Duration::ZERO)),
            None => {
                sampled::mp3(file).map(from_samples).ok_or_else(|| "the format is unknown".into())
            }
        };
        clip.map_err(Error::Media)
    }

    fn new(audio: Audio, duration: Duration) -> Self {
        Self { audio: audio.into(), duration: duration.min(LONGEST) }
    }

    /// How long the sound is.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// How long a player takes over one pass: the duration, but at least 10 ms.
    pub fn pass_length(&self) -> Duration {
        self.duration.max(SHORTEST_PASS)
    }

    /// The bytes of memory that the sound takes.
    pub fn size(&self) -> usize {
        match self.audio() {
            Audio::Notes(notes) => size_of_val(&notes[..]),
            Audio::Midi(messages) => size_of_val(&messages[..]),
            Audio::Sampled(file) => file.len(),
            Audio::Silence => 0,
        }
    }

    /// What the speaker needs.
    pub fn audio(&self) -> &Audio {
        &self.audio
    }
}
