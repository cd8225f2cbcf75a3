//! The phone's clock, properties, seed and heap, as a guest sees them.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Throw, Vm};
use candybar_midp::Services;

use super::{charge_pass, encodings};
use crate::natives::{Cx, natives};

/// The virtual time that reading the clock or yielding takes. It is far more than the host needs,
/// so a game that spins on either leaves the host idle.
pub(super) const POLL_COST: Duration = Duration::from_micros(50);

/// The heap's apparent size grows in these steps, and always has at least one to spare. Games pick
/// their assets by the total, and refuse to start if little is free.
const HEAP_STEP: usize = 2 << 20;

natives! {
    "java/lang/System" {
        "currentTimeMillis()J" => current_time_millis,
        "arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V" => array_copy,
        "getProperty(Ljava/lang/String;)Ljava/lang/String;" => get_property,
        "gc()V" => gc,
    }
    "java/lang/Runtime" {
        "freeMemory()J" => free_memory,
        "totalMemory()J" => total_memory,
    }
    "java/util/Random" {
        "nextSeed()J" => next_seed,
    }
    "java/util/TimeZone" {
        "getDefaultOffset()I" => default_offset,
    }
}

fn current_time_millis(cx: &mut Cx) -> Result<i64> {
    cx.vm.charge(POLL_COST);
    Ok(cx.services.clock().at(cx.vm.now()).current_time_millis())
}

fn array_copy(cx: &mut Cx, from: Ref, at: i32, to: Ref, to_at: i32, len: i32) -> Result<()> {
    cx.vm.copy_array(from, at, to, to_at, len)
}

fn get_property(cx: &mut Cx, key: Ref) -> Result<Ref> {
    let key = cx.vm.string(key)?;
    charge_pass(cx.vm, key.len());
    if key.is_empty() {
        return Err(Throw::new("java/lang/IllegalArgumentException", "key can't be empty"));
    }
    property(cx.services, &key).map_or(Ok(Ref::NULL), |value| cx.vm.new_string(&value))
}

/// An application property overrides a `microedition.` one, so each game can have its own.
fn property(services: &Services, key: &str) -> Option<String> {
    let name = key.strip_prefix("microedition.")?;
    Some(match (name, services.app_property(key)) {
        ("encoding", _) => encodings::default_name(services).into(),
        (_, Some(value)) => value.into(),
        ("configuration", _) => "CLDC-1.1".into(),
        ("profiles", _) => "MIDP-2.0".into(),
        ("platform", _) => services.device().platform.clone(),
        ("locale", _) => services.device().locale.to_string(),
        _ => return None,
    })
}

fn gc(cx: &mut Cx) -> Result<()> {
    cx.vm.suggest_collection();
    Ok(())
}

fn free_memory(cx: &mut Cx, _this: Ref) -> Result<i64> {
    Ok(apparent_heap(cx.vm).saturating_sub(cx.vm.memory().used) as i64)
}

fn total_memory(cx: &mut Cx, _this: Ref) -> Result<i64> {
    Ok(apparent_heap(cx.vm) as i64)
}

fn apparent_heap(vm: &Vm) -> usize {
    let memory = vm.memory();
    ((memory.used / HEAP_STEP + 2) * HEAP_STEP).min(memory.limit)
}

fn next_seed(cx: &mut Cx) -> Result<i64> {
    let random = &mut cx.services.random;
    Ok(i64::from(random.next_int()) << 32 ^ i64::from(random.next_int()))
}

fn default_offset(cx: &mut Cx) -> Result<i32> {
    Ok(cx.services.clock().utc_offset_seconds().saturating_mul(1000))
}
