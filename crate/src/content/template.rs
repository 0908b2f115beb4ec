//! Fills in the `{slots}` of a sentence.

const ROOM_FOR_VALUES: usize = 24;

/// Returns `text` with each slot replaced by `value(slot)`. A slot without a value stays as
/// written, and a value is never searched for slots of its own.
pub fn fill(text: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(text.len() + ROOM_FOR_VALUES);
    let mut rest = text;
    while let Some((before, after)) = split_at_ascii(rest, b'{')
        && let Some((slot, after)) = split_at_ascii(after, b'}')
    {
        filled.push_str(before);
        filled.push_str(&value(slot).unwrap_or_else(|| format!("{{{slot}}}")));
        rest = after;
    }
    filled + rest
}

/// Works like `split_once` for one ASCII character, but is faster on short texts because it sets up
/// no searcher.
pub fn split_at_ascii(text: &str, mark: u8) -> Option<(&str, &str)> {
    let place = text.bytes().position(|byte| byte == mark)?;
    Some((&text[..place], &text[place + 1..]))
}

/// The names of the slots in `text`.
pub fn slots(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_looks_like_a_slot_stays_text() {
        let filled = fill("{a} and {b} and {", |slot| (slot == "a").then(|| "{a}".into()));
        assert_eq!(filled, "{a} and {b} and {");
    }
}
