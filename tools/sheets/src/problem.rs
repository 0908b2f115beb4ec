//! What is wrong, and where.

use std::fmt;

/// A cause and its line, from code that does not know which file it is reading.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    line: Option<u32>,
    cause: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    file: String,
    fault: Fault,
}

impl Fault {
    /// Line 0 belongs to values that came from no file.
    pub fn at(line: u32, cause: impl fmt::Display) -> Self {
        Self { line: (line > 0).then_some(line), cause: cause.to_string() }
    }

    pub fn whole(cause: impl fmt::Display) -> Self {
        Self::at(0, cause)
    }

    /// Adds a sentence to the cause.
    pub(crate) fn and(self, sentence: &str) -> Self {
        Self { cause: format!("{}. {sentence}", self.cause.trim_end_matches('.')), ..self }
    }

    pub fn in_file(self, file: impl fmt::Display) -> Problem {
        Problem { file: file.to_string(), fault: self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.fault.line.map(|line| format!(", line {line}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{line}: {}", self.file, self.fault.cause)))
    }
}

impl std::error::Error for Problem {}

/// A stranger's words must not move the cursor or forge a line of a report.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Words from a file, short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}
