//! Bytes as editors save them, to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::Fault;

/// A whole file, with every line ending as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find('\0') {
        return Err(Fault::at(line_at(&text, at), "this is not text: save the file as UTF-8"));
    }
    if damaged {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        let name = encoding.name();
        return Err(Fault::at(
            line,
            format!("the file is {name}, but this line is not: retype it"),
        ));
    }
    Ok(text)
}

/// Text that is not UTF-8 is taken for Windows-1252.
pub fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    eight_bit(bytes).decode_without_bom_handling(bytes).0
}

fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=255, ..] => UTF_16BE,
        _ => eight_bit(bytes),
    }
}

/// UTF-8 with a stray byte stays UTF-8, since Windows-1252 would garble all of its other accents.
fn eight_bit(bytes: &[u8]) -> &'static Encoding {
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        stray += usize::from(!chunk.invalid().is_empty());
    }
    if stray > sound { WINDOWS_1252 } else { UTF_8 }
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
