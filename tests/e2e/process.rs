//! What a running process has cost, as Linux tells it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::process::Child;
use std::time::{Duration, Instant};

fn read(child: &Child, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap()
}

/// The CPU time of each thread that is alive.
pub fn threads(child: &Child) -> BTreeMap<OsString, Duration> {
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().flatten();
    let time = |thread: fs::DirEntry| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some((
            thread.file_name(),
            Duration::from_nanos(statistics.split(' ').next()?.parse().ok()?),
        ))
    };
    threads.filter_map(time).collect()
}

/// The CPU time of all threads that there have been, to a hundredth of a second.
pub fn cpu_time(child: &Child) -> Duration {
    let statistics = read(child, "stat");
    let user_and_system =
        statistics.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    Duration::from_millis(
        10 * user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>(),
    )
}

/// Over the next five seconds.
pub fn percent_of_a_core(child: &Child) -> f64 {
    let (before, start) = (threads(child), Instant::now());
    std::thread::sleep(Duration::from_secs(5));
    let spent = threads(child)
        .into_iter()
        .map(|(id, time)| time - before.get(&id).copied().unwrap_or_default());
    spent.sum::<Duration>().div_duration_f64(start.elapsed()) * 100.0
}

pub fn peak_mebibytes(child: &Child) -> f64 {
    mebibytes(child, "VmHWM:")
}

/// What is resident now, without the pages of programs and libraries, which all processes share.
pub fn private_mebibytes(child: &Child) -> f64 {
    mebibytes(child, "RssAnon:")
}

fn mebibytes(child: &Child, field: &str) -> f64 {
    let status = read(child, "status");
    let size = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    size.unwrap().parse::<f64>().unwrap() / 1024.0
}
