//! The crate's errors. Parsers return an `InputError`, and whoever knows the file's name turns that
//! into a `Problem` for the user.

use std::fmt;

/// A message and its line, from code that does not know which file it is reading.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError {
    line: Option<u32>,
    cause: String,
}

/// An error or a warning as the user sees it: `FILE, line N: CAUSE`.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    file: String,
    error: InputError,
}

impl InputError {
    /// Line 0 means that the value came from no file.
    pub fn at(line: u32, cause: impl fmt::Display) -> Self {
        Self { line: (line > 0).then_some(line), cause: cause.to_string() }
    }

    pub fn without_line(cause: impl fmt::Display) -> Self {
        Self::at(0, cause)
    }

    /// Adds a sentence to the cause.
    pub(crate) fn with_hint(self, sentence: &str) -> Self {
        Self { cause: format!("{}. {sentence}", self.cause.trim_end_matches('.')), ..self }
    }

    pub fn in_file(self, file: impl fmt::Display) -> Problem {
        Problem { file: file.to_string(), error: self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.error.line.map(|line| format!(", line {line}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{line}: {}", self.file, self.error.cause)))
    }
}

impl std::error::Error for Problem {}

/// Replaces control characters, so that text from a file cannot move the cursor or forge a line of
/// a report.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Puts text from a file in quotes, shortened to suit a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}
