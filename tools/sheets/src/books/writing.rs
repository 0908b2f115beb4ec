//! A library as text, and as the files that `--out` names.

use std::path::{Path, PathBuf};

use super::{Form, Library, shelving};
use crate::output_file::{self, Existing, OutputFile, Replace, existing_text, own_unless_edited};
use crate::problem::{Fault, Problem};
use crate::syntax::{Output, toml};
use crate::{convert, disk};

#[derive(Debug)]
pub struct Files {
    pub written: Vec<PathBuf>,
    /// What an earlier, larger import went on into.
    pub removed: Vec<PathBuf>,
}

impl Library {
    pub fn to_text(&self, form: Form) -> Result<String, Problem> {
        match &mut self.texts(form, Output::Json)?[..] {
            [text] => Ok(std::mem::take(text)),
            _ => {
                Err(self
                    .problem("its books fill more than one 4 MB file: name the first with --out"))
            }
        }
    }

    /// What one file cannot hold goes on in `NAME-2`, `NAME-3` and so on.
    pub fn to_files(&self, form: Form, first: &Path, replace: Replace) -> Result<Files, Problem> {
        let output = convert::output_for(first, (form == Form::Table).then_some(Output::Toml))?;
        let (mut files, mut written) = (vec![], vec![]);
        for (number, text) in (1..).zip(self.texts(form, output)?) {
            let path = numbered(first, number);
            if self.books.iter().any(|book| disk::is_same(book, &path)) {
                return Err(Fault::whole("it is one of the books").in_file(path.display()));
            }
            let recognise = |old: &str| self.recognise(old, &path, number, form, output);
            files.push(OutputFile::named(&path, text, replace, recognise)?.in_ledger());
            written.push(path);
        }
        let stale = |number| {
            let path = numbered(first, number);
            let existing = self.recognise(&existing_text(&path)?, &path, number, form, output);
            (form == Form::Sheets && existing == Existing::OwnOutput).then_some(path)
        };
        let removed: Vec<_> = (written.len() as u32 + 1..).map_while(stale).collect();
        output_file::write_all(&files, &removed)?;
        Ok(Files { written, removed })
    }

    fn recognise(
        &self,
        old: &str,
        path: &Path,
        number: u32,
        form: Form,
        output: Output,
    ) -> Existing {
        let has_our_form = match form {
            Form::Sheets => convert::as_written(old, output)
                .is_some_and(|file| shelving::are_untouched(&self.name(), number, &file.sheets)),
            Form::Table => self.is_earlier_table(old),
        };
        if has_our_form { own_unless_edited(path, old) } else { Existing::Other }
    }

    /// A table does not name its folder, so an entry that is no book here may be someone's own.
    fn is_earlier_table(&self, old: &str) -> bool {
        toml::parse(old).is_ok_and(|root| {
            root.map().is_some_and(|table| {
                toml::write(table) == old
                    && shelving::are_bare(table)
                    && table.keys().all(|id| self.readables.contains_key(id))
            })
        })
    }

    fn texts(&self, form: Form, output: Output) -> Result<Vec<String>, Problem> {
        if self.readables.is_empty() {
            return Err(self.problem("it holds no text file that can be read"));
        }
        if form == Form::Table {
            return Ok(vec![toml::write(&self.readables)]);
        }
        shelving::files(&self.name(), &self.readables, output)
            .map_err(|fault| fault.in_file(self.folder.display()))
    }

    fn name(&self) -> String {
        let folder = self.folder.canonicalize().unwrap_or_default();
        folder.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn problem(&self, cause: &str) -> Problem {
        Fault::whole(cause).in_file(self.folder.display())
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
