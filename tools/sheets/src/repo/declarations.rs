//! Finds the types that a source file declares. One named in a comment or a string is not declared.

use std::path::Path;

use crate::encoding::LineIndex;
use crate::reference::is_identifier_char;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    TypeScript,
    GdScript,
}

use Language::*;

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()? {
            "rs" => Some(Rust),
            "ts" | "tsx" | "mts" | "cts" => Some(TypeScript),
            "gd" => Some(GdScript),
            _ => None,
        }
    }

    /// Returns the name of each declared type, with its line.
    pub fn declared(self, source: &str) -> Vec<(&str, u32)> {
        let lines = LineIndex::of(source);
        let (mut found, mut before, mut at) = (vec![], "", 0);
        while let Some(first) = source[at..].chars().next() {
            let rest = &source[at..];
            if let Some(length) =
                self.comment(rest).or(first.is_whitespace().then_some(first.len_utf8()))
            {
                at += length;
                continue;
            }
            let word = rest.find(|letter| !is_identifier_char(letter)).unwrap_or(rest.len());
            let token = &rest[..self.literal(rest, before).unwrap_or(word.max(first.len_utf8()))];
            if token.len() == word && self.declares(before, token, &rest[word..]) {
                found.push((token, lines.at(at)));
            }
            before = token;
            at += token.len();
        }
        found
    }

    fn declares(self, keyword: &str, name: &str, after: &str) -> bool {
        match self {
            Rust => matches!(keyword, "struct" | "enum" | "trait"),
            GdScript => keyword == "class_name",
            // "class" is also a word of prose between JSX tags.
            TypeScript => {
                let after = after.trim_start();
                let openings = ["{", "<", "extends", "implements", "//", "/*"];
                keyword == "class"
                    && !matches!(name, "extends" | "implements")
                    && openings.iter().any(|opening| after.starts_with(opening))
                    && !after.starts_with("</")
            }
        }
    }

    /// The length of the comment that `rest` starts with.
    fn comment(self, rest: &str) -> Option<usize> {
        if rest.starts_with(if self == GdScript { "#" } else { "//" }) {
            return Some(rest.find('\n').unwrap_or(rest.len()));
        }
        if self == GdScript || !rest.starts_with("/*") {
            return None;
        }
        let (mut open, mut at) = (1, 2);
        while open > 0 && at < rest.len() {
            (open, at) = match rest.as_bytes()[at..] {
                [b'*', b'/', ..] => (open - 1, at + 2),
                [b'/', b'*', ..] if self == Rust => (open + 1, at + 2),
                _ => (open, at + 1),
            };
        }
        Some(at)
    }

    /// The length of the string, character or regular expression that `rest` starts with.
    fn literal(self, rest: &str, before: &str) -> Option<usize> {
        match (self, rest.as_bytes()) {
            (Rust, [b'r', ..] | [b'b' | b'c', b'r', ..]) => raw_string(rest),
            (Rust, [b'"', ..]) => enclosed(rest, "\"", Span::Lines),
            // Any other apostrophe starts a lifetime.
            (Rust, [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..]) => enclosed(rest, "'", Span::Line),
            (GdScript, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
                enclosed(rest, &rest[..3], Span::Lines)
            }
            (GdScript | TypeScript, [b'"' | b'\'', ..]) => enclosed(rest, &rest[..1], Span::Line),
            (TypeScript, [b'`', ..]) => enclosed(rest, "`", Span::Lines),
            // After a value, a slash divides.
            (TypeScript, [b'/', ..]) if before == "return" || "(,=:[!&|?>;".contains(before) => {
                enclosed(rest, "/", Span::Line)
            }
            _ => None,
        }
    }
}

#[derive(PartialEq)]
enum Span {
    Line,
    Lines,
}

fn enclosed(rest: &str, quote: &str, span: Span) -> Option<usize> {
    let mut at = quote.len();
    loop {
        match rest.as_bytes().get(at..)? {
            [b'\\', ..] => at += 2,
            [b'\n', ..] if span == Span::Line => return None,
            ahead if ahead.starts_with(quote.as_bytes()) => return Some(at + quote.len()),
            _ => at += 1,
        }
    }
}

fn raw_string(rest: &str) -> Option<usize> {
    let (_, marked) = rest.split_once('r')?;
    let quoted = marked.trim_start_matches('#');
    let end = format!("\"{}", &marked[..marked.len() - quoted.len()]);
    let (_, after) = quoted.strip_prefix('"')?.split_once(&end)?;
    Some(rest.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(language: Language, source: &str) -> Vec<&str> {
        language.declared(source).into_iter().map(|(name, _)| name).collect()
    }

    #[test]
    fn rust_declares_structs_enums_and_traits_outside_comments_and_strings() {
        let source = r####"
            // struct Line
            /* struct Block /* nested */ struct Nested */
            pub(crate) struct Rat<'a>(&'a str);
            const Q: [char; 3] = ['"', '\'', 'é']; enum Mood { Calm }
            const S: &str = "a \" struct Quoted
                struct Continued";
            const R: &str = r#" " struct Raw \"#;
            pub unsafe trait /* why */ Bites {}
            type Alias = Rat; impl Other for Rat {} fn construct(x: u8) {}
        "####;
        assert_eq!(names(Rust, source), ["Rat", "Mood", "Bites"]);
    }

    #[test]
    fn typescript_declares_classes_whatever_quotes_come_before() {
        let source = r#"
            // class Line {}
            const tick = /[`"]/, half = 1 / 2; export default class Lamp extends Thing {}
            const page = `
                class Template {}`;
            const note = <p class="a">It's a class Act</p>;
            abstract class Box<T> {} interface Shape {}
            const made = class extends Lamp {}, text = 'class Quoted {';
        "#;
        assert_eq!(names(TypeScript, source), ["Lamp", "Box"]);
    }

    #[test]
    fn a_gd_script_declares_its_class_name() {
        let source = "# class_name Old\n\"\"\"\nclass_name Doc\n\"\"\"\n@tool class_name Door extends Node\nclass Inner:";
        assert_eq!(GdScript.declared(source), [("Door", 5)]);
    }
}
