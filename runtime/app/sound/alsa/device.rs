//! ALSA's default device, through a library that is loaded at run time.

#![expect(unsafe_code, reason = "it calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::sound::{CHANNELS, RATE};

/// How much sound the device holds.
pub const LATENCY: Duration = Duration::from_millis(50);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;

type Handle = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: loading libasound runs no code with conditions.
    unsafe { Library::new("libasound.so.2") }.ok()
});

/// An open device. The functions' types are those of `alsa/pcm.h`.
pub struct Device {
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
    pub fn open() -> Result<Self> {
        type Open = unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        let library = LIBRARY.as_ref().context("libasound.so.2 is not installed")?;
        // SAFETY: the library is never unloaded, so its functions stay valid. Each is called as its
        // header declares it, and the handle is used only once `snd_pcm_open` has set it.
        unsafe {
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

    pub fn write(&self, mut samples: &[i16]) -> Result<()> {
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
    pub fn rest(&self) {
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
