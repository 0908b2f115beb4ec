//! The tool's one line in a `draftNote`.

use std::ops::Range;

/// `#` stands for a number.
const FORM: &str = "Manifest checked #-#-#: # of # needs met.";

/// Only the tool's own sentence is replaced, even if the author has written on its line.
pub fn dated(note: &str, today: &str, met: usize, needs: usize) -> String {
    let sentence = format!("Manifest checked {today}: {met} of {needs} needs met.");
    let Some(old) = find(note) else {
        let gap = if note.is_empty() || note.ends_with('\n') { "" } else { "\n" };
        return format!("{note}{gap}{sentence}");
    };
    let mut rest = note[old.end..].to_owned();
    // Two notes pasted together have two.
    while let Some(again) = find(&rest) {
        let alone = rest[..again.start].ends_with('\n')
            && rest[again.end..].lines().next().unwrap_or("").is_empty();
        rest.replace_range(again.start - usize::from(alone)..again.end, "");
    }
    format!("{}{sentence}{rest}", &note[..old.start])
}

pub fn is_dated(note: &str) -> bool {
    find(note).is_some()
}

fn find(note: &str) -> Option<Range<usize>> {
    let mut words = FORM.split('#');
    note.match_indices(words.next()?).find_map(|(start, opening)| {
        let rest = words.clone().try_fold(&note[start + opening.len()..], |rest, word| {
            let digit = |letter: char| letter.is_ascii_digit();
            rest.strip_prefix(digit)?.trim_start_matches(digit).strip_prefix(word)
        })?;
        Some(start..note.len() - rest.len())
    })
}

#[cfg(test)]
mod tests {
    use super::dated;

    #[test]
    fn the_line_is_added_once_and_the_authors_words_stay_where_they_are() {
        let (old, new) =
            (dated("", "2025-01-01", 10, 12), "Manifest checked 2026-02-03: 1 of 2 needs met.");
        for (before, after) in [
            ("", "@"),
            ("Damp.", "Damp.\n@"),
            ("Damp.\n", "Damp.\n@"),
            ("Damp.\n@\nDark.", "Damp.\n@\nDark."),
            ("So: @ At last!", "So: @ At last!"),
            ("@\nDamp.\n@\nDark.", "@\nDamp.\nDark."),
            ("Manifest checked 2024-05-06: by me.", "Manifest checked 2024-05-06: by me.\n@"),
        ] {
            assert_eq!(
                dated(&before.replace('@', &old), "2026-02-03", 1, 2),
                after.replace('@', new)
            );
        }
    }
}
