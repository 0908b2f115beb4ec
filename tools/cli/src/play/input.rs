//! Lines from a terminal, with editing and history, or from a pipe.

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

pub enum Input {
    Terminal { editor: Box<DefaultEditor>, history: PathBuf },
    Pipe(Box<dyn BufRead>),
}

impl Input {
    pub fn open(history: PathBuf) -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(Box::new(BufReader::new(DecodeReaderBytes::new(io::stdin())))));
        }
        let mut editor = DefaultEditor::new().map_err(io::Error::other)?;
        // There is none the first time.
        editor.load_history(&history).ok();
        Ok(Self::Terminal { editor: editor.into(), history })
    }

    /// `None` at the end. A pipe's prompt and line are echoed, so that its output reads as a session.
    pub fn next(
        &mut self,
        plain: &str,
        painted: &str,
        out: &mut impl io::Write,
    ) -> io::Result<Option<String>> {
        out.flush()?;
        match self {
            Self::Terminal { editor, history } => match editor.readline(&(plain, painted)) {
                Ok(line) => {
                    editor.add_history_entry(&line).and_then(|_| editor.save_history(history)).ok();
                    Ok(Some(line))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error)),
            },
            Self::Pipe(pipe) => {
                let mut bytes = vec![];
                if pipe.read_until(b'\n', &mut bytes)? == 0 {
                    return Ok(None);
                }
                let line = hollowpack_sheets::encoding::decode_line(&bytes);
                let line = line.trim_end_matches(['\r', '\n']).replace('\t', " ");
                writeln!(
                    out,
                    "{painted}{}",
                    hollowpack::text::printable(&line.chars().take(80).collect::<String>())
                )?;
                Ok(Some(line))
            }
        }
    }
}
