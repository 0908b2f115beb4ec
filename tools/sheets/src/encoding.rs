//! Bytes to text: UTF-8, or UTF-16 with a byte-order mark. No other encoding is guessed at.

use crate::problem::InputError;

/// Decodes a whole file, and turns every line ending into `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    let (text, error) = decode_lossily(bytes);
    error.map_or(Ok(text), Err)
}

/// Decodes as much as it can, and also returns the first error.
pub(crate) fn decode_lossily(bytes: &[u8]) -> (String, Option<InputError>) {
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let error =
        |at, cause: String| InputError::at(line_at(&text, at), cause + ": save the file as UTF-8");
    let binary = text.find('\0').map(|at| error(at, "this is not text in UTF-8".into()));
    let error = binary.or_else(|| {
        let at = text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged)?;
        Some(error(at, format!("this line is not {}", encoding.name())))
    });
    (text, error)
}

pub(crate) fn line_at(text: &str, offset: usize) -> u32 {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u32
}

/// The offsets of a text's line ends, for looking up many line numbers quickly.
pub(crate) struct LineIndex(Vec<usize>);

impl LineIndex {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn at(&self, offset: usize) -> u32 {
        1 + self.0.partition_point(|&end| end < offset) as u32
    }
}
