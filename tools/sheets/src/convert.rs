//! `hollowpack sheet convert`.

use std::path::Path;

use crate::disk;
use crate::problem::{Fault, Problem};
use crate::sheet_file::SheetFile;
use crate::syntax::{Output, Syntax};

/// The file's sheets, cleaned, as text.
pub fn to_text(input: &Path, output: Output) -> Result<String, Problem> {
    let name = input.display().to_string();
    SheetFile::read(&name, &disk::read(input)?)?.write(output).map_err(|fault| fault.in_file(name))
}

pub fn to_file(input: &Path, target: &Path, asked: Option<Output>) -> Result<(), Problem> {
    if disk::is_same(input, target) {
        let cause = "it is the input, whose comments would be lost: name another file";
        return Err(Fault::whole(cause).in_file(target.display()));
    }
    disk::write(target, &to_text(input, output_for(target, asked)?)?)
}

/// A file is read by its ending, so it must be written by it too.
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
    output.map_err(|cause| Fault::whole(cause).in_file(name))
}
