//! Keeps a hidden file beside a command's outputs, which lists the checksum of each text that it
//! wrote there. The command uses it to tell its own output from a file that has been edited since,
//! in this clone or another.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const FILE_NAME: &str = ".hollowpack-written";

pub fn contains(output: &Path, text: &str) -> bool {
    let (file, entry) = file_and_entry(output, text);
    fs::read_to_string(file).is_ok_and(|entries| entries.lines().any(|line| line == entry))
}

/// Entries are only ever appended, so two commands that write at once keep each other's.
pub fn add(output: &Path, text: &str) -> io::Result<()> {
    if contains(output, text) {
        return Ok(());
    }
    let (file, entry) = file_and_entry(output, text);
    OpenOptions::new().create(true).append(true).open(file)?.write_all((entry + "\n").as_bytes())
}

fn file_and_entry(output: &Path, text: &str) -> (PathBuf, String) {
    let output = output.canonicalize().unwrap_or_else(|_| output.into());
    let name = output.file_name().unwrap_or_default().display();
    (output.with_file_name(FILE_NAME), format!("{:08x} {name}", crc32fast::hash(text.as_bytes())))
}
