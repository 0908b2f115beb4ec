//! Reads the sheets in a folder. A bad file or sheet is reported and skipped, and the rest are
//! still read.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::problem::{InputError, Problem, quoted};
use crate::sheet::Sheet;
use crate::sheet_file::{dungeon_size_errors, split_sheets};
use crate::syntax::{self, Syntax};
use crate::{batch, disk, limits};

pub struct FoundSheet {
    pub file: PathBuf,
    pub sheet: Sheet,
}

pub fn files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> =
        paths.map_err(|error| disk::failure(folder, "read as a folder", &error))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // A broken link is kept, to be reported.
        !name.starts_with('.')
            && Syntax::of_name(&name).is_some()
            && (path.is_file() || !path.exists())
    });
    paths.sort();
    Ok(paths)
}

pub fn sheets(files: &[PathBuf], problems: &mut Vec<Problem>) -> Vec<FoundSheet> {
    let mut found = vec![];
    for file in files {
        for sheet in read(file).unwrap_or_else(|problem| vec![Err(problem)]) {
            match sheet {
                Ok(sheet) => found.push(FoundSheet { file: file.clone(), sheet }),
                Err(problem) => problems.push(problem),
            }
        }
    }
    let errors = duplicate_id_errors(&found)
        .into_iter()
        .zip(dungeon_size_errors(found.iter().map(|found| &found.sheet)));
    let is_valid = |(found, (repeat, too_many)): (FoundSheet, (Option<InputError>, _))| match repeat
        .or(too_many)
    {
        Some(error) => {
            problems.push(error.in_file(found.file.display()));
            None
        }
        None => Some(found),
    };
    found.into_iter().zip(errors).filter_map(is_valid).collect()
}

fn read(file: &Path) -> Result<Vec<Result<Sheet, Problem>>, Problem> {
    let (name, bytes) = (file.display().to_string(), disk::read(file)?);
    // A folder of downloads may hold an earlier run's batch.
    if file.ends_with(super::updates::BATCH) && batch::read(&name, &bytes).is_ok() {
        return Ok(vec![]);
    }
    let (nodes, _) =
        syntax::read(&name, &bytes).and_then(split_sheets).map_err(|error| error.in_file(&name))?;
    // A long list of something else gets one message, and not one for each item.
    if let Some(stray) = nodes.first().filter(|_| nodes.iter().all(|node| node.get("id").is_none()))
    {
        return Sheet::clean(stray.clone()).map(|_| vec![]).map_err(|error| error.in_file(&name));
    }
    let clean =
        |node| Sheet::clean(node).and_then(check_updatable).map_err(|error| error.in_file(&name));
    Ok(nodes.into_iter().map(clean).collect())
}

fn check_updatable(sheet: Sheet) -> Result<Sheet, InputError> {
    let id = quoted(&sheet.id);
    if sheet.id.eq_ignore_ascii_case("batch") {
        return Err(sheet.error(format!("the id {id} is refused, since batch.json has that name")));
    }
    if !is_plain_file_name(&sheet.id) {
        return Err(
            sheet.error(format!("the id {id} is no plain file name: use letters, digits, - and _"))
        );
    }
    if sheet.rev == limits::MAX_INTEGER {
        return Err(sheet.error(format!("the rev of {id} cannot go any higher")));
    }
    Ok(sheet)
}

/// Whether the id is a valid file name on Windows too, since sheets are shared between machines.
fn is_plain_file_name(id: &str) -> bool {
    let stem = id.split('.').next().unwrap_or(id).to_ascii_lowercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    !stem.is_empty()
        && !is_device
        && id.len() <= 200
        && id == id.trim()
        && !id.contains(|letter: char| letter.is_control() || r#"/\<>:"|?*"#.contains(letter))
}

/// Returns, for each sheet, an error if another has its id. Like most disks, it ignores letter
/// case.
fn duplicate_id_errors(found: &[FoundSheet]) -> Vec<Option<InputError>> {
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for (index, one) in found.iter().enumerate() {
        holders.entry(one.sheet.id.to_lowercase()).or_default().push(index);
    }
    let error = |(index, one): (usize, &FoundSheet)| {
        let other =
            &found[*holders[&one.sheet.id.to_lowercase()].iter().find(|&&other| other != index)?];
        let (id, file, line) = (quoted(&one.sheet.id), other.file.display(), other.sheet.node.line);
        Some(one.sheet.error(format!("the id {id} is repeated: see {file}, line {line}")))
    };
    found.iter().enumerate().map(error).collect()
}
