//! Reads one text file as a book, and splits it into volumes that each fit in a readable.

use super::title;
use crate::problem::InputError;
use crate::{encoding, limits};

const ID_CHARS: usize = 48;

pub struct Book {
    title: String,
    text: String,
}

/// A part of a book that is short enough to be one readable.
pub struct Volume<'a> {
    pub name: String,
    pub shortened: bool,
    pub text: &'a str,
}

impl Book {
    /// If the text has no title of its own, the file's name (`stem`) is used.
    pub fn read(stem: &str, bytes: &[u8]) -> Result<Self, InputError> {
        // Old text files break pages with a form feed, and end with Ctrl-Z.
        let contents =
            encoding::decode(bytes)?.trim_end_matches('\x1a').replace(['\x0b', '\x0c'], "\n");
        if let Some(at) =
            contents.find(|letter: char| letter.is_control() && !"\n\t".contains(letter))
        {
            let cause = "this line has a control character: save the file as plain text";
            return Err(InputError::at(encoding::line_at(&contents, at), cause));
        }
        let (title, text) = match title::find_title(&contents) {
            Some((title, text)) => (title.into(), text),
            None if stem.contains(' ') => (stem.into(), &*contents),
            None => (stem.replace(['_', '-'], " "), &*contents),
        };
        if text.trim().is_empty() {
            return Err(InputError::at(1, "there is no text to read"));
        }
        Ok(Self {
            title: tidy_title(&title),
            text: text.trim_start_matches('\n').trim_end().into(),
        })
    }

    pub fn volumes(&self) -> Vec<Volume<'_>> {
        let mut texts = vec![];
        let mut rest = &*self.text;
        while let Some((most, _)) = rest.char_indices().nth(limits::TEXT_CHARS) {
            // The cut falls at the end of a paragraph, a line or a word, if there is one in the
            // second half.
            let late = |gap| rest[..most].rfind(gap).filter(|&at| at > most / 2);
            let (text, after) =
                rest.split_at(["\n\n", "\n", " "].into_iter().find_map(late).unwrap_or(most));
            texts.push(text.trim_end());
            rest = after.trim_start();
        }
        texts.push(rest);

        let count = texts.len();
        let volume = |(number, text)| {
            let suffix = if count > 1 { format!(" ({number} of {count})") } else { String::new() };
            let (title, shortened) = truncate(&self.title, limits::NAME_CHARS - suffix.len());
            Volume { name: title + &suffix, shortened, text }
        };
        (1..).zip(texts).map(volume).collect()
    }
}

pub fn tidy_title(title: &str) -> String {
    let words: Vec<_> = title.split_whitespace().collect();
    let title = if words.is_empty() { "Untitled".into() } else { words.join(" ") };
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Shortens the title to `most` characters, and says whether it had to.
pub fn truncate(title: &str, most: usize) -> (String, bool) {
    if title.chars().count() <= most {
        return (title.into(), false);
    }
    (title.chars().take(most - 1).chain(['…']).collect(), true)
}

pub fn id_from(stem: &str) -> String {
    let ascii = deunicode::deunicode(stem).to_lowercase().replace('\'', "");
    let words =
        ascii.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut id = words.collect::<Vec<_>>().join("_");
    id.truncate(ID_CHARS);
    if id.is_empty() { "book".into() } else { id.trim_end_matches('_').into() }
}
