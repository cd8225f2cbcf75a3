//! Objects' identities, their classes, and the calls that a `Throwable` remembers.

use candybar_jvm::{Ref, Result, Throw};

use super::charge_pass;
use crate::natives::{Cx, natives};
use crate::suite::is_found_on;

natives! {
    "java/lang/Object" {
        "getClass()Ljava/lang/Class;" => class,
        "hashCode()I" => identity_hash_code,
    }
    "java/lang/System" {
        "identityHashCode(Ljava/lang/Object;)I" => identity_hash_code,
    }
    "java/lang/Class" {
        "forName(Ljava/lang/String;)Ljava/lang/Class;" => for_name,
        "allocate()Ljava/lang/Object;" => allocate,
        "construct(Ljava/lang/Object;)V" => construct,
        "isAssignableFrom(Ljava/lang/Class;)Z" => is_assignable_from,
        "isInterface()Z" => is_interface,
        "getName()Ljava/lang/String;" => name,
        "getResource(Ljava/lang/String;)[B" => resource,
    }
    "java/lang/Throwable" {
        "fillInStackTrace()V" => fill_in_stack_trace,
        "getStackTrace()[Ljava/lang/String;" => stack_trace,
    }
}

fn class(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let class = cx.vm.class_of(this)?;
    cx.vm.mirror(class)
}

/// Objects never move, so the handle serves, spread over 31 bits. Null gives 0.
fn identity_hash_code(_: &mut Cx, object: Ref) -> Result<i32> {
    Ok((object.index() as i32).wrapping_mul(0x1E37_79B9) & i32::MAX)
}

fn for_name(cx: &mut Cx, name: Ref) -> Result<Ref> {
    let name = cx.vm.string(name)?;
    charge_pass(cx.vm, name.len());
    let path = name.replace('.', "/");
    let is_hidden =
        !is_found_on(cx.services.device().make, &path) && !cx.peers.archive.has_class(&path);
    if name.contains('/') || is_hidden {
        return Err(Throw::new("java/lang/ClassNotFoundException", name));
    }
    let class = cx.vm.class_for_name(&name)?;
    // Games ask for such a class to learn whether the phone has the API.
    if let Some(interface) = cx.vm.absent_interface(class) {
        return Err(Throw::new("java/lang/ClassNotFoundException", interface.replace('/', ".")));
    }
    cx.vm.mirror(class)
}

fn allocate(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let class = cx.vm.mirrored(this)?;
    cx.vm.instantiate(class, true)
}

fn construct(cx: &mut Cx, instance: Ref) -> Result<()> {
    cx.vm.construct(instance)
}

fn is_assignable_from(cx: &mut Cx, this: Ref, other: Ref) -> Result<bool> {
    Ok(cx.vm.is_subclass(cx.vm.mirrored(other)?, cx.vm.mirrored(this)?))
}

fn is_interface(cx: &mut Cx, this: Ref) -> Result<bool> {
    Ok(cx.vm.is_interface(cx.vm.mirrored(this)?))
}

fn name(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let name = cx.vm.class_name(cx.vm.mirrored(this)?).replace('/', ".");
    cx.vm.new_string(&name)
}

fn resource(cx: &mut Cx, this: Ref, name: Ref) -> Result<Ref> {
    let name = cx.vm.string(name)?;
    let package = match cx.vm.class_name(cx.vm.mirrored(this)?).rsplit_once('/') {
        Some((package, _)) if !name.starts_with(['/', '\\']) => package,
        _ => "",
    };
    // Several makers' phones looked in the jar's root too, and games rely on that.
    let in_package = format!("{package}/{name}");
    let bytes = cx.resource(&in_package).or_else(|| cx.resource(&name));
    // Unpacking takes several times as long as copying.
    charge_pass(cx.vm, 4 * (name.len() + bytes.as_ref().map_or(0, Vec::len)));
    bytes.map_or(Ok(Ref::NULL), |bytes| cx.vm.new_array(&bytes))
}

fn fill_in_stack_trace(cx: &mut Cx, this: Ref) -> Result<()> {
    cx.vm.fill_trace(this)
}

fn stack_trace(cx: &mut Cx, this: Ref) -> Result<Ref> {
    let calls = cx.vm.trace(this);
    let calls: Vec<Ref> = calls.iter().map(|call| cx.vm.new_string(call)).collect::<Result<_>>()?;
    cx.vm.new_object_array("java/lang/String", &calls)
}
