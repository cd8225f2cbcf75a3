//! Standard MIDI files, as one list of timed messages.

use std::time::Duration;

use midly::live::LiveEvent;
use midly::{Format, MetaMessage, Smf, Timing, TrackEventKind};
use serde::{Deserialize, Serialize};

/// Each byte can be an event, which takes a good deal more memory than that.
const MAX_BYTES: usize = 2 << 20;

/// A channel message, and when it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MidiMessage {
    /// The time from the start.
    pub at: Duration,
    /// The status byte and its data, padded with zero.
    pub bytes: [u8; 3],
}

/// The messages of all tracks in order, and the length. A file that is cut short plays that far.
pub(super) fn parse(bytes: &[u8]) -> Result<(Vec<MidiMessage>, Duration), String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("a MIDI file is at most {} MiB", MAX_BYTES >> 20));
    }
    // midly negates this byte, which overflows.
    let is_unreadable = |header: &[u8]| header.starts_with(b"MThd") && header[12] == 0x80;
    if bytes.windows(13).any(is_unreadable) {
        return Err("the MIDI file has an impossible frame rate".into());
    }
    let file = Smf::parse(bytes).map_err(|error| error.to_string())?;
    let (mut events, mut tick) = (Vec::new(), 0_u64);
    for track in &file.tracks {
        if file.header.format != Format::Sequential {
            tick = 0;
        }
        for event in track {
            tick += u64::from(event.delta.as_int());
            events.push((tick, event.kind));
        }
    }
    events.sort_by_key(|&(tick, _)| tick);

    // A beat is half a second until a tempo is set. With time code, a "beat" is always a second.
    let (ticks_a_beat, mut beat_micros, has_tempo) = match file.header.timing {
        Timing::Metrical(ticks) => (u128::from(ticks.as_int()), 500_000, true),
        Timing::Timecode(rate, ticks) => {
            (u128::from(rate.as_int()) * u128::from(ticks), 1_000_000, false)
        }
    };
    let (mut messages, mut at, mut elapsed, mut last_tick) = (Vec::new(), Duration::ZERO, 0, 0);
    for (tick, kind) in events {
        elapsed += u128::from(tick - std::mem::replace(&mut last_tick, tick)) * beat_micros;
        let micros =
            elapsed.checked_div(ticks_a_beat).ok_or("the MIDI file has no ticks in a beat")?;
        at = Duration::from_micros(micros.try_into().unwrap_or(u64::MAX));
        match kind {
            TrackEventKind::Meta(MetaMessage::Tempo(micros)) if has_tempo => {
                beat_micros = micros.as_int().into()
            }
            TrackEventKind::Midi { channel, message } => {
                let mut bytes = [0; 3];
                LiveEvent::Midi { channel, message }
                    .write_std(&mut bytes[..])
                    .map_err(|error| error.to_string())?;
                messages.push(MidiMessage { at, bytes });
            }
            _ => {}
        }
    }
    Ok((messages, at))
}
