//! Sound files: what each format gives, and damage that must do no harm.

use candybar_midp::host::Audio;
use candybar_midp::{Clip, Error, Note};
use proptest::prelude::*;

use crate::support::memory::largest_allocation;
use crate::support::{damaged, seeded};

const ADPCM: &[u8] = include_bytes!("../samples/adpcm.wav");
const MP3: &[u8] = include_bytes!("../samples/tones.mp3");

/// At 240 beats a minute in eighths: a block of C and a rest, played loud, then two soft As.
const TONES: [i8; 22] =
    [-2, 1, -3, 60, -4, 8, -5, 0, 60, 2, -1, 1, -6, 0, -7, 0, -8, 40, -9, 2, 69, 4];

fn tones(sequence: &[i8]) -> Vec<u8> {
    sequence.iter().map(|&byte| byte as u8).collect()
}

/// One track doubles the tempo after a beat, while the other holds a note for two.
fn midi() -> Vec<u8> {
    let tempo = b"MTrk\0\0\0\x0B\x60\xFF\x51\x03\x03\xD0\x90\0\xFF\x2F\0";
    let notes = b"MTrk\0\0\0\x11\0\xC0\x49\0\x90\x45\x64\x60\x48\x64\x60\x45\0\0\xFF\x2F\0";
    [&b"MThd\0\0\0\x06\0\x01\0\x02\0\x60"[..], tempo, notes].concat()
}

/// A mono file at 8 kHz with 1600 bytes of data, whatever it states.
fn wav(encoding: u8, bits: u8, stated: u32) -> Vec<u8> {
    let format = [encoding, 0, 1, 0, 0x40, 0x1F, 0, 0, 0x40, 0x1F, 0, 0, bits / 8, 0, bits, 0];
    let start = b"RIFF\0\0\0\0WAVEJUNK\x01\0\0\0?\0fmt \x10\0\0\0";
    [&start[..], &format, b"data", &stated.to_le_bytes(), &[9; 1600]].concat()
}

fn millis(file: &[u8]) -> u128 {
    Clip::decode(file).unwrap().duration().as_millis()
}

fn is_refused(file: &[u8]) -> bool {
    matches!(Clip::decode(file), Err(Error::Media(_)))
}

#[test]
fn a_tone_sequence_follows_its_tempo_blocks_volumes_and_repeats() {
    let soft = Note { volume: 40, ..Note::new(69, 500) };
    let notes = [Note::new(60, 250), Note::rest(125), soft, soft];
    assert_eq!(Clip::decode(&tones(&TONES)), Ok(Clip::from_notes(&notes)));
}

#[test]
fn a_tone_sequence_must_keep_to_its_grammar() {
    for body in [
        &[][..],
        &[60],
        &[60, 0],
        &[-7, 0],
        &[-5, 0, 60, 8],
        &[-5, 0, 60, 8, -6, 1],
        &[-8, 101],
        &[-9, 2],
        &[60, 8, -3, 30],
    ] {
        assert!(is_refused(&tones(&[&[-2, 1], body].concat())), "{body:?}");
    }
}

#[test]
fn blocks_that_multiply_are_refused_before_they_fill_the_memory() {
    let doubling = (1..100).flat_map(|block| [-5, block, -7, block - 1, -7, block - 1, -6, block]);
    let sequence: Vec<i8> =
        [-2, 1, -5, 0, 60, 8, -6, 0].into_iter().chain(doubling).chain([-7, 99]).collect();
    let (is_refused, largest) = largest_allocation(|| is_refused(&tones(&sequence)));
    assert!(is_refused && largest < 1 << 20, "{largest} bytes");
}

#[test]
fn a_change_of_tempo_applies_to_every_midi_track() {
    let clip = Clip::decode(&midi()).unwrap();
    let Audio::Midi(messages) = clip.audio() else { panic!("it is not MIDI") };
    let found: Vec<_> =
        messages.iter().map(|message| (message.at.as_millis(), message.bytes)).collect();
    assert_eq!(
        found,
        [(0, [0xC0, 73, 0]), (0, [0x90, 69, 100]), (500, [0x90, 72, 100]), (750, [0x90, 69, 0])]
    );
    assert_eq!(clip.duration().as_millis(), 750);
}

#[test]
fn a_midi_file_that_is_cut_short_plays_that_far() {
    assert_eq!(millis(&midi()[..midi().len() - 6]), 500);
}

#[test]
fn a_wav_file_is_as_long_as_the_samples_that_it_really_has() {
    assert_eq!([8, 16].map(|bits| millis(&wav(1, bits, 1600))), [200, 100]);
    assert_eq!(
        [800, 0, 99_999, u32::MAX].map(|stated| millis(&wav(1, 8, stated))),
        [100, 200, 200, 200]
    );
    assert_eq!(millis(ADPCM), 300);
    assert!(is_refused(&wav(1, 12, 1600)) && is_refused(&wav(1, 8, 1600)[..40]));
}

#[test]
fn an_mp3_file_is_the_same_with_tags_and_padding_round_it() {
    assert_eq!(millis(MP3), 432);
    let tagged = [b"ID3\x03\0\0\0\0\0\x02\xFF\xFB\0\0\0", MP3, b"TAG", &[0; 125]].concat();
    assert_eq!(Clip::decode(&tagged), Clip::decode(MP3));
}

#[test]
fn a_known_format_that_cannot_be_played_is_silence_and_any_other_an_error() {
    let gsm = wav(0x31, 0, 1600);
    for file in [&b"#!AMR\n"[..], b"\0\0\0\x14ftyp3gp4", &gsm] {
        assert_eq!(Clip::decode(file).unwrap().audio(), &Audio::Silence);
    }
    assert_eq!(millis(&gsm), 200);
    assert!(is_refused(b"") && is_refused(include_bytes!("../samples/baseline.jpg")));
}

#[test]
fn a_file_may_not_be_too_large() {
    let mut file = wav(1, 8, 0);
    file.resize(Clip::MAX_BYTES + 1, 0);
    assert!(is_refused(&file) && !is_refused(&file[..Clip::MAX_BYTES]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_sound_is_a_clip_or_a_media_error(
        file in damaged(vec![tones(&TONES), midi(), wav(1, 16, 1600), ADPCM.into(), MP3.into()]),
    ) {
        let (decoded, largest) = largest_allocation(|| Clip::decode(&file));
        prop_assert!(matches!(decoded, Ok(_) | Err(Error::Media(_))), "{decoded:?}");
        prop_assert!(largest <= 4 << 20, "{largest} bytes");
    }
}

/// A ringing tone called "A" with these patterns, which are bits with spaces among them.
fn ringtone(patterns: &str) -> Vec<u8> {
    let bits = format!("00000010 01001010 0011101 001 0001 01000001 {patterns} 0000000");
    let bits: Vec<u8> = bits.bytes().filter(|&bit| bit != b' ').map(|bit| bit - b'0').collect();
    bits.as_chunks::<8>()
        .0
        .iter()
        .map(|byte| byte.iter().fold(0, |sum, bit| sum << 1 | bit))
        .collect()
}

#[test]
fn a_ringing_tone_plays_its_patterns_as_far_as_they_parse() {
    // Tempo 100, continuous, a dotted quarter of A, the lowest scale, staccato, an eighth of C.
    let first =
        "000 00 0000 00000110 100 01100 011 01 001 1010 010 01 010 00 011 10 001 0001 011 00";
    let (rest_twice, first_again) =
        ("000 01 0001 00000001 001 0000 010 00", "000 00 0000 00000000");
    let file = ringtone(&format!("00000011 {first} {rest_twice} {first_again}"));
    let tune = |pitch| [Note::new(pitch, 900), Note::new(60, 150), Note::rest(150)];
    let notes = [&tune(81)[..], &[Note::rest(600); 2], &tune(69)].concat();
    assert_eq!(Clip::decode(&file).unwrap(), Clip::from_notes(&notes));
    for len in 3..file.len() {
        let clip = Clip::decode(&file[..len]).unwrap();
        assert!(matches!(clip.audio(), Audio::Notes(start) if notes.starts_with(start)), "{len}");
    }
}
