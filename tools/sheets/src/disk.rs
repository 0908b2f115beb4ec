//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::limits;
use crate::problem::{Fault, Problem};

/// Stops one byte past the limit, however large the file is.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = vec![];
    File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failure(path, "read", &error))?;
    limits::check_size(bytes.len()).map_err(|fault| fault.in_file(path.display()))?;
    Ok(bytes)
}

/// For a file that the user has named, which may be a link or a pipe.
pub fn write(path: &Path, text: &str) -> Result<(), Problem> {
    write_with_folder(path, text).map_err(|error| failure(path, "written", &error))
}

/// Renames a finished file into place, so that a full disk leaves the old one whole, and a link
/// of that name is not written through.
pub fn replace(path: &Path, text: &str) -> Result<(), Problem> {
    let draft = path.with_file_name(format!(".hollowpack-{}.tmp", std::process::id()));
    write_with_folder(&draft, text).and_then(|()| fs::rename(&draft, path)).map_err(|error| {
        fs::remove_file(&draft).ok();
        failure(path, "written", &error)
    })
}

fn write_with_folder(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub(crate) fn failure(path: &Path, done: &str, error: &impl std::fmt::Display) -> Problem {
    Fault::whole(format!("it cannot be {done}: {error}")).in_file(path.display())
}
