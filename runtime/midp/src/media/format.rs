//! Telling sound files apart by their first bytes.

/// A kind of sound file that phones had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundFormat {
    /// What people call it.
    pub name: &'static str,
    /// Its MIME type.
    pub content_type: &'static str,
}

#[expect(missing_docs, reason = "each is named after its format")]
impl SoundFormat {
    pub const MIDI: Self = Self::new("MIDI", "audio/midi");
    pub const WAV: Self = Self::new("WAV", "audio/x-wav");
    pub const MP3: Self = Self::new("MP3", "audio/mpeg");
    pub const TONES: Self = Self::new("tone sequence", "audio/x-tone-seq");
    pub const RINGTONE: Self = Self::new("ringing tone", "application/vnd.nokia.ringing-tone");
}

impl SoundFormat {
    /// Those that can be heard. The others play as silence.
    pub const AUDIBLE: [Self; 5] = [Self::TONES, Self::MIDI, Self::WAV, Self::MP3, Self::RINGTONE];

    const fn new(name: &'static str, content_type: &'static str) -> Self {
        Self { name, content_type }
    }

    /// The format that a file's signature gives. MP3 has none.
    pub fn of(file: &[u8]) -> Option<Self> {
        let has =
            |at: usize, mark: &[u8]| file.get(at..).is_some_and(|rest| rest.starts_with(mark));
        let is_riff = |kind: &[u8]| has(0, b"RIFF") && has(8, kind);
        let signatures = [
            (has(0, b"MThd") || is_riff(b"RMID"), Self::MIDI),
            (is_riff(b"WAVE"), Self::WAV),
            (has(0, &[super::tones::VERSION as u8]), Self::TONES),
            (
                super::ringtone::STARTS.iter().any(|start| has(1, start)) && file[0] <= 3,
                Self::RINGTONE,
            ),
            (has(0, b"#!AMR"), Self::new("AMR", "audio/amr")),
            (has(0, b"MMMD"), Self::new("SMAF", "application/vnd.smaf")),
            (has(0, b"BEGIN:IMELODY"), Self::new("iMelody", "audio/imelody")),
            (has(0, b".snd"), Self::new("Sun audio", "audio/basic")),
            (has(0, b"OggS"), Self::new("Ogg", "audio/ogg")),
            (has(0, b"XMF_"), Self::new("mobile XMF", "audio/mobile-xmf")),
            (has(4, b"ftyp"), Self::new("MPEG-4", "audio/mp4")),
        ];
        signatures.into_iter().find_map(|(matches, format)| matches.then_some(format))
    }
}
