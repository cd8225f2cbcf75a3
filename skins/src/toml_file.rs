//! Reading TOML, with errors that say where.

use std::fmt;

use serde::de::DeserializeOwned;

/// What serde calls the types of settings, and what their users do.
const TYPES: [(&str, &str); 4] = [
    ("expected u32", "expected a whole number"),
    ("expected i32", "expected a whole number"),
    ("expected a nonzero u8", "expected a whole number from 1 to 255"),
    ("expected a boolean", "expected true or false"),
];

/// Something wrong in a file. It prints as `file:line: cause`.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    /// The file, as its reader named it.
    pub file: String,
    /// The line, counting from 1, if the fault has one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl FileError {
    /// A fault at a byte `offset` of a file's `text`.
    pub fn at(file: &str, text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Self { file: file.into(), line: Some(line), cause: cause.to_string() }
    }

    pub(crate) fn whole(file: &str, cause: impl fmt::Display) -> Self {
        Self { file: file.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.cause)
    }
}

/// Reads the `text` of a TOML file.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, FileError> {
    toml::from_str(text).map_err(|error| {
        let plain = |message: String, (name, words)| message.replace(name, words);
        let message = TYPES.into_iter().fold(error.message().into(), plain);
        let mut fault =
            FileError::at(file, text, error.span().map_or(0, |span| span.start), message);
        // Word processors put these in, and they look like nothing or like plain punctuation.
        let line = text.lines().nth(fault.line.unwrap_or(1) - 1).unwrap_or_default();
        if let Some(odd) =
            line.chars().find(|character| "\u{A0}\u{200B}\u{3000}“”‘’＝".contains(*character))
        {
            fault.cause += &format!(" (the line has the character {odd:?})");
        } else if line.contains('\\') && !line.contains('\'') {
            fault.cause += " (a path with \\ needs single quotes)";
        }
        fault
    })
}
