//! The files that a command writes. They are written whole or not at all, and they replace only
//! the command's own earlier output unless the user says otherwise.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::problem::{InputError, Problem};
use crate::{checksums, disk};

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

/// How a command classes the file that it finds where it means to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    OwnOutput,
    /// The file looks like the command's output, but its checksum is not one that the command
    /// recorded.
    Edited,
    Other,
}

/// A file that is ready to be written. Its path has been checked, but nothing is on the disk yet.
pub struct OutputFile {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    path: PathBuf,
    text: String,
    /// A pipe or a device holds nothing to lose, and cannot be renamed over.
    is_stream: bool,
    records_checksum: bool,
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
    /// Prepares a file at a path that the user has named, which may be a link or a pipe.
    pub fn named(
        name: &Path,
        text: String,
        replace: Replace,
        recognise: impl FnOnce(&str) -> Existing,
    ) -> Result<Self, Problem> {
        let is_stream = name.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir());
        let path = name.canonicalize().unwrap_or_else(|_| name.into());
        Self { name: name.into(), path, text, is_stream, records_checksum: false }
            .checked(replace, recognise)
    }

    /// Prepares a file at a path that the command chose. A link at that path is never written
    /// through.
    pub fn derived(
        path: &Path,
        text: String,
        replace: Replace,
        recognise: impl FnOnce(&str) -> Existing,
    ) -> Result<Self, Problem> {
        Self {
            name: path.into(),
            path: path.into(),
            text,
            is_stream: false,
            records_checksum: false,
        }
        .checked(replace, recognise)
    }

    /// Records the file's checksum when it is written, so that `own_unless_edited` can detect later
    /// edits.
    pub fn recording_checksum(self) -> Self {
        Self { records_checksum: true, ..self }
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
        let refuse =
            |cause: &str| Err(InputError::without_line(cause).in_file(self.name.display()));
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
            // Renaming over a read-only file would succeed, so it has to be refused here.
            Existing::OwnOutput if found.permissions().readonly() => "it is read-only",
            Existing::OwnOutput => return Ok(self),
            Existing::Edited => "it may have been edited since this command wrote it",
            Existing::Other => "it exists, and is not as this command left it",
        };
        refuse(&format!("{why}, so nothing was written: move it, or add --force to replace it"))
    }

    /// Writes the text under a temporary name. The file is removed if the returned path is dropped.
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
        if self.records_checksum {
            checksums::add(&self.path, &self.text)?;
        }
        Ok(staged.into_temp_path())
    }

    fn failure(&self, error: &io::Error) -> Problem {
        disk::failure(&self.name, "written", error)
    }
}

/// Writes every file in full before renaming any into place, so that a full disk changes nothing.
/// `stale` is earlier output to delete.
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

/// Reads a regular file that a command could have written. It undoes git's changes to line endings.
pub(crate) fn existing_text(path: &Path) -> Option<String> {
    path.symlink_metadata()
        .ok()
        .filter(|found| found.is_file() && found.len() <= LARGEST_OUTPUT)?;
    Some(fs::read_to_string(path).ok()?.replace("\r\n", "\n"))
}

/// Classes a text that looks like the command's output, by whether its checksum was recorded.
pub(crate) fn own_unless_edited(output: &Path, text: &str) -> Existing {
    if checksums::contains(output, text) { Existing::OwnOutput } else { Existing::Edited }
}
