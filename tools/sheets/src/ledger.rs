//! A hidden file beside a command's outputs lists the checksum of each text that it wrote there.
//! That is how its own output is told from one that has been edited since, in this or any other clone.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const NAME: &str = ".hollowpack-written";

pub fn holds(output: &Path, text: &str) -> bool {
    let (ledger, entry) = place_of(output, text);
    fs::read_to_string(ledger).is_ok_and(|entries| entries.lines().any(|line| line == entry))
}

/// Entries are only ever appended, so two commands that write at once keep each other's.
pub fn add(output: &Path, text: &str) -> io::Result<()> {
    if holds(output, text) {
        return Ok(());
    }
    let (ledger, entry) = place_of(output, text);
    OpenOptions::new().create(true).append(true).open(ledger)?.write_all((entry + "\n").as_bytes())
}

fn place_of(output: &Path, text: &str) -> (PathBuf, String) {
    let output = output.canonicalize().unwrap_or_else(|_| output.into());
    let name = output.file_name().unwrap_or_default().display();
    (output.with_file_name(NAME), format!("{:08x} {name}", crc32fast::hash(text.as_bytes())))
}
