//! Reading whole files.

use std::fs::File;
use std::io::Read;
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

pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub(crate) fn failure(path: &Path, done: &str, error: &impl std::fmt::Display) -> Problem {
    Fault::whole(format!("it cannot be {done}: {error}")).in_file(path.display())
}
