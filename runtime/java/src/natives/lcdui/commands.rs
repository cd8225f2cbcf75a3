//! The commands of screens and items. Choosing one gives its holder and its `Command.id`.

use candybar_jvm::{Ref, Result};
use candybar_midp::{Command, CommandKind, Context};

use super::{charge_pixels, constant, index, line};
use crate::natives::{Cx, natives};

/// A label is cut to this many characters, which is more than any screen shows of one.
const LONGEST_LABEL: usize = 200;
/// What a command counts against the heap.
const BYTES: usize = 512;

natives! {
    "javax/microedition/lcdui/Commands" {
        "put(Ljava/lang/Object;IILjava/lang/String;Ljava/lang/String;IIZ)V" => put,
        "take(Ljava/lang/Object;I)V" => take,
    }
}

#[expect(clippy::too_many_arguments, reason = "they are the Java method's")]
fn put(
    cx: &mut Cx,
    this: Ref,
    holder: Ref,
    count: i32,
    id: i32,
    label: Ref,
    long_label: Ref,
    kind: i32,
    priority: i32,
    on_fire: bool,
) -> Result<()> {
    use CommandKind::{Back, Cancel, Exit, Help, Item, Screen, Stop};
    let kinds = [Screen, Back, Cancel, CommandKind::Ok, Help, Stop, Exit, Item];
    let (holder, kind) =
        (cx.peers.widgets.get(holder)?.holder(), constant(&kinds, 1, kind, "command type")?);
    cx.vm.attach(this, index(count) * BYTES)?;
    charge_pixels(cx.vm, index(count) * 10);
    let mut command =
        Command::new(line(cx.vm, label, LONGEST_LABEL)?, kind, (holder, id)).priority(priority);
    if let Some(long_label) =
        Some(line(cx.vm, long_label, LONGEST_LABEL)?).filter(|label| !label.is_empty())
    {
        command = command.long_label(long_label);
    }
    Context::new(cx.services)
        .add_command(holder, if on_fire { command.on_fire() } else { command });
    Ok(())
}

fn take(cx: &mut Cx, holder: Ref, id: i32) -> Result<()> {
    let holder = cx.peers.widgets.get(holder)?.holder();
    Context::new(cx.services).remove_command(holder, (holder, id));
    Ok(())
}
