//! Parses a manifest row's `ref`, which names something that the sheet needs the repo to have.

use crate::problem::quoted;

/// One of the forms of ref in docs/manifest.md.
#[derive(Clone, Debug, PartialEq)]
pub enum Ref {
    Listed {
        kind: String,
        id: String,
    },
    Model(String),
    Class(String),
    /// `path` is relative, with `/` between its parts and no `..` among them.
    In {
        path: String,
        text: String,
    },
    /// The id of a work-list item, in upper case.
    WorkItem(String),
}

/// The result of checking a ref. Each variant holds a phrase that says why.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Holds(String),
    Missing(String),
    Invalid(String),
}

impl Answer {
    pub fn why(&self) -> &str {
        let (Self::Holds(why) | Self::Missing(why) | Self::Invalid(why)) = self;
        why
    }
}

impl Ref {
    /// Parses a ref, or returns a phrase that says why it is invalid.
    pub fn parse(written: &str) -> Result<Self, String> {
        let Some((kind, rest)) = written.split_once(':') else {
            return work_item(written.trim())
                .map(Self::WorkItem)
                .ok_or_else(|| "it is neither KIND:ID nor a work-list id such as S465".into());
        };
        let kind = kind.replace(char::is_whitespace, "").to_lowercase();
        let name = rest.trim();
        match &*kind {
            "" => Err("there is no kind before the colon".into()),
            _ if name.is_empty() => Err("there is nothing after the colon".into()),
            "in" => text_in_file(rest),
            _ if name.contains([':', ',', ';']) => {
                Err("it names more than one thing: give several refs as a list".into())
            }
            "model" if name.contains(['/', '\\']) => {
                Err("a model is named by its stem alone, with no folder".into())
            }
            "model" => Ok(Self::Model(name.into())),
            "class" if name.chars().all(is_identifier_char) => Ok(Self::Class(name.into())),
            "class" => Err(format!("{} cannot be the name of a class", quoted(name))),
            _ => Ok(Self::Listed { kind, id: name.into() }),
        }
    }
}

pub(crate) fn is_identifier_char(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Reads a work-list id: letters and then digits, as in `S465`, `UI-12` or `S465b`.
pub(crate) fn work_item(word: &str) -> Option<String> {
    let number = word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let digits = number.strip_prefix('-').unwrap_or(number);
    let is_valid = number.len() < word.len()
        && digits.starts_with(|letter: char| letter.is_ascii_digit())
        && digits.ends_with(|letter: char| letter.is_ascii_alphanumeric())
        && digits.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter));
    is_valid.then(|| word.to_ascii_uppercase())
}

fn text_in_file(rest: &str) -> Result<Ref, String> {
    let (path, text) = rest.split_once('#').ok_or("it needs the form in:PATH#TEXT")?;
    if text.trim().is_empty() {
        return Err("there is no text after the #".into());
    }
    let path = path.trim();
    let outside = || format!("{} is not a path inside the repo", quoted(path));
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside());
    }
    let mut parts = vec![];
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() {
        return Err("there is no file before the #".into());
    }
    Ok(Ref::In { path: parts.join("/"), text: text.replace("\r\n", "\n") })
}
