//! Splits typed lines into words, and compares those words with names.

use crate::grid::Dir;
use crate::lookalike::fold;

/// The most characters that a typed line may have.
pub const LONGEST_LINE: usize = 1_000;

pub const DIRECTIONS: [(&str, Dir); 4] =
    [("north", Dir::North), ("east", Dir::East), ("south", Dir::South), ("west", Dir::West)];

/// Returns the first word in lower case, and the rest of the line as it was typed.
pub fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

/// Splits at the last `joint`, such as the "from" in "pie from chest".
pub fn split_at_word<'a>(typed: &'a str, joint: &str) -> (&'a str, Option<&'a str>) {
    typed
        .rsplit_once(&format!(" {joint} "))
        .map_or((typed, None), |(first, second)| (first, Some(second)))
}

/// Reads a direction, in full or by its first letter.
pub fn parse_direction(word: &str) -> Option<Dir> {
    DIRECTIONS.into_iter().find(|(name, _)| word == *name || word == &name[..1]).map(|(_, dir)| dir)
}

/// Returns the words of a name in a form that can be compared, leaving out "the".
pub fn comparable_words(text: &str) -> Vec<String> {
    let text = fold(text).replace('\'', "");
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty() && *word != "the")
        .map(str::to_owned)
        .collect()
}

/// Returns whether each typed word starts a word of `name`, in order.
pub fn matches_name(typed: &str, name: &str) -> bool {
    let (typed, mut name) = (comparable_words(typed), comparable_words(name).into_iter());
    !typed.is_empty() && typed.iter().all(|typed| name.any(|word| word.starts_with(typed)))
}

/// Makes typed text safe to print, since a terminal would obey a control character in it. A tab or
/// a line break becomes a space.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}
