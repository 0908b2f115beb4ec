//! Finds the title that a book's text gives for itself.

/// A `Title:` line further down than this is part of the story. Project Gutenberg's comes after a
/// paragraph of licence.
const HEADER_LINES: usize = 30;

/// Returns the title and the book's text. A title that opens the book is taken out of the text.
pub fn find_title(contents: &str) -> Option<(&str, &str)> {
    let (first, rest) = split_line(contents.trim_start());
    if let Some(title) = heading(first).or_else(|| field(first)) {
        return Some((title, rest));
    }
    let (second, below) = split_line(rest);
    if is_underline(second) && first.contains(char::is_alphanumeric) {
        return Some((first, below));
    }
    contents.lines().take(HEADER_LINES).find_map(field).map(|title| (title, contents))
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// Reads `# On Gates` or `# On Gates #`, with any kind of space.
fn heading(line: &str) -> Option<&str> {
    let title = line.strip_prefix('#')?.strip_prefix(char::is_whitespace)?.trim_end();
    let title = title.trim_end_matches('#').strip_suffix(char::is_whitespace).unwrap_or(title);
    Some(title.trim()).filter(|title| !title.is_empty())
}

/// Reads `Title: On Gates`, or `title: "On Gates"` as in Markdown's front matter.
fn field(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    let value = value.trim();
    let unquoted = |quote: char| {
        value.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote))
    };
    let title = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(value);
    (key.trim().eq_ignore_ascii_case("title") && !title.trim().is_empty()).then_some(title)
}

/// Whether the line is `===`, Markdown's other way to mark a top heading.
fn is_underline(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.bytes().all(|sign| sign == b'=')
}
