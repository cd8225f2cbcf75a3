//! A piece of sound, in any of the formats that the phone knows.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{midi, sampled, tones};
use crate::host::MidiMessage;
use crate::{Error, Note, Result};

/// Longer than any real clip. It keeps sums of times far from overflow.
const LONGEST: Duration = Duration::from_secs(24 * 3600);

/// Even an empty clip takes this long, so that an endless loop lets time move on.
const SHORTEST_PASS: Duration = Duration::from_millis(10);

/// How other phones' formats begin: AMR, SMAF, iMelody, Sun audio, Ogg and mobile XMF.
const UNPLAYABLE: [&[u8]; 6] = [b"#!AMR", b"MMMD", b"BEGIN:IMELODY", b".snd", b"OggS", b"XMF_"];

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
pub struct Clip {
    audio: Arc<Audio>,
    duration: Duration,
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

    /// Reads a MIDI file, a WAV file (PCM or IMA ADPCM), an MP3 file or a tone sequence. The bytes
    /// decide which it is. Other formats that phones had, such as AMR, give silence.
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
        let riff_kind = file.strip_prefix(b"RIFF").and_then(|rest| rest.get(4..8));
        let clip = if file.len() > Self::MAX_BYTES {
            Err(format!("a sound is at most {} MiB", Self::MAX_BYTES >> 20))
        } else if file.starts_with(b"MThd") || riff_kind == Some(b"RMID") {
            midi::parse(file).map(|(messages, length)| Self::new(Audio::Midi(messages), length))
        } else if riff_kind == Some(b"WAVE") {
            sampled::wav(file).map(from_samples)
        } else if file.first() == Some(&(tones::VERSION as u8)) {
            tones::parse(file).map(|notes| Self::from_notes(&notes))
        } else if UNPLAYABLE.iter().any(|start| file.starts_with(start))
            || file.get(4..8) == Some(b"ftyp")
        {
            Ok(Self::new(Audio::Silence, Duration::ZERO))
        } else {
            sampled::mp3(file).map(from_samples).ok_or_else(|| "the format is unknown".into())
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

    /// What the speaker needs.
    pub fn audio(&self) -> &Audio {
        &self.audio
    }
}
