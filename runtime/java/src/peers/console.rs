//! What a guest prints, cut into lines for the phone.

use candybar_midp::Services;
use serde::{Deserialize, Serialize};

/// A longer line is broken after so many chars.
const MAX_LINE: usize = 16_384;

/// The unfinished line of standard output, and that of standard error.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Console([Vec<u16>; 2]);

impl Console {
    /// Takes some text, and says how many lines that has ended.
    pub fn write(&mut self, services: &mut Services, is_error: bool, text: &[u16]) -> u32 {
        let mut lines = 0;
        for &unit in text {
            let is_newline = unit == u16::from(b'\n');
            if is_newline || self.0[usize::from(is_error)].len() >= MAX_LINE {
                self.end_line(services, is_error);
                lines += 1;
            }
            if !is_newline {
                self.0[usize::from(is_error)].push(unit);
            }
        }
        lines
    }

    /// Gives up the unfinished lines, for a guest that will print no more.
    pub fn finish(&mut self, services: &mut Services) {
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
