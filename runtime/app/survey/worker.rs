//! The process that tries one jar: starting it, and being it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{env, io, panic, thread};

use anyhow::{Context, Result};

use super::findings::Findings;
use super::trial;
use crate::cli::{Survey, SurveyOne};

/// The emulator has hung if virtual time stands still for this much of the host's.
const PATIENCE: Duration = Duration::from_secs(60);

static FINDINGS: LazyLock<Mutex<Findings>> = LazyLock::new(Mutex::default);

/// Tries a jar in a new process.
pub fn spawn(jar: &Path, survey: &Survey) -> Findings {
    let own_script = Some(jar.with_extension("script")).filter(|script| script.is_file());
    let run = || {
        let mut command = Command::new(env::current_exe()?);
        command.args(["survey-one", &format!("{}ms", survey.length.as_millis())]);
        command.args([&survey.seed.to_string(), "--"]).arg(jar);
        command.args(own_script.as_ref().or(survey.script.as_ref()));
        let output = command.stdin(Stdio::null()).output()?;
        ciborium::from_reader(&*output.stdout).ok().with_context(|| {
            format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr).trim())
        })
    };
    run().unwrap_or_else(|error| Findings {
        emulator_fault: Some(format!("crashed with {error:#}")),
        ..Findings::default()
    })
}

/// Tries a jar in this process, and writes the findings to standard output.
pub fn run(order: SurveyOne) -> Result<()> {
    // The phone contains most panics, and only the hook can tell them from a jar's own errors.
    let (report_panic, panics) = mpsc::channel();
    panic::set_hook(Box::new(move |panic| _ = report_panic.send(panic.to_string())));
    let (running, ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        let _running = running;
        if let Err(error) = trial::play(&order, &FINDINGS) {
            findings().failure = Some(format!("{error:#}"));
        }
    });
    let has_hung = stalls(&ended, PATIENCE, || findings().played);
    let hang = has_hung.then(|| format!("hung for {} s", PATIENCE.as_secs()));
    findings().emulator_fault = panics.try_recv().ok().or(hang);
    Ok(ciborium::into_writer(&*findings(), io::BufWriter::new(io::stdout()))?)
}

fn findings() -> MutexGuard<'static, Findings> {
    FINDINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until the sender is gone, or until `progress` stays the same for `patience`, and says which.
fn stalls(ended: &mpsc::Receiver<()>, patience: Duration, progress: impl Fn() -> Duration) -> bool {
    let mut last = progress();
    while ended.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout) {
        if std::mem::replace(&mut last, progress()) == last {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn work_has_hung_only_once_it_stops_advancing() {
        let ((running, ended), looks) = (mpsc::channel(), Cell::new(0));
        let progress = || Duration::from_secs(looks.replace(looks.get() + 1).min(3));
        assert!(stalls(&ended, Duration::from_millis(1), progress));
        assert_eq!(looks.get(), 5);
        drop(running);
        assert!(!stalls(&ended, Duration::from_secs(60), progress));
    }
}
