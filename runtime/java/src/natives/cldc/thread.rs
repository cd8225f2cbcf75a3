//! Threads and monitors.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Throw};

use super::system::POLL_COST;
use crate::natives::{Cx, natives};

natives! {
    "java/lang/Object" {
        "notify()V" => notify,
        "notifyAll()V" => notify_all,
        "wait(JI)V" => wait,
    }
    "java/lang/Thread" {
        "yield()V" => yield_now,
        "sleep(J)V" => sleep,
        "activeCount()I" => active_count,
        "interrupt()V" => interrupt,
        "current()Ljava/lang/Thread;" => current,
        "setCurrent(Ljava/lang/Thread;)V" => set_current,
        "spawn()V" => spawn,
    }
}

fn notify(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.notify(this, false)
}

fn notify_all(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.notify(this, true)
}

fn wait(cx: &mut Cx, this: Ref, millis: i64, nanos: i32) -> Result<()> {
    let timeout = duration(millis, nanos)?;
    cx.vm.wait(this, Some(timeout).filter(|timeout| !timeout.is_zero()))
}

fn yield_now(cx: &mut Cx) -> Result<()> {
    cx.vm.charge(POLL_COST);
    cx.vm.yield_now();
    Ok(())
}

fn sleep(cx: &mut Cx, millis: i64) -> Result<()> {
    // Games spin on `sleep(0)` as they do on `yield`.
    cx.vm.sleep(duration(millis, 0)?.max(POLL_COST))
}

fn duration(millis: i64, nanos: i32) -> Result<Duration> {
    if millis < 0 || !(0..1_000_000).contains(&nanos) {
        return Err(Throw::new("java/lang/IllegalArgumentException", "timeout out of range"));
    }
    Ok(Duration::from_millis(millis as u64) + Duration::from_nanos(nanos as u64))
}

fn active_count(cx: &mut Cx) -> Result<i32> {
    Ok(cx.vm.thread_count() as i32)
}

fn interrupt(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.interrupt(this);
    Ok(())
}

fn current(cx: &mut Cx) -> Result<Ref> {
    Ok(cx.vm.thread_object())
}

fn set_current(cx: &mut Cx, thread: Ref) -> Result<()> {
    cx.vm.set_thread_object(thread);
    Ok(())
}

fn spawn(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.spawn(this, "java/lang/Thread", "live", "(Ljava/lang/Thread;)V").map(drop)
}
