//! Converts JSON, TOML and YAML to and from one kind of tree.

pub mod json;
pub mod toml;
#[cfg(not(target_arch = "wasm32"))]
mod yaml;

use std::fmt::Display;
use std::str::FromStr;

use crate::problem::{InputError, quoted};
use crate::tree::Node;
use crate::{encoding, limits};

/// What to tell someone who has brought another kind of file.
pub(crate) const ACCEPTED_FORMATS: &str = if cfg!(target_arch = "wasm32") {
    "The designer reads Hollowpack's own sheets and batches, as JSON or TOML, and Sokoban levels and rows of tiles"
} else {
    "Only Hollowpack's own sheets are read, as JSON, TOML or YAML, and Sokoban levels and rows of tiles"
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Json,
    Toml,
    Yaml,
}

/// The syntaxes that are written as well as read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    Json,
    Toml,
}

impl Syntax {
    /// Notepad and phones add `.txt` to the name that they are given.
    pub fn of_name(file: &str) -> Option<Self> {
        let file = file.to_ascii_lowercase();
        match file.strip_suffix(".txt").unwrap_or(&file).rsplit_once('.')?.1 {
            "json" | "jsonc" | "json5" => Some(Self::Json),
            "toml" => Some(Self::Toml),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }

    /// Guesses the syntax from the first line that is not a comment, for a file whose name does not
    /// say.
    fn of_text(text: &str) -> Self {
        let mut lines = text.lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or("");
        let heading = first.trim_start_matches('[').starts_with(char::is_alphabetic);
        match first.chars().find(|sign| "{[/=:-".contains(*sign)) {
            Some('[') if heading => Self::Toml,
            Some('=') => Self::Toml,
            Some(':' | '-') => Self::Yaml,
            _ => Self::Json,
        }
    }
}

impl FromStr for Output {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match &*name.to_ascii_lowercase() {
            "json" => Ok(Self::Json),
            "toml" => Ok(Self::Toml),
            _ => Err("the format must be json or toml"),
        }
    }
}

pub fn read(file: &str, bytes: &[u8]) -> Result<Node, InputError> {
    read_text(file, &text_of(bytes)?)
}

pub(crate) fn text_of(bytes: &[u8]) -> Result<String, InputError> {
    limits::check_size(bytes.len())?;
    Ok(without_fence(encoding::decode(bytes)?))
}

pub(crate) fn read_text(file: &str, text: &str) -> Result<Node, InputError> {
    if text.trim().is_empty() {
        return Err(InputError::at(1, "the file is empty"));
    }
    if is_markup(text) {
        let kind = if text.contains("<map ") { "a Tiled map" } else { "XML or HTML" };
        return Err(InputError::without_line(format!("this is {kind}")).with_hint(ACCEPTED_FORMATS));
    }
    match Syntax::of_name(file) {
        Some(syntax) => parse(syntax, text),
        // The syntax is a guess, so the file may be of another kind altogether.
        None => {
            parse(Syntax::of_text(text), text).map_err(|error| error.with_hint(ACCEPTED_FORMATS))
        }
    }
}

/// Text that is copied from a chat may come in a Markdown code block. Its lines keep their numbers.
fn without_fence(text: String) -> String {
    let inside = || {
        let (before, fenced) = text.split_once("```")?;
        let (_language, code) = fenced.trim_end().strip_suffix("```")?.split_once('\n')?;
        before.trim().is_empty().then(|| format!("{before}\n{code}"))
    };
    inside().unwrap_or(text)
}

/// Of the three syntaxes only YAML can start with `<`, in its merge key `<<`.
fn is_markup(text: &str) -> bool {
    text.trim_start().strip_prefix('<').is_some_and(|rest| !rest.starts_with('<'))
}

fn parse(syntax: Syntax, text: &str) -> Result<Node, InputError> {
    match syntax {
        Syntax::Json => json::parse(text),
        Syntax::Toml => toml::parse(text),
        #[cfg(not(target_arch = "wasm32"))]
        Syntax::Yaml => yaml::parse(text),
        #[cfg(target_arch = "wasm32")]
        Syntax::Yaml => Err(InputError::without_line(
            "turn YAML into JSON with `hollowpack sheet convert` first",
        )),
    }
}

/// Words a parser's error. It quotes the text at fault, and points out look-alike spaces and
/// quotes.
fn syntax_error(syntax: &str, cause: impl Display, text: &str, at: usize) -> InputError {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let line = after.lines().next().unwrap_or("");
    let place =
        if line.trim().is_empty() { String::new() } else { format!(", at {}", quoted(line)) };
    let near = || before.chars().rev().take(40).chain(line.chars().take(2));
    let hint = if near().any(|letter| letter == '\u{a0}') {
        ". There is a no-break space here or just before: retype it"
    } else if line.starts_with(['“', '”', '‘', '’']) {
        ". Use straight quotes"
    } else {
        ""
    };
    InputError::at(encoding::line_at(text, at), format!("not valid {syntax}: {cause}{place}{hint}"))
}

/// Refuses to write what `read` would refuse for its size.
pub fn write(root: &Node, output: Output) -> Result<String, InputError> {
    let text = match output {
        Output::Json => Some(json::pretty(root))
            .filter(|text| text.len() <= limits::FILE_BYTES)
            .unwrap_or_else(|| json::compact(root)),
        Output::Toml => toml::write(root.map().ok_or_else(|| root.wrong_type("TOML", "a table"))?),
    };
    if text.len() > limits::FILE_BYTES {
        return Err(InputError::without_line(
            "the result would be larger than 4 MB, the most that a file may be",
        ));
    }
    Ok(text)
}
