//! Text encodings, by their Java names.

use candybar_jvm::{Ref, Result, Throw, Vm};
use candybar_midp::Services;
use encoding_rs::{EncoderResult, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_16BE, UTF_16LE};

use super::charge_pass;
use crate::natives::{Cx, natives};

natives! {
    "candybar/Encodings" {
        "getDefault()Ljava/lang/String;" => get_default,
        "forName(Ljava/lang/String;)Ljava/lang/String;" => for_name,
        "decode(Ljava/lang/String;[BII)[C" => decode,
        "encode(Ljava/lang/String;[CII)[B" => encode,
        "wholeLength(Ljava/lang/String;[BI)I" => whole_length,
    }
}

/// encoding_rs follows browsers, which take the first two for windows-1252 and the third for
/// little-endian.
#[derive(Clone, Copy, PartialEq)]
enum Charset {
    Ascii,
    Latin1,
    /// Big-endian, unless its byte-order mark says otherwise.
    Utf16,
    Web(&'static Encoding),
}

impl Charset {
    fn named(name: &str) -> Option<Self> {
        let label = name.replace('_', "-");
        Some(match label.replace('-', "").to_ascii_lowercase().as_str() {
            "usascii" | "ascii" => Self::Ascii,
            "iso88591" | "88591" | "latin1" | "l1" => Self::Latin1,
            "utf16" | "unicode" | "unicodebig" => Self::Utf16,
            "utf16be" | "unicodebigunmarked" | "iso10646ucs2" => Self::Web(UTF_16BE),
            "utf16le" | "unicodelittleunmarked" => Self::Web(UTF_16LE),
            "cp936" | "ms936" | "euccn" => Self::Web(GBK),
            "shiftjis" => Self::Web(SHIFT_JIS),
            // A reader keeps no decoder between calls, so an encoding can't have shift states.
            _ => Self::Web(
                Encoding::for_label_no_replacement(label.as_bytes())
                    .filter(|&encoding| encoding != ISO_2022_JP)?,
            ),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Ascii => "US-ASCII",
            Self::Latin1 => "ISO-8859-1",
            Self::Utf16 => "UTF-16",
            Self::Web(encoding) => encoding.name(),
        }
    }

    /// The encoding_rs encoding for these bytes, if one is needed, and the bytes after any mark.
    fn sniff(self, bytes: &[u8]) -> Option<(&'static Encoding, &[u8])> {
        match (self, bytes) {
            (Self::Ascii | Self::Latin1, _) => None,
            (Self::Utf16, [0xFF, 0xFE, rest @ ..]) => Some((UTF_16LE, rest)),
            (Self::Utf16, [0xFE, 0xFF, rest @ ..] | rest) => Some((UTF_16BE, rest)),
            (Self::Web(encoding), _) => Some((encoding, bytes)),
        }
    }

    fn decode(self, bytes: &[u8]) -> Vec<u16> {
        if let Some((encoding, bytes)) = self.sniff(bytes) {
            return encoding.decode_without_bom_handling(bytes).0.encode_utf16().collect();
        }
        let is_known = |byte: u8| byte.is_ascii() || self == Self::Latin1;
        bytes.iter().map(|&byte| if is_known(byte) { byte.into() } else { 0xFFFD }).collect()
    }

    /// Whether the bytes stop in the middle of a character, which a decoder shows by having more
    /// to say when told that they are the last.
    fn is_cut_short(self, bytes: &[u8]) -> bool {
        let Some((encoding, bytes)) = self.sniff(bytes) else { return false };
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let mut room = vec![0; bytes.len() + 8];
        let _ = decoder.decode_to_utf16(bytes, &mut room, false);
        let (_, _, written, _) = decoder.decode_to_utf16(&[], &mut room, true);
        written > 0
    }

    fn encode(self, units: &[u16]) -> Vec<u8> {
        let text = || char::decode_utf16(units.iter().copied()).map(|read| read.unwrap_or('?'));
        let up_to = |last| text().map(move |c| if c <= last { c as u8 } else { b'?' }).collect();
        let each = |bytes: fn(u16) -> [u8; 2]| units.iter().copied().flat_map(bytes);
        match self {
            _ if units.is_empty() => Vec::new(),
            Self::Ascii => up_to('\x7F'),
            Self::Latin1 => up_to('\u{FF}'),
            Self::Utf16 => [0xFE, 0xFF].into_iter().chain(each(u16::to_be_bytes)).collect(),
            Self::Web(encoding) if encoding == UTF_16BE => each(u16::to_be_bytes).collect(),
            Self::Web(encoding) if encoding == UTF_16LE => each(u16::to_le_bytes).collect(),
            Self::Web(encoding) => encode_or_ask(encoding, &text().collect::<String>()),
        }
    }
}

/// Writes `?` for a character that the encoding lacks, where encoding_rs would write HTML.
fn encode_or_ask(encoding: &'static Encoding, mut text: &str) -> Vec<u8> {
    let (mut encoder, mut bytes, mut room) = (encoding.new_encoder(), Vec::new(), [0; 256]);
    loop {
        let (result, read, written) =
            encoder.encode_from_utf8_without_replacement(text, &mut room, true);
        bytes.extend(&room[..written]);
        text = &text[read..];
        match result {
            EncoderResult::InputEmpty => return bytes,
            EncoderResult::OutputFull => {}
            EncoderResult::Unmappable(_) => bytes.push(b'?'),
        }
    }
}

/// ISO-8859-1, unless the application property `microedition.encoding` names another that we have.
pub(super) fn default_name(services: &Services) -> &'static str {
    let chosen = services.app_property("microedition.encoding").and_then(Charset::named);
    chosen.or_else(|| Charset::named(&services.device().encoding)).unwrap_or(Charset::Latin1).name()
}

/// The usual name of an encoding that jars can use.
pub fn parse_encoding(name: &str) -> std::result::Result<String, String> {
    let unknown = || format!("{name:?} is not an encoding such as UTF-8, windows-1251 or GBK");
    Charset::named(name).map(|charset| charset.name().into()).ok_or_else(unknown)
}

fn charset(vm: &mut Vm, name: Ref) -> Result<Charset> {
    let name = vm.string(name)?;
    // Finding an encoding takes about as long as converting a few hundred characters.
    charge_pass(vm, 256 + name.len());
    Charset::named(&name).ok_or_else(|| Throw::new("java/io/UnsupportedEncodingException", name))
}

fn get_default(cx: &mut Cx) -> Result<Ref> {
    cx.vm.new_string(default_name(cx.services))
}

fn for_name(cx: &mut Cx, name: Ref) -> Result<Ref> {
    let charset = charset(cx.vm, name)?;
    cx.vm.new_string(charset.name())
}

fn decode(cx: &mut Cx, name: Ref, bytes: Ref, offset: i32, len: i32) -> Result<Ref> {
    let units = charset(cx.vm, name)?.decode(cx.vm.slice(bytes, offset, len)?);
    charge_pass(cx.vm, 4 * units.len());
    cx.vm.new_array(&units)
}

fn encode(cx: &mut Cx, name: Ref, chars: Ref, offset: i32, len: i32) -> Result<Ref> {
    let bytes = charset(cx.vm, name)?.encode(cx.vm.slice(chars, offset, len)?);
    charge_pass(cx.vm, 4 * bytes.len());
    cx.vm.new_array(&bytes)
}

fn whole_length(cx: &mut Cx, name: Ref, bytes: Ref, len: i32) -> Result<i32> {
    let charset = charset(cx.vm, name)?;
    let bytes: &[u8] = cx.vm.slice(bytes, 0, len)?;
    // No character has more than four bytes.
    let mut ends = (0..=bytes.len()).rev().take(4);
    Ok(ends.find(|&end| !charset.is_cut_short(&bytes[..end])).map_or(len, |end| end as i32))
}
