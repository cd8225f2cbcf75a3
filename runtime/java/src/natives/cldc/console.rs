//! `System.out` and `System.err`.

use std::time::Duration;

use candybar_jvm::{Ref, Result};

use crate::natives::{Cx, natives};

/// One call prints no more chars than this.
const MAX_TEXT: usize = 1 << 20;
// These bound what a guest can print in a second of its time.
const LINE_COST: Duration = Duration::from_micros(20);
const CHAR_COST: Duration = Duration::from_nanos(200);

natives! {
    "candybar/Console" {
        "print(ZLjava/lang/String;)V" => print,
    }
}

fn print(cx: &mut Cx, is_error: bool, text: Ref) -> Result<()> {
    let text = cx.vm.chars(text)?;
    let text = &text[..text.len().min(MAX_TEXT)];
    let chars = text.iter().filter(|&&unit| unit != u16::from(b'\n')).count() as u32;
    let lines = cx.peers.console.write(cx.services, is_error, text);
    cx.vm.charge(LINE_COST * lines + CHAR_COST * chars);
    Ok(())
}
