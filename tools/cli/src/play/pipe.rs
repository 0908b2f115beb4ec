//! Piped bytes as lines of text, in bounded memory.

use std::io::{self, BufReader, Bytes, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// At most this much of a line is kept. It is more than the longest command, so the game refuses
/// a line that is cut here.
const KEPT_BYTES: usize = 16 << 10;

pub struct Pipe {
    bytes: Bytes<BufReader<Box<dyn Read>>>,
    lines_read: u64,
    /// A line ends at once on `\r`, since to look ahead for `\n` could block.
    is_after_return: bool,
}

#[derive(Debug, PartialEq)]
pub enum Line {
    Text(String),
    Unreadable { number: u64 },
}

impl Pipe {
    /// UTF-16 with a byte-order mark is turned into UTF-8, and all else passes unchanged.
    pub fn new(source: impl Read + 'static) -> Self {
        let decoded: Box<dyn Read> = Box::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
        );
        Self { bytes: BufReader::new(decoded).bytes(), lines_read: 0, is_after_return: false }
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut kept = vec![];
        loop {
            let byte = self.bytes.next().transpose()?;
            let was_after_return =
                std::mem::replace(&mut self.is_after_return, byte == Some(b'\r'));
            match byte {
                None if kept.is_empty() => return Ok(None),
                Some(b'\n') if was_after_return => {}
                None | Some(b'\n' | b'\r') => break,
                Some(byte) if kept.len() < KEPT_BYTES => kept.push(byte),
                Some(_) => {}
            }
        }
        self.lines_read += 1;
        Ok(Some(match str::from_utf8(&kept) {
            // The cut may have split a character, and the line will be refused for its length
            // anyway.
            _ if kept.len() == KEPT_BYTES => Line::Text(String::from_utf8_lossy(&kept).into()),
            // Zero bytes are what UTF-16 looks like without its byte-order mark.
            Ok(text) if !text.contains('\0') => Line::Text(text.replace('\t', " ")),
            _ => Line::Unreadable { number: self.lines_read },
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(source: impl Read + 'static) -> Vec<Line> {
        let mut pipe = Pipe::new(source);
        std::iter::from_fn(|| pipe.next_line().unwrap()).collect()
    }

    #[test]
    fn only_the_start_of_a_long_line_is_kept_and_the_next_line_is_whole() {
        let source = io::repeat(b'a').take(1 << 20).chain(&b"\nlook\n"[..]);
        assert_eq!(lines(source), ["a".repeat(KEPT_BYTES), "look".into()].map(Line::Text));
    }

    #[test]
    fn each_kind_of_line_ending_ends_one_line() {
        let expected = ["a", "b", "", "c", "", "d"].map(|text| Line::Text(text.into()));
        assert_eq!(lines(&b"a\r\nb\r\rc\n\nd"[..]), expected);
    }
}
