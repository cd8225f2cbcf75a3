//! WAV and MP3 files: how long they are, and a copy with nothing in it but the sound.
//!
//! Games' files have wrong sizes, tags and padding, and decoders trust those. So the phone measures
//! the sound itself, and the speaker's decoder sees only what was measured.

use std::time::Duration;

const PCM: u16 = 1;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xFFFE;

/// A tidy file, unless the encoding is one that can't be played, and the sound's length.
type Measured = (Option<Vec<u8>>, Duration);

fn length(samples: u64, rate: u32) -> Duration {
    Duration::from_nanos((u128::from(samples) * 1_000_000_000 / u128::from(rate)) as u64)
}

/// The contents of a RIFF file's first chunk of this name, as far as the file goes.
fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let (header, body) = rest.split_first_chunk::<8>()?;
        let size = u32::from_le_bytes(*header.last_chunk()?) as usize;
        if header.starts_with(name) {
            // A recorder that never went back to fill in the size leaves it zero.
            return Some(body.get(..size).filter(|_| size > 0).unwrap_or(body));
        }
        rest = body.get(size.checked_next_multiple_of(2)?..)?;
    }
}

pub(super) fn wav(file: &[u8]) -> Result<Measured, String> {
    let format = chunk(file, b"fmt ").filter(|format| format.len() >= 16);
    let (format, data) =
        format.zip(chunk(file, b"data")).ok_or("the WAV file lacks its format or its data")?;
    let word =
        |at: usize| format.get(at..at + 2).map_or(0, |word| u16::from_le_bytes([word[0], word[1]]));
    let long = |at: usize| u32::from(word(at)) | u32::from(word(at + 2)) << 16;
    let encoding = if word(0) == EXTENSIBLE { word(24) } else { word(0) };
    let (channels, rate, bits) = (word(2), long(4), word(14));
    if !(1..=2).contains(&channels) || !(1000..=192_000).contains(&rate) {
        return Err(format!(
            "a WAV file has 1 or 2 channels at 1 to 192 kHz, not {channels} at {rate} Hz"
        ));
    }
    let (block, samples_a_block) = match (encoding, bits, word(12)) {
        (PCM, 8 | 16 | 24 | 32, _) => (channels * bits / 8, 1),
        (IMA_ADPCM, 4, block @ 8..=8192) if block % (4 * channels) == 0 => {
            (block, (block / channels - 4) * 2 + 1)
        }
        (PCM | IMA_ADPCM, ..) => return Err("the WAV file's sample size is impossible".into()),
        _ => return Ok((None, length(data.len() as u64, long(8).max(1)))),
    };
    // A short last block of ADPCM is padded, since decoders drop it otherwise.
    let blocks = if encoding == PCM {
        data.len() / usize::from(block)
    } else {
        data.len().div_ceil(block.into())
    };
    let size = blocks * usize::from(block);
    let byte_rate = rate * u32::from(block) / u32::from(samples_a_block);

    let mut words = vec![encoding, channels, rate as u16, (rate >> 16) as u16];
    words.extend([byte_rate as u16, (byte_rate >> 16) as u16, block, bits]);
    words.extend([2, samples_a_block].into_iter().filter(|_| encoding == IMA_ADPCM));
    let format: Vec<u8> = words.into_iter().flat_map(u16::to_le_bytes).collect();
    let [whole_len, format_len, data_len] =
        [20 + format.len() + size, format.len(), size].map(|len| (len as u32).to_le_bytes());
    let mut tidy =
        [b"RIFF", &whole_len[..], b"WAVEfmt ", &format_len, &format, b"data", &data_len, data]
            .concat();
    tidy.resize(28 + format.len() + size, 0);

    let samples = blocks as u64 * u64::from(samples_a_block);
    let stated =
        chunk(file, b"fact").and_then(|fact| Some(u32::from_le_bytes(*fact.first_chunk()?)));
    let stated = stated.filter(|&stated| encoding == IMA_ADPCM && stated > 0);
    Ok((Some(tidy), length(stated.map_or(samples, |stated| samples.min(stated.into())), rate)))
}

/// What the four bytes that start an MPEG layer III frame say.
#[derive(Clone, Copy)]
struct Frame {
    bytes: usize,
    samples: u64,
    rate: u32,
}

impl Frame {
    fn at(bytes: &[u8]) -> Option<Self> {
        const FAST: [u32; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
        const SLOW: [u32; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
        let &[0xFF, kind, speed, _] = bytes.first_chunk()? else { return None };
        let (kilobits, samples, divisor) = match kind & 0xFE {
            0xFA => (FAST, 1152, 1),
            0xF2 => (SLOW, 576, 2),
            0xE2 => (SLOW, 576, 4),
            _ => return None,
        };
        let kilobits = kilobits.get(usize::from(speed >> 4).checked_sub(1)?)?;
        let rate = [44_100, 48_000, 32_000].get(usize::from(speed >> 2 & 3))? / divisor;
        let bytes = (samples * 125 * kilobits / rate + u32::from(speed >> 1 & 1)) as usize;
        Some(Self { bytes, samples: samples.into(), rate })
    }
}

/// Measures an MP3 file, if that is what the bytes are.
pub(super) fn mp3(file: &[u8]) -> Option<Measured> {
    let mut rest = file;
    if let [b'I', b'D', b'3', _, _, _, a, b, c, d, ..] = *file {
        let size =
            [a, b, c, d].into_iter().fold(0, |size, bits| size << 7 | usize::from(bits & 0x7F));
        rest = file.get(10 + size..)?;
    }
    let (mut tidy, mut samples, mut rate) = (Vec::new(), 0, None);
    while !rest.is_empty() {
        // Any data has bytes that look like a frame, so the first must be followed by a second.
        let is_real = |frame: &Frame| {
            let next_rate = || Some(Frame::at(rest.get(frame.bytes..)?)?.rate);
            frame.bytes <= rest.len() && rate.or_else(next_rate) == Some(frame.rate)
        };
        let Some(frame) = Frame::at(rest).filter(is_real) else {
            rest = &rest[1..];
            continue;
        };
        tidy.extend_from_slice(&rest[..frame.bytes]);
        (rest, samples, rate) = (&rest[frame.bytes..], samples + frame.samples, Some(frame.rate));
    }
    let is_mostly_frames = file.starts_with(b"ID3") || tidy.len() * 2 >= file.len();
    rate.filter(|_| is_mostly_frames).map(|rate| (Some(tidy), length(samples, rate)))
}
