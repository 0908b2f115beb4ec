//! Bytes to text: UTF-8, or UTF-16 with a byte-order mark. No other encoding is guessed at.

use crate::problem::Fault;

/// A whole file, with every line ending as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, fault) = decode_lossily(bytes);
    fault.map_or(Ok(text), Err)
}

/// What can be read of a file, and the first place where it cannot be.
pub(crate) fn decode_lossily(bytes: &[u8]) -> (String, Option<Fault>) {
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let fault =
        |at, cause: String| Fault::at(line_at(&text, at), cause + ": save the file as UTF-8");
    let binary = text.find('\0').map(|at| fault(at, "this is not text in UTF-8".into()));
    let fault = binary.or_else(|| {
        let at = text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged)?;
        Some(fault(at, format!("this line is not {}", encoding.name())))
    });
    (text, fault)
}

pub(crate) fn line_at(text: &str, offset: usize) -> u32 {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32
}

/// `line_at`, for a text that is asked many times.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn at(&self, offset: usize) -> u32 {
        1 + self.0.partition_point(|&end| end < offset) as u32
    }
}
