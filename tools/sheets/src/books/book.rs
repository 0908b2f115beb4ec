//! One text file: its title, its id, and the volumes that it needs.

use super::title;
use crate::problem::Fault;
use crate::{encoding, limits};

const ID_CHARS: usize = 48;

pub struct Book {
    title: String,
    text: String,
}

pub struct Volume<'a> {
    pub name: String,
    pub shortened: bool,
    pub text: &'a str,
}

impl Book {
    /// The file's name is the title of a book that states none.
    pub fn read(stem: &str, bytes: &[u8]) -> Result<Self, Fault> {
        // Old text files break pages with a form feed, and end with Ctrl-Z.
        let whole =
            encoding::decode(bytes)?.trim_end_matches('\x1a').replace(['\x0b', '\x0c'], "\n");
        if let Some(at) = whole.find(|letter: char| letter.is_control() && !"\n\t".contains(letter))
        {
            let cause = "this line has a control character: save the file as plain text";
            return Err(Fault::at(encoding::line_at(&whole, at), cause));
        }
        let (title, text) = match title::stated(&whole) {
            Some((title, text)) => (title.into(), text),
            None if stem.contains(' ') => (stem.into(), &*whole),
            None => (stem.replace(['_', '-'], " "), &*whole),
        };
        if text.trim().is_empty() {
            return Err(Fault::at(1, "there is no text to read"));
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
            // At a paragraph, a line or a word, if one ends in the second half.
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
            let (title, shortened) = cut(&self.title, limits::NAME_CHARS - suffix.len());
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

/// The title within `most` characters, and whether any were lost.
pub fn cut(title: &str, most: usize) -> (String, bool) {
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
