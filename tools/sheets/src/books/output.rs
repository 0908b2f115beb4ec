//! Writes imported books as text, or as the files that `--out` names.

use std::path::{Path, PathBuf};

use super::{BookFormat, BookImport, packing};
use crate::output_file::{self, Existing, OutputFile, Replace, existing_text, own_unless_edited};
use crate::problem::{InputError, Problem};
use crate::syntax::{Output, toml};
use crate::{convert, disk};

#[derive(Debug)]
pub struct WrittenFiles {
    pub written: Vec<PathBuf>,
    /// The extra files of an earlier, larger import, which are no longer needed.
    pub removed: Vec<PathBuf>,
}

impl BookImport {
    pub fn to_text(&self, format: BookFormat) -> Result<String, Problem> {
        match &mut self.texts(format, Output::Json)?[..] {
            [text] => Ok(std::mem::take(text)),
            _ => {
                Err(self
                    .problem("its books fill more than one 4 MB file: name the first with --out"))
            }
        }
    }

    /// Writes `first`. Whatever does not fit in it goes into `NAME-2`, `NAME-3` and so on.
    pub fn to_files(
        &self,
        format: BookFormat,
        first: &Path,
        replace: Replace,
    ) -> Result<WrittenFiles, Problem> {
        let output =
            convert::output_for(first, (format == BookFormat::Table).then_some(Output::Toml))?;
        let (mut files, mut written) = (vec![], vec![]);
        for (number, text) in (1..).zip(self.texts(format, output)?) {
            let path = numbered(first, number);
            if self.books.iter().any(|book| disk::is_same(book, &path)) {
                return Err(
                    InputError::without_line("it is one of the books").in_file(path.display())
                );
            }
            let recognise = |old: &str| self.recognise(old, &path, number, format, output);
            files.push(OutputFile::named(&path, text, replace, recognise)?.recording_checksum());
            written.push(path);
        }
        let stale = |number| {
            let path = numbered(first, number);
            let existing = self.recognise(&existing_text(&path)?, &path, number, format, output);
            (format == BookFormat::Sheets && existing == Existing::OwnOutput).then_some(path)
        };
        let removed: Vec<_> = (written.len() as u32 + 1..).map_while(stale).collect();
        output_file::write_all(&files, &removed)?;
        Ok(WrittenFiles { written, removed })
    }

    fn recognise(
        &self,
        old: &str,
        path: &Path,
        number: u32,
        format: BookFormat,
        output: Output,
    ) -> Existing {
        let looks_like_output = match format {
            BookFormat::Sheets => convert::parse_own_output(old, output)
                .is_some_and(|file| packing::are_untouched(&self.name(), number, &file.sheets)),
            BookFormat::Table => self.is_earlier_table(old),
        };
        if looks_like_output { own_unless_edited(path, old) } else { Existing::Other }
    }

    /// A table does not record its folder, so an entry that matches no book here may be the user's
    /// own.
    fn is_earlier_table(&self, old: &str) -> bool {
        toml::parse(old).is_ok_and(|root| {
            root.map().is_some_and(|table| {
                toml::write(table) == old
                    && packing::are_plain_books(table)
                    && table.keys().all(|id| self.readables.contains_key(id))
            })
        })
    }

    fn texts(&self, format: BookFormat, output: Output) -> Result<Vec<String>, Problem> {
        if self.readables.is_empty() {
            return Err(self.problem("it holds no text file that can be read"));
        }
        if format == BookFormat::Table {
            return Ok(vec![toml::write(&self.readables)]);
        }
        packing::files(&self.name(), &self.readables, output)
            .map_err(|error| error.in_file(self.folder.display()))
    }

    fn name(&self) -> String {
        let folder = self.folder.canonicalize().unwrap_or_default();
        folder.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn problem(&self, cause: &str) -> Problem {
        InputError::without_line(cause).in_file(self.folder.display())
    }
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return first.into();
    }
    let [stem, ending] =
        [first.file_stem(), first.extension()].map(|part| part.unwrap_or_default().display());
    first.with_file_name(format!("{stem}-{number}.{ending}"))
}
