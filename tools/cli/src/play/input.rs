//! Lines from a terminal, with editing and history, or from a pipe.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::pipe::{Line, Pipe};

const ECHOED_CHARS: usize = 80;

pub enum Input {
    Terminal { editor: Box<DefaultEditor>, history: PathBuf },
    Pipe(Pipe),
}

impl Input {
    pub fn open(history: PathBuf) -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(Pipe::new(io::stdin())));
        }
        let mut editor = DefaultEditor::new().map_err(io::Error::other)?;
        // The history file does not exist on the first run.
        editor.load_history(&history).ok();
        Ok(Self::Terminal { editor: editor.into(), history })
    }

    /// Returns `None` at the end of input. A pipe's prompt and line are echoed, so that its output
    /// reads as a session.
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
                    // Appending keeps the lines that another terminal has added.
                    editor
                        .add_history_entry(&line)
                        .and_then(|_| editor.append_history(history))
                        .ok();
                    Ok(Some(line))
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error)),
            },
            Self::Pipe(pipe) => loop {
                match pipe.next_line()? {
                    None => return Ok(None),
                    Some(Line::Text(line)) => {
                        let echo: String = line.chars().take(ECHOED_CHARS).collect();
                        writeln!(out, "{painted}{}", hollowpack::text::printable(&echo))?;
                        return Ok(Some(line));
                    }
                    Some(Line::Unreadable { number }) => {
                        writeln!(
                            out,
                            "Line {number} of the input is not UTF-8 text, so it was not carried out."
                        )?;
                        out.flush()?;
                    }
                }
            },
        }
    }
}
