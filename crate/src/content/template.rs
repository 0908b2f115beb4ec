//! Fills in the `{slots}` of a sentence.

use std::fmt::{Display, Write as _};

const ROOM_FOR_VALUES: usize = 24;

/// Returns `text` with each slot replaced by `value(slot)`. A slot without a value stays as
/// written, and a value is never searched for slots of its own.
pub fn fill<'t, V: Display>(text: &'t str, mut value: impl FnMut(&'t str) -> Option<V>) -> String {
    let mut filled = String::with_capacity(text.len() + ROOM_FOR_VALUES);
    let mut rest = text;
    while let Some((before, slot, after)) = split_at_slot(rest) {
        filled.push_str(before);
        // Writing to a `String` cannot fail.
        let _ = match value(slot) {
            Some(value) => write!(filled, "{value}"),
            None => write!(filled, "{{{slot}}}"),
        };
        rest = after;
    }
    filled + rest
}

/// On text as short as a sentence, a loop over the bytes is quicker than `split_once`.
fn split_at_slot(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.bytes().position(|byte| byte == b'{')?;
    let close = open + text.as_bytes()[open..].iter().position(|&byte| byte == b'}')?;
    Some((&text[..open], &text[open + 1..close], &text[close + 1..]))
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
        let filled = fill("{a} and {b} and {", |slot| (slot == "a").then_some("{a}"));
        assert_eq!(filled, "{a} and {b} and {");
    }
}
