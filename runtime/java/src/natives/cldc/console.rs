//! `System.out` and `System.err`, cut into lines for the phone.

use std::time::Duration;

use candybar_jvm::{Ref, Result};
use candybar_midp::Services;
use serde::{Deserialize, Serialize};

use crate::natives::{Cx, natives};

/// A longer line is broken after so many chars.
const MAX_LINE: usize = 16_384;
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

/// The unfinished line of standard output, and that of standard error.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Console([Vec<u16>; 2]);

impl Console {
    /// Gives up the unfinished lines, for a guest that will print no more.
    pub(crate) fn finish(&mut self, services: &mut Services) {
        for is_error in [false, true] {
            if !self.0[usize::from(is_error)].is_empty() {
                self.end_line(services, is_error);
            }
        }
    }

    fn end_line(&mut self, services: &mut Services, is_error: bool) {
        let line = std::mem::take(&mut self.0[usize::from(is_error)]);
        let line = String::from_utf16_lossy(line.strip_suffix(&[b'\r'.into()]).unwrap_or(&line));
        if is_error { services.log(line) } else { services.print(line) }
    }
}

fn print(cx: &mut Cx, is_error: bool, text: Ref) -> Result<()> {
    let console = &mut cx.peers.console;
    let mut cost = Duration::ZERO;
    for &unit in cx.vm.chars(text)?.iter().take(MAX_TEXT) {
        let is_newline = unit == u16::from(b'\n');
        if is_newline || console.0[usize::from(is_error)].len() >= MAX_LINE {
            console.end_line(cx.services, is_error);
            cost += LINE_COST;
        }
        if !is_newline {
            console.0[usize::from(is_error)].push(unit);
            cost += CHAR_COST;
        }
    }
    cx.vm.charge(cost);
    Ok(())
}
