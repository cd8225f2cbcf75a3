//! Ctrl-C, SIGTERM and SIGHUP, which end a run once its MIDlet has saved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// `timeout` and some shells send each signal twice, and the second must not cost the player a save.
const TIME_TO_SAVE: Duration = Duration::from_secs(2);

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Whether the run has been told to end.
pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// From now on a signal is only noted, and a later one ends a MIDlet that is stuck.
pub fn catch() {
    let mut first = None;
    let handler = move || {
        HAS_COME.store(true, Ordering::Relaxed);
        if first.get_or_insert_with(Instant::now).elapsed() > TIME_TO_SAVE {
            std::process::exit(130);
        }
    };
    // It fails only in a program that has its own handler already.
    keeping_nohup(|| _ = ctrlc::set_handler(handler));
}

/// ctrlc takes SIGHUP even from `nohup`, which has it ignored so that a run outlives its terminal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn keeping_nohup(install: impl FnOnce()) {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills that in.
    let before = unsafe {
        let mut before: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut before);
        before
    };
    install();
    if before.sa_sigaction == libc::SIG_IGN {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
fn keeping_nohup(install: impl FnOnce()) {
    install();
}
