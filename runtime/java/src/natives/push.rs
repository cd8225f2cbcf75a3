//! `PushRegistry`'s one question about the suite.

use candybar_jvm::{Ref, Result};

use super::{Cx, natives};
use crate::suite::MidletEntry;

natives! {
    "javax/microedition/io/PushRegistry" {
        "isInSuite(Ljava/lang/String;)Z" => is_in_suite,
    }
}

fn is_in_suite(cx: &mut Cx, class: Ref) -> Result<bool> {
    let class = cx.vm.string(class)?;
    let lines = (1..).map_while(|number| cx.peers.properties.get(&format!("MIDlet-{number}")));
    Ok(lines.filter_map(|line| MidletEntry::parse(line)).any(|midlet| midlet.class == class))
}
