//! `hollowpack sheet convert`, which rewrites a sheet file as clean JSON or TOML.
//!
//! It takes a file for its own earlier output if that has exactly its layout, holds only sheets of
//! the input at the same `rev` or an earlier one, and has not been edited since.

use std::path::Path;

use crate::disk;
use crate::output_file::{Existing, OutputFile, Replace, own_unless_edited};
use crate::problem::{InputError, Problem};
use crate::sheet::Sheet;
use crate::sheet_file::SheetFile;
use crate::syntax::{Output, Syntax, json, toml};

/// Returns the file's cleaned sheets as text.
pub fn to_text(input: &Path, output: Output) -> Result<String, Problem> {
    read(input)?.write(output).map_err(|error| error.in_file(input.display()))
}

pub fn to_file(
    input: &Path,
    target: &Path,
    asked: Option<Output>,
    replace: Replace,
) -> Result<(), Problem> {
    if disk::is_same(input, target) {
        let cause = "it is the input, whose comments would be lost: name another file";
        return Err(InputError::without_line(cause).in_file(target.display()));
    }
    let output = output_for(target, asked)?;
    let file = read(input)?;
    let text = file.clone().write(output).map_err(|error| error.in_file(input.display()))?;
    let recognise = |old: &str| {
        let Some(earlier) = parse_own_output(old, output) else { return Existing::Other };
        let is_of_input =
            |old: &Sheet| file.sheets.iter().any(|new| new.id == old.id && new.rev >= old.rev);
        if earlier.sheets.iter().all(is_of_input) {
            own_unless_edited(target, old)
        } else {
            Existing::Other
        }
    };
    OutputFile::named(target, text, replace, recognise)?.recording_checksum().write()
}

pub fn read(input: &Path) -> Result<SheetFile, Problem> {
    SheetFile::read(&input.display().to_string(), &disk::read(input)?)
}

/// Parses `text` only if writing its sheets gives exactly that text, with no comment or other
/// layout.
pub(crate) fn parse_own_output(text: &str, output: Output) -> Option<SheetFile> {
    let tree = match output {
        Output::Json => json::parse(text),
        Output::Toml => toml::parse(text),
    };
    let file = tree.and_then(SheetFile::from_tree).ok()?;
    (file.clone().write(output).ok()? == text).then_some(file)
}

/// Picks the syntax from the target's extension, because that is how the file will be read back.
pub(crate) fn output_for(target: &Path, asked: Option<Output>) -> Result<Output, Problem> {
    let name = target.display().to_string();
    let output = match (Syntax::of_name(&name), asked) {
        (None, Some(asked)) => Ok(asked),
        (Some(Syntax::Json), None | Some(Output::Json)) => Ok(Output::Json),
        (Some(Syntax::Toml), None | Some(Output::Toml)) => Ok(Output::Toml),
        (Some(Syntax::Yaml), _) => {
            Err("YAML is read but not written: end the name in .json or .toml")
        }
        (Some(_), Some(_)) => Err("its ending is not that of the format that was asked for"),
        (None, None) => Err("end the name in .json or .toml"),
    };
    output.map_err(|cause| InputError::without_line(cause).in_file(name))
}
