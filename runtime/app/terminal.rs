//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

/// How a command ended, unless it was with an error, which counts as [`Status::Unusable`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// An expectation failed or the MIDlet died.
    Failed = 1,
    /// The call was wrong, or a file can't be used.
    Unusable = 2,
}

pub fn exit_status(result: anyhow::Result<Status>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        say(format_args!("{error:#}"));
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

/// Writes a line to standard output. A reader that has gone away is no error.
pub fn print(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", inert(line)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes rows to standard output, in columns.
pub fn print_table<const N: usize>(rows: &[[String; N]]) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| inert(&row[column]).width()).max().unwrap_or(0);
    let widths: [usize; N] = std::array::from_fn(width);
    rows.iter().try_for_each(|row| {
        let padded = |(cell, width): (String, usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        let cells = row.iter().map(inert).zip(widths).map(padded);
        print(cells.collect::<String>().trim_end())
    })
}

/// Writes a message to standard error. If that fails, there is nowhere to say so.
pub fn say(message: impl Display) {
    writeln!(io::stderr(), "candybar: {}", inert(message)).ok();
}

/// The text with its control characters spelled out, so that a guest can't drive the terminal.
fn inert(text: impl Display) -> String {
    let mut inert = String::new();
    for character in text.to_string().replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            inert.extend(character.escape_default());
        } else {
            inert.push(character);
        }
    }
    inert
}

#[cfg(test)]
mod tests {
    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(super::inert("\x1b[2J蛇\tok\r\n\u{9b}\r"), "\\u{1b}[2J蛇\tok\n\\u{9b}\\r");
    }
}
