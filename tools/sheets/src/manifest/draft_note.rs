//! Maintains the dated summary that the tool keeps in a sheet's `draftNote`.

use std::ops::Range;

/// `#` stands for a number.
const SUMMARY_PATTERN: &str = "Manifest checked #-#-#: # of # needs met.";

/// Only the tool's own sentence is replaced, even if the author has written on its line.
pub fn with_summary(note: &str, today: &str, met: usize, needs: usize) -> String {
    let sentence = format!("Manifest checked {today}: {met} of {needs} needs met.");
    let Some(old) = find(note) else {
        let gap = if note.is_empty() || note.ends_with('\n') { "" } else { "\n" };
        return format!("{note}{gap}{sentence}");
    };
    let mut rest = note[old.end..].to_owned();
    // Two notes that were pasted together have two summaries, so any later ones are removed.
    while let Some(again) = find(&rest) {
        let alone = rest[..again.start].ends_with('\n')
            && rest[again.end..].lines().next().unwrap_or("").is_empty();
        rest.replace_range(again.start - usize::from(alone)..again.end, "");
    }
    format!("{}{sentence}{rest}", &note[..old.start])
}

pub fn has_summary(note: &str) -> bool {
    find(note).is_some()
}

fn find(note: &str) -> Option<Range<usize>> {
    let mut words = SUMMARY_PATTERN.split('#');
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
    use super::with_summary;

    #[test]
    fn the_line_is_added_once_and_the_authors_words_stay_where_they_are() {
        let (old, new) = (
            with_summary("", "2025-01-01", 10, 12),
            "Manifest checked 2026-02-03: 1 of 2 needs met.",
        );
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
                with_summary(&before.replace('@', &old), "2026-02-03", 1, 2),
                after.replace('@', new)
            );
        }
    }
}
