//! The natives of `javax.microedition.midlet`.

use candybar_jvm::{Ref, Result};

use super::{Cx, natives};
use crate::peers::events::Farewell;

natives! {
    "javax/microedition/midlet/MIDlet" {
        "notifyDestroyed()V" => notify_destroyed,
        "notifyPaused()V" => notify_paused,
        "resumeRequest()V" => resume_request,
        "getAppProperty(Ljava/lang/String;)Ljava/lang/String;" => app_property,
    }
    "javax/microedition/midlet/Lifecycle" {
        "allocate()Ljava/lang/Object;" => allocate,
        "construct(Ljava/lang/Object;)V" => construct,
        "isUnconditional()Z" => is_unconditional,
        "answer(Z)V" => answer,
    }
}

/// The slice runs to its end, since some games save only after this call.
fn notify_destroyed(cx: &mut Cx, _: Ref) -> Result<()> {
    cx.services.notify_destroyed();
    Ok(())
}

fn notify_paused(cx: &mut Cx, _: Ref) -> Result<()> {
    cx.services.notify_paused();
    Ok(())
}

fn resume_request(cx: &mut Cx, _: Ref) -> Result<()> {
    cx.services.resume_request();
    Ok(())
}

fn app_property(cx: &mut Cx, _: Ref, key: Ref) -> Result<Ref> {
    let key = cx.vm.string(key)?;
    let value =
        cx.services.app_property(&key).or(cx.peers.properties.get(&key).map(String::as_str));
    let len = key.len() + value.map_or(0, str::len);
    let value = value.map_or(Ok(Ref::NULL), |value| cx.vm.new_string(value));
    cx.charge_bulk(4 * len);
    value
}

/// Phones ran MIDlets whose class or constructor an obfuscator had made private.
fn allocate(cx: &mut Cx) -> Result<Ref> {
    let class = cx.vm.class_for_name(&cx.peers.midlet_class)?;
    cx.vm.instantiate(class, false)
}

fn construct(cx: &mut Cx, midlet: Ref) -> Result<()> {
    cx.vm.construct(midlet)
}

fn is_unconditional(cx: &mut Cx) -> Result<bool> {
    Ok(cx.peers.events.farewell != Farewell::Asked { unconditional: false })
}

fn answer(cx: &mut Cx, refused: bool) -> Result<()> {
    cx.peers.events.farewell = if refused { Farewell::Refused } else { Farewell::Settled };
    cx.vm.halt();
    Ok(())
}
