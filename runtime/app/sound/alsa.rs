//! The speaker on Linux. rodio's own output can't be built without ALSA's development package, so
//! this loads the library at run time and feeds it rodio's mixer.

#![expect(unsafe_code, reason = "it calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use candybar_midp::host::SoundEvent;
use libloading::Library;

use super::mix::Mix;
use super::{CHANNELS, RATE, frames, to_pcm};

const CHUNK: Duration = Duration::from_millis(10);
const LATENCY: Duration = Duration::from_millis(50);
/// A device that takes all that it is given, as a file does, is kept this near to the clock.
const MOST_AHEAD: Duration = Duration::from_millis(250);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;

type Handle = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// Plays events until their sender is gone. While nothing sounds, the device is stopped.
pub fn play(events: &Receiver<SoundEvent>) -> Result<()> {
    let device = Device::open()?;
    let (mixer, mut source) = rodio::mixer::mixer(CHANNELS, RATE);
    let mut mix = Mix::new(mixer);
    let mut chunk = vec![0; frames(CHUNK) as usize * usize::from(CHANNELS.get())];
    for first in events {
        mix.apply(first);
        let (mut played_until, mut quiet_for) = (Instant::now(), Duration::ZERO);
        // A little silence after the last voice pushes its end out of the device's buffer.
        while quiet_for <= LATENCY {
            match events
                .recv_timeout(played_until.saturating_duration_since(Instant::now() + MOST_AHEAD))
            {
                Ok(event) => mix.apply(event),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {
                    quiet_for += CHUNK;
                    chunk.fill_with(|| {
                        source.next().inspect(|_| quiet_for = Duration::ZERO).map_or(0, to_pcm)
                    });
                    device.write(&chunk)?;
                    played_until = (played_until + CHUNK).min(Instant::now() + MOST_AHEAD + CHUNK);
                    continue;
                }
            }
            quiet_for = Duration::ZERO;
        }
        device.rest();
    }
    Ok(())
}

/// ALSA's default device. The functions' types are those of `alsa/pcm.h`.
struct Device {
    handle: Handle,
    writei: unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Handle) -> c_int,
    prepare: unsafe extern "C" fn(Handle) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

impl Device {
    fn open() -> Result<Self> {
        type Open = unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: loading libasound runs no code with conditions. It is never unloaded, so its
        // functions stay valid. Each is called as its header declares it, and the handle is used
        // only once `snd_pcm_open` has set it.
        unsafe {
            let library = Box::leak(Box::new(
                Library::new("libasound.so.2").ok().context("libasound.so.2 is not installed")?,
            ));
            library.get::<unsafe extern "C" fn(ErrorHandler) -> *mut c_void>(
                "snd_lib_error_set_local",
            )?(ignore_error);
            let mut handle = std::ptr::null_mut();
            let opened = library.get::<Open>("snd_pcm_open")?(
                &raw mut handle,
                c"default".as_ptr(),
                STREAM_PLAYBACK,
                0,
            );
            ensure!(opened >= 0, "there is no sound device");
            let device = Self {
                handle,
                writei: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                drain: *library.get("snd_pcm_drain")?,
                prepare: *library.get("snd_pcm_prepare")?,
                close: *library.get("snd_pcm_close")?,
            };
            let (channels, latency) = (CHANNELS.get().into(), LATENCY.as_micros() as c_uint);
            let set_params = library.get::<SetParams>("snd_pcm_set_params")?;
            ensure!(
                set_params(
                    handle,
                    FORMAT_S16,
                    ACCESS_INTERLEAVED,
                    channels,
                    RATE.get(),
                    1,
                    latency
                ) >= 0,
                "the sound device can't play 16-bit stereo"
            );
            Ok(device)
        }
    }

    fn write(&self, mut samples: &[i16]) -> Result<()> {
        let channels = usize::from(CHANNELS.get());
        while samples.len() >= channels {
            // SAFETY: the handle is open, and `samples` holds that many frames.
            let written = unsafe {
                (self.writei)(self.handle, samples.as_ptr(), (samples.len() / channels) as c_ulong)
            };
            match usize::try_from(written) {
                Ok(written) => samples = &samples[written * channels..],
                Err(_) => {
                    // SAFETY: the handle is open.
                    let recovered = unsafe { (self.recover)(self.handle, written as c_int, 1) };
                    ensure!(recovered >= 0, "the sound device has gone");
                }
            }
        }
        Ok(())
    }

    /// Lets the buffer play out, and makes ready for the next sound. A failure shows in that write.
    fn rest(&self) {
        // SAFETY: the handle is open.
        unsafe {
            (self.drain)(self.handle);
            (self.prepare)(self.handle);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}
