//! `hollowpack import-books`, which turns a folder of text files into readables.

mod book;
mod output;
mod packing;
mod title;

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use self::book::Book;
pub use self::output::WrittenFiles;
use crate::problem::{InputError, Problem};
use crate::tree::{Map, Node};
use crate::{disk, limits};

/// The readables made from one folder, and the warnings and errors met on the way.
pub struct BookImport {
    folder: PathBuf,
    pub readables: Map,
    pub books: Vec<PathBuf>,
    pub warnings: Vec<Problem>,
    pub problems: Vec<Problem>,
}

/// How the readables are written out.
#[derive(Clone, Copy, PartialEq)]
pub enum BookFormat {
    Sheets,
    /// TOML tables, as in content/readables.toml.
    Table,
}

impl BookImport {
    /// Reads every book under `folder`. A bad file is reported in `problems`, and the rest are
    /// still read.
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        folder.read_dir().map_err(|error| disk::failure(folder, "read as a folder", &error))?;
        let mut import = Self {
            folder: folder.into(),
            readables: Map::new(),
            books: vec![],
            warnings: vec![],
            problems: vec![],
        };
        let mut walk = WalkBuilder::new(folder);
        walk.standard_filters(false).hidden(true).sort_by_file_name(|one, other| {
            natural_sort_key(&one.to_string_lossy())
                .cmp(&natural_sort_key(&other.to_string_lossy()))
                .then(one.cmp(other))
        });
        for entry in walk.build() {
            let outcome = entry.map_err(|error| disk::failure(folder, "read", &error));
            if let Err(problem) = outcome.and_then(|entry| import.add(entry.path())) {
                import.problems.push(problem);
            }
        }
        Ok(import)
    }

    fn add(&mut self, file: &Path) -> Result<(), Problem> {
        if file.is_dir() {
            return Ok(());
        }
        let mut warn = |cause: &str| {
            self.warnings.push(InputError::without_line(cause).in_file(file.display()))
        };
        let ending = file.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        if !file.is_file()
            || !matches!(ending.as_deref(), None | Some("txt" | "text" | "md" | "markdown"))
        {
            warn("skipped, since it is not a .txt or .md file");
            return Ok(());
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let book =
            Book::read(&stem, &disk::read(file)?).map_err(|error| error.in_file(file.display()))?;
        let volumes = book.volumes();
        if volumes.len() > 1 {
            warn(&format!(
                "split into {} readables of at most {} characters",
                volumes.len(),
                limits::TEXT_CHARS
            ));
        }
        if volumes.iter().any(|volume| volume.shortened) {
            warn(&format!("its name is cut to {} characters", limits::NAME_CHARS));
        }
        let base = book::id_from(&stem);
        for (number, volume) in (1..).zip(&volumes) {
            let wanted =
                if volumes.len() > 1 { format!("{base}_part_{number}") } else { base.clone() };
            let mut id = wanted.clone();
            for copy in 2.. {
                if !self.readables.contains_key(&id) {
                    break;
                }
                id = format!("{wanted}_{copy}");
            }
            let fields =
                [("name", Node::of_text(&volume.name)), ("text", Node::of_text(volume.text))];
            self.readables.insert(id, Node::of_map(fields));
        }
        self.books.push(file.into());
        Ok(())
    }
}

/// Sorts `book 2` before `book 10`.
fn natural_sort_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    runs.map(|run| (run.len(), run.to_vec())).collect()
}
