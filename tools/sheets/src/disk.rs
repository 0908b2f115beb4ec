//! Reads whole files, and words the errors of the file system.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::limits;
use crate::problem::{InputError, Problem};

/// Reads a file of up to the size limit. It stops one byte past it, however large the file is.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = vec![];
    File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failure(path, "read", &error))?;
    limits::check_size(bytes.len()).map_err(|error| error.in_file(path.display()))?;
    Ok(bytes)
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub(crate) fn failure(path: &Path, done: &str, error: &impl std::fmt::Display) -> Problem {
    InputError::without_line(format!("it cannot be {done}: {error}")).in_file(path.display())
}
