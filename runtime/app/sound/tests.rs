//! Each format, rendered and then measured.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

use candybar_midp::host::{Environment, Sound, SoundEvent};
use candybar_midp::{Clip, Id, Loops, Note, Player, Random};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::mix::Mix;
use super::{RATE, WavFile, frames};

/// These two and [`pcm`] are 300 ms of 440 Hz on the left and 660 Hz on the right, at half scale.
const ADPCM: &[u8] = include_bytes!("../../midp/tests/samples/adpcm.wav");
const MP3: &[u8] = include_bytes!("../../midp/tests/samples/tones.mp3");

/// A flute plays 440 Hz for 250 ms, and then 880 Hz for as long.
const MIDI: &[u8] = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x14\
    \0\xC0\x49\0\x90\x45\x64\x30\x45\0\0\x51\x64\x30\x51\0\0\xFF\x2F\0";
/// The same as a tone sequence.
const TONES: &[u8] = &[0xFE, 1, 69, 8, 81, 8];

const ONCE: Loops = Loops::Times(1);

fn pcm(channels: u16, bits_per_sample: u16, sample_rate: u32) -> Vec<u8> {
    let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..sample_rate * 3 / 10 {
        for hertz in [440.0, 660.0].into_iter().take(channels.into()) {
            let wave = (TAU * hertz * frame as f32 / sample_rate as f32).sin();
            writer.write_sample((wave * (1 << (bits_per_sample - 2)) as f32) as i32).unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// The id of a MIDlet's first player.
fn player() -> Id<Player> {
    let mut env = Environment::new(Default::default(), Default::default());
    env.services.media.create_player(Clip::from_notes(&[]))
}

fn play(clip: Clip, from: u64, loops: Loops) -> SoundEvent {
    SoundEvent::Play { player: Some(player()), clip, from: millis(from), loops, gain: 1.0 }
}

fn play_file(file: &[u8], from: u64, loops: Loops) -> SoundEvent {
    play(Clip::decode(file).unwrap(), from, loops)
}

/// What a mixer gives for some events, until it has nothing more.
fn mixed(events: impl IntoIterator<Item = SoundEvent>) -> impl Iterator<Item = f32> {
    let (mut mix, source) = Mix::new();
    events.into_iter().for_each(|event| mix.apply(event));
    source
}

/// The left and right channels of the WAV file of a second with these events, each at its time.
fn recorded(events: impl IntoIterator<Item = (u64, SoundEvent)>) -> [Channel; 2] {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut wav = WavFile::create(file.path()).unwrap();
    events.into_iter().for_each(|(at, event)| wav.add(Sound { at: millis(at), event }).unwrap());
    wav.finish(millis(1000)).unwrap();
    let samples = WavReader::open(file.path()).unwrap().into_samples::<i16>();
    let samples: Vec<f32> = samples.map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    assert_eq!(samples.len(), 2 * 44_100);
    [0, 1].map(|side| Channel(samples.iter().copied().skip(side).step_by(2).collect()))
}

/// Its methods take times in milliseconds.
struct Channel(Vec<f32>);

impl Channel {
    fn part(&self, times: Range<u64>) -> &[f32] {
        &self.0[frames(millis(times.start)) as usize..frames(millis(times.end)) as usize]
    }

    /// The amplitude of one frequency.
    fn level(&self, times: Range<u64>, hertz: u32) -> f32 {
        let (part, step) = (self.part(times), TAU * hertz as f32 / RATE.get() as f32);
        let sum = |wave: fn(f32) -> f32| -> f32 {
            part.iter().enumerate().map(|(at, sample)| sample * wave(step * at as f32)).sum()
        };
        2.0 * sum(f32::sin).hypot(sum(f32::cos)) / part.len() as f32
    }

    /// The strongest frequency, to the nearest 20 Hz.
    fn pitch(&self, times: Range<u64>) -> u32 {
        let levels = (200..1000).step_by(20).map(|hertz| (hertz, self.level(times.clone(), hertz)));
        levels.max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap().0
    }

    /// From when it first sounds to when it last does, to the nearest 10 ms.
    fn extent(&self) -> Range<u64> {
        let sounds = |sample: &f32| sample.abs() > 0.003;
        let time = |frame: Option<usize>| (frame.unwrap() as u64 + 220) / 441 * 10;
        time(self.0.iter().position(sounds))..time(self.0.iter().rposition(sounds))
    }
}

#[test]
fn sampled_sound_keeps_its_pitch_level_length_and_sides_from_any_start() {
    let files =
        [pcm(2, 8, 8_000), pcm(2, 16, 11_025), pcm(2, 24, 48_000), ADPCM.into(), MP3.into()];
    for (index, file) in files.iter().enumerate() {
        for from in [0, 170] {
            let [left, right] = recorded([(100, play_file(file, from, ONCE))]);
            let (all, end) = (100..400 - from, 400 - from);
            for (side, hertz) in [(left, 440), (right, 660)] {
                // Over all of the sound, a click or a slip in time would lower the level.
                let found =
                    (side.extent(), side.pitch(all.clone()), side.level(all.clone(), hertz));
                assert_eq!((&found.0, found.1), (&(100..end), hertz), "file {index} from {from}");
                assert!((0.46..0.51).contains(&found.2), "file {index} from {from}: {found:?}");
            }
        }
    }
}

#[test]
fn mono_sound_comes_from_both_sides() {
    let [left, right] = recorded([(0, play_file(&pcm(1, 8, 22_050), 0, ONCE))]);
    assert_eq!((left.extent(), left.pitch(0..300)), (0..300, 440));
    assert_eq!(left.0, right.0);
}

#[test]
fn tunes_play_their_notes_in_turn_and_loop_from_the_beginning() {
    for file in [TONES, MIDI] {
        let [left, _] = recorded([(0, play_file(file, 250, Loops::Times(2)))]);
        assert_eq!([50, 300, 600].map(|at| left.pitch(at..at + 100)), [880, 440, 880]);
        assert_eq!(left.extent().end, 750);
    }
}

#[test]
fn midi_pans_to_the_side_that_it_names() {
    let hard_left = [&MIDI[..21], b"\x18\0\xB0\x0A\0", &MIDI[22..]].concat();
    let [left, right] = recorded([(0, play_file(&hard_left, 0, ONCE))]);
    assert!(left.level(50..250, 440) > 10.0 * right.level(50..250, 440));
}

#[test]
fn a_change_of_volume_and_a_stop_act_at_their_times() {
    let [left, _] = recorded([
        (0, play_file(&pcm(1, 16, 44_100), 0, Loops::Forever)),
        (400, SoundEvent::Gain(player(), 0.5)),
        (800, SoundEvent::Stop(player())),
    ]);
    let levels = [0..400, 400..800].map(|times| (left.level(times, 440) * 100.0).round());
    assert_eq!((levels, left.extent()), ([50.0, 25.0], 0..800));
}

#[test]
fn a_player_replaces_its_own_sound_and_a_plain_tone_joins_it() {
    let tone = |pitch| Clip::from_notes(&[Note::new(pitch, 900)]);
    let (clip, from) = (tone(57), Duration::ZERO);
    let plain = SoundEvent::Play { player: None, clip, from, loops: ONCE, gain: 1.0 };
    let [left, _] =
        recorded([(0, play(tone(69), 0, ONCE)), (0, plain), (300, play(tone(81), 0, ONCE))]);
    assert_eq!([220, 440, 880].map(|hertz| left.level(400..800, hertz) > 0.1), [true, false, true]);
}

#[test]
fn a_very_short_clip_loops_in_step_with_its_player() {
    let click = Clip::from_notes(&[Note::new(69, 2)]);
    assert_eq!(mixed([play(click, 0, Loops::Times(50))]).count() as u64, 2 * frames(millis(500)));
}

#[test]
fn a_voice_that_is_stopped_between_the_channels_finishes_its_frame() {
    let (mut mix, mut source) = Mix::new();
    mix.apply(play_file(TONES, 0, ONCE));
    let left = source.nth(1000);
    mix.apply(SoundEvent::Stop(player()));
    assert_eq!(source.collect::<Vec<_>>(), [left.unwrap()]);
}

#[test]
fn only_so_many_voices_sound_at_once() {
    let peak = |voices| {
        let (clip, from) = (Clip::from_notes(&[Note::new(69, 20)]), Duration::ZERO);
        let tone = SoundEvent::Play { player: None, clip, from, loops: ONCE, gain: 1.0 };
        mixed(vec![tone; voices]).fold(0.0, f32::max)
    };
    assert!(peak(31) < peak(32) && peak(32) == peak(1000));
}

#[test]
fn a_damaged_file_that_decodes_plays_for_as_long_as_the_phone_says() {
    let (mut random, limit) = (Random::new(2007), millis(300));
    for file in [TONES, MIDI, &pcm(2, 16, 8_000), ADPCM, MP3].repeat(150) {
        let mut file = file.to_vec();
        for reach in [file.len().min(60), file.len(), file.len()] {
            file[random.below(reach as i32) as usize] = random.below(256) as u8;
        }
        let Ok(clip) = Clip::decode(&file) else { continue };
        let most = 2 * frames(limit) as usize;
        let samples: Vec<f32> = mixed([play(clip.clone(), 0, ONCE)]).take(most).collect();
        let length = if frames(clip.duration()) == 0 { Duration::ZERO } else { clip.pass_length() };
        assert_eq!(samples.len() as u64, 2 * frames(length.min(limit)), "{file:?}");
        assert!(samples.iter().all(|sample| sample.is_finite()), "{file:?}");
    }
}

#[test]
fn an_mp3_file_that_is_cut_after_its_first_frames_plays_and_survives_a_state() {
    let clips = (0..500).step_by(20).filter_map(|len| Clip::decode(&MP3[..len]).ok());
    let mut count = 0;
    for clip in clips.inspect(|_| count += 1) {
        let restored: Clip = ciborium::Value::serialized(&clip).unwrap().deserialized().unwrap();
        assert_eq!(restored.duration(), clip.duration());
        let len = super::frames(clip.duration()) as usize * 2;
        assert_eq!(mixed([play(clip, 0, ONCE)]).count(), len);
    }
    assert!(count > 5);
}

#[test]
fn midi_that_bends_and_retunes_without_limit_still_plays() {
    let mut random = Random::new(2007);
    for _ in 0..40 {
        let mut track = Vec::new();
        for channel in 0..16 {
            let mut any = || [0, 127, random.below(128) as u8][random.below(3) as usize];
            // The parameters are the range of a bend, the fine tuning and the coarse tuning.
            for parameter in 0..3 {
                track.extend([0, 0xB0 | channel, 101, 0, 0, 100, parameter, 0, 6, any()]);
            }
            track.extend([0, 0, any(), 0, any(), any(), 0, 0xC0 | channel, any()]);
            track.extend([0, 0x90 | channel, any(), 100, 1, 0xE0 | channel, any(), any()]);
        }
        let clip =
            Clip::decode(&[&MIDI[..18], &(track.len() as u32).to_be_bytes(), &track].concat())
                .unwrap();
        let expected = 2 * frames(clip.duration()) as usize;
        assert_eq!(
            mixed([play(clip, 0, ONCE)]).filter(|sample| sample.is_finite()).count(),
            expected
        );
    }
}
