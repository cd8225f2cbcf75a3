//! The natives of `javax.microedition.media`.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Throw};
use candybar_midp::host::Audio;
use candybar_midp::{Clip, Error, Loops, Note, PlayerEvent, PlayerMut, SoundFormat};

use super::{Cx, natives};

/// What a player counts against the heap, besides its sound.
const PLAYER_BYTES: usize = 1024;
/// What a call that reaches the speaker takes, so that a tight loop of them can't flood it.
const CALL_TIME: Duration = Duration::from_micros(250);
const DECODE_TIME_A_BYTE: Duration = Duration::from_nanos(10);
/// The call's own time covers so many bytes of notes.
const SHORT_TUNE_BYTES: usize = 32 << 10;

natives! {
    "javax/microedition/media/Manager" {
        "playTone(III)V" => play_tone,
        "getLargestSound()I" => largest_sound,
        "getAudibleTypes()[Ljava/lang/String;" => audible_types,
    }
    "javax/microedition/media/ClipPlayer" {
        "open([B)Ljava/lang/String;" => open,
        "release()V" => close,
        "keepEvents()V" => keep_events,
        "isBusy()Z" => is_busy,
        "play()V" => start,
        "pause()V" => stop,
        "isPlaying()Z" => is_playing,
        "seek(J)J" => set_media_time,
        "position()J" => media_time,
        "duration()J" => duration,
        "setLoops(I)V" => set_loop_count,
        "setTones([B)V" => set_sequence,
        "setVolume(I)V" => set_level,
        "getVolume()I" => level,
        "setMuted(Z)V" => set_mute,
        "getMuted()Z" => is_muted,
    }
    "javax/microedition/media/PlayerEvents" {
        "await()V" => await_event,
        "take([I)Ljavax/microedition/media/ClipPlayer;" => take_event,
    }
}

fn thrown(error: Error) -> Throw {
    match error {
        Error::IllegalArgument(why) => Throw::new("java/lang/IllegalArgumentException", why),
        Error::IllegalState(why) => Throw::new("java/lang/IllegalStateException", why),
        _ => Throw::new("javax/microedition/media/MediaException", error.to_string()),
    }
}

/// Asks something of a player. A closed one gives the default.
fn read<T: Default>(cx: &mut Cx, this: Ref, ask: impl FnOnce(PlayerMut) -> T) -> Result<T> {
    Ok(cx.peers.players.get(this, &mut cx.services.media).map(ask).unwrap_or_default())
}

/// Does something to a player, unless it is closed, and passes on the events of that.
fn control<T>(cx: &mut Cx, this: Ref, act: impl FnOnce(PlayerMut) -> T) -> Option<T> {
    cx.vm.charge(CALL_TIME);
    let (players, media) = (&mut cx.peers.players, &mut cx.services.media);
    let result = players.get(this, media).map(act);
    players.gather(cx.vm, media);
    result
}

fn micros(time: Duration) -> i64 {
    time.as_micros() as i64
}

fn play_tone(cx: &mut Cx, note: i32, millis: i32, volume: i32) -> Result<()> {
    if !(0..=127).contains(&note) || millis <= 0 {
        let why = format!("there is no note {note} of {millis} ms");
        return Err(thrown(Error::IllegalArgument(why)));
    }
    cx.vm.charge(CALL_TIME);
    let note = Note { volume: volume.clamp(0, 100) as u8, ..Note::new(note as u8, millis as u64) };
    cx.services.media.play_tones(&[note]);
    Ok(())
}

fn largest_sound(_: &mut Cx) -> Result<i32> {
    Ok(Clip::MAX_BYTES as i32)
}

fn audible_types(cx: &mut Cx) -> Result<Ref> {
    let types = SoundFormat::AUDIBLE.iter().map(|format| cx.vm.new_string(format.content_type));
    let types = types.collect::<Result<Vec<_>>>()?;
    cx.vm.new_object_array("java/lang/String", &types)
}

fn decode(cx: &mut Cx, file: Ref) -> Result<candybar_midp::Result<(Clip, SoundFormat)>> {
    let file = cx.vm.array::<u8>(file)?;
    let format = SoundFormat::of(file).unwrap_or(SoundFormat::MP3);
    let (clip, time) = (Clip::decode(file), DECODE_TIME_A_BYTE * file.len() as u32);
    cx.vm.charge(CALL_TIME + time);
    // A few dozen bytes of repeats make megabytes of notes.
    let notes = clip.as_ref().ok().filter(|clip| matches!(clip.audio(), Audio::Notes(_)));
    cx.charge_bulk(notes.map_or(0, |clip| 8 * clip.size().saturating_sub(SHORT_TUNE_BYTES)));
    Ok(clip.map(|clip| (clip, format)))
}

fn open(cx: &mut Cx, this: Ref, file: Ref) -> Result<Ref> {
    let (clip, format) = match file.is_null() {
        true => (Clip::from_notes(&[]), SoundFormat::TONES),
        false => decode(cx, file)?.map_err(thrown)?,
    };
    let content_type = cx.vm.new_string(format.content_type)?;
    cx.vm.attach(this, PLAYER_BYTES + clip.size())?;
    cx.peers.players.insert(this, cx.services.media.create_player(clip));
    Ok(content_type)
}

fn set_sequence(cx: &mut Cx, this: Ref, sequence: Ref) -> Result<()> {
    let refusal = |why: String| thrown(Error::IllegalArgument(why));
    if sequence.is_null() {
        return Err(refusal("the sequence is null".into()));
    }
    let (clip, format) = decode(cx, sequence)?.map_err(|error| refusal(error.to_string()))?;
    if format != SoundFormat::TONES {
        return Err(refusal(format!("that is {}, not a tone sequence", format.name)));
    }
    set_clip(cx, this, clip)
}

/// Gives a player another sound.
pub(super) fn set_clip(cx: &mut Cx, this: Ref, clip: Clip) -> Result<()> {
    cx.vm.attach(this, PLAYER_BYTES + clip.size())?;
    control(cx, this, |mut player| player.set_clip(clip));
    Ok(())
}

fn close(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.attach(this, 0)?;
    cx.peers.players.close(this, cx.vm, &mut cx.services.media);
    Ok(())
}

fn keep_events(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.peers.players.listen(this);
    Ok(())
}

fn is_busy(cx: &mut Cx, this: Ref) -> Result<bool> {
    cx.peers.players.gather(cx.vm, &mut cx.services.media);
    Ok(is_playing(cx, this)? || cx.peers.players.has_events_of(this))
}

fn start(cx: &mut Cx, this: Ref) -> Result<()> {
    control(cx, this, |mut player| player.start());
    Ok(())
}

fn stop(cx: &mut Cx, this: Ref) -> Result<()> {
    control(cx, this, |mut player| player.stop());
    Ok(())
}

fn is_playing(cx: &mut Cx, this: Ref) -> Result<bool> {
    cx.charge_poll();
    read(cx, this, |player| player.is_playing())
}

fn set_media_time(cx: &mut Cx, this: Ref, time: i64) -> Result<i64> {
    let time = Duration::from_micros(time.max(0) as u64);
    Ok(control(cx, this, |mut player| player.set_media_time(time)).map_or(0, micros))
}

fn media_time(cx: &mut Cx, this: Ref) -> Result<i64> {
    read(cx, this, |player| micros(player.media_time()))
}

fn duration(cx: &mut Cx, this: Ref) -> Result<i64> {
    read(cx, this, |player| micros(player.duration()))
}

fn set_loop_count(cx: &mut Cx, this: Ref, count: i32) -> Result<()> {
    let loops = if count == -1 { Loops::Forever } else { Loops::Times(count.max(0) as u32) };
    control(cx, this, |mut player| player.set_loops(loops)).unwrap_or(Ok(())).map_err(thrown)
}

fn set_level(cx: &mut Cx, this: Ref, level: i32) -> Result<()> {
    control(cx, this, |mut player| player.set_volume(level.clamp(0, 100) as u8));
    Ok(())
}

fn level(cx: &mut Cx, this: Ref) -> Result<i32> {
    read(cx, this, |player| player.volume().into())
}

fn set_mute(cx: &mut Cx, this: Ref, muted: bool) -> Result<()> {
    control(cx, this, |mut player| player.set_muted(muted));
    Ok(())
}

fn is_muted(cx: &mut Cx, this: Ref) -> Result<bool> {
    read(cx, this, |player| player.is_muted())
}

fn await_event(cx: &mut Cx) -> Result<()> {
    cx.peers.players.await_event(cx.vm);
    Ok(())
}

fn take_event(cx: &mut Cx, details: Ref) -> Result<Ref> {
    let details = cx.vm.slice_mut::<i32>(details, 0, 3)?;
    let Some((player, event, time)) = cx.peers.players.next_event() else { return Ok(Ref::NULL) };
    let number = match event {
        PlayerEvent::Started => 0,
        PlayerEvent::Stopped => 1,
        PlayerEvent::EndOfMedia => 2,
        PlayerEvent::VolumeChanged => 3,
        PlayerEvent::Closed => 4,
    };
    details.copy_from_slice(&[number, time.as_secs() as i32, time.subsec_micros() as i32]);
    Ok(player)
}
