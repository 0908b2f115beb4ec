//! The files that a command writes. They are written whole or not at all, and they replace only
//! the command's own earlier output unless the user says otherwise.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::problem::{Fault, Problem};
use crate::{disk, ledger};

/// No command writes a larger file, so a larger one is not read in order to recognise it.
const LARGEST_OUTPUT: u64 = 64 << 20;

/// Which existing files a command may replace.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Replace {
    #[default]
    OwnOutput,
    /// The user gave `--force`.
    Anything,
}

/// What a command makes of the text that it finds where it means to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    OwnOutput,
    /// It has the form of the command's output, but is no text that the command wrote there.
    Edited,
    Other,
}

/// A text and its place, which has been checked but not yet touched.
pub struct OutputFile {
    /// As the user gave it, for messages.
    name: PathBuf,
    path: PathBuf,
    text: String,
    /// A pipe or a device holds nothing to lose, and cannot be renamed over.
    is_stream: bool,
    in_ledger: bool,
}

impl Replace {
    pub fn from_force(force: bool) -> Self {
        if force { Self::Anything } else { Self::OwnOutput }
    }
}

impl Existing {
    pub fn own_if(is_own: bool) -> Self {
        if is_own { Self::OwnOutput } else { Self::Other }
    }
}

impl OutputFile {
    /// For a path that the user has named, which may be a link or a pipe.
    pub fn named(
        name: &Path,
        text: String,
        replace: Replace,
        recognise: impl FnOnce(&str) -> Existing,
    ) -> Result<Self, Problem> {
        let is_stream = name.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        let path = name.canonicalize().unwrap_or_else(|_| name.into());
        Self { name: name.into(), path, text, is_stream, in_ledger: false }
            .checked(replace, recognise)
    }

    /// For a path that the command has made up. A link of that name is never written through.
    pub fn derived(
        path: &Path,
        text: String,
        replace: Replace,
        recognise: impl FnOnce(&str) -> Existing,
    ) -> Result<Self, Problem> {
        Self { name: path.into(), path: path.into(), text, is_stream: false, in_ledger: false }
            .checked(replace, recognise)
    }

    /// For an output that people go on to edit, so that `own_unless_edited` knows it next time.
    pub fn in_ledger(self) -> Self {
        Self { in_ledger: true, ..self }
    }

    pub fn write(self) -> Result<(), Problem> {
        write_all(&[self], &[])
    }

    fn checked(
        self,
        replace: Replace,
        recognise: impl FnOnce(&str) -> Existing,
    ) -> Result<Self, Problem> {
        let Ok(found) = self.path.symlink_metadata() else { return Ok(self) };
        let refuse = |cause: &str| Err(Fault::whole(cause).in_file(self.name.display()));
        if found.is_dir() {
            return refuse("it is a folder, so nothing was written");
        }
        if self.is_stream || replace == Replace::Anything {
            return Ok(self);
        }
        let existing = match existing_text(&self.path) {
            Some(old) if old.is_empty() || old == self.text => Existing::OwnOutput,
            Some(old) => recognise(&old),
            None => Existing::Other,
        };
        let why = match existing {
            // A rename would go through where a plain write is refused.
            Existing::OwnOutput if found.permissions().readonly() => "it is read-only",
            Existing::OwnOutput => return Ok(self),
            Existing::Edited => "it may have been edited since this command wrote it",
            Existing::Other => "it exists, and is not as this command left it",
        };
        refuse(&format!("{why}, so nothing was written: move it, or add --force to replace it"))
    }

    /// The whole text on the disk, under a temporary name that is removed if it is dropped.
    fn stage(&self) -> io::Result<TempPath> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        // `make_in` gives the file the usual permissions, where `tempfile_in` would make it private.
        let mut staged = tempfile::Builder::new()
            .prefix(".hollowpack-")
            .make_in(folder, |path| File::create_new(path))?;
        let file = staged.as_file_mut();
        file.write_all(self.text.as_bytes())?;
        if let Some(old) = self.path.symlink_metadata().ok().filter(fs::Metadata::is_file) {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        if self.in_ledger {
            ledger::add(&self.path, &self.text)?;
        }
        Ok(staged.into_temp_path())
    }

    fn failure(&self, error: &io::Error) -> Problem {
        disk::failure(&self.name, "written", error)
    }
}

/// Every file is on the disk before any takes its place, so a full disk changes nothing.
/// `stale` is earlier output that the new files supersede.
pub fn write_all(files: &[OutputFile], stale: &[PathBuf]) -> Result<(), Problem> {
    let stage = |file: &OutputFile| {
        (!file.is_stream).then(|| file.stage()).transpose().map_err(|error| file.failure(&error))
    };
    let staged = files.iter().map(stage).collect::<Result<Vec<_>, _>>()?;
    for path in stale {
        fs::remove_file(path).map_err(|error| disk::failure(path, "removed", &error))?;
    }
    for (file, staged) in files.iter().zip(staged) {
        match staged {
            Some(staged) => staged.persist(&file.path).map_err(io::Error::from),
            None => fs::write(&file.name, &file.text),
        }
        .map_err(|error| file.failure(&error))?;
    }
    Ok(())
}

/// The text of a plain file that a command could have written. Git may have changed its line endings.
pub(crate) fn existing_text(path: &Path) -> Option<String> {
    path.symlink_metadata()
        .ok()
        .filter(|found| found.is_file() && found.len() <= LARGEST_OUTPUT)?;
    Some(fs::read_to_string(path).ok()?.replace("\r\n", "\n"))
}

/// For a text that has the form of the command's output, which an edit may have kept.
pub(crate) fn own_unless_edited(output: &Path, text: &str) -> Existing {
    if ledger::holds(output, text) { Existing::OwnOutput } else { Existing::Edited }
}
