//! Normalises text so that strings which look the same are equal. Seeds, names, commands and
//! searches all use it.

/// Gives one spelling to all strings that differ only in case, composition, spacing, invisible
/// marks, or the punctuation that a phone's keyboard swaps in. Folding the result again changes
/// nothing.
pub fn fold(text: &str) -> String {
    // Normalising would turn a lone acute accent into a space with an accent on it.
    let visible = text.replace(is_invisible, "").replace('´', "'");
    // Changing case both ways makes "ß" and "SS" one, and can take an accent off its letter.
    let cased = nfkc(&nfkc(&visible).to_lowercase().to_uppercase().to_lowercase());
    let mut plain = String::with_capacity(cased.len());
    let words = cased.split_whitespace().map(|word| word.trim_matches(['\u{200c}', '\u{200d}']));
    for word in words.filter(|word| !word.is_empty()) {
        if !plain.is_empty() {
            plain.push(' ');
        }
        for letter in word.chars() {
            match letter {
                '‘' | '’' | 'ʼ' | '′' | '`' => plain.push('\''),
                '“' | '”' | '„' => plain.push('"'),
                '‐' | '‒' | '–' | '−' => plain.push('-'),
                // An iPhone types this for two hyphens.
                '—' => plain.push_str("--"),
                _ => plain.push(letter),
            }
        }
    }
    plain
}

/// Matches soft hyphens, zero-width spaces, direction marks and variation selectors. The two
/// joiners are left out, since within a word they change how emoji and some scripts look.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// The browser has Unicode's tables already, so the wasm does not carry them.
#[cfg(target_arch = "wasm32")]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::fold;

    #[test]
    fn text_that_looks_the_same_folds_to_the_same() {
        for (typed, plain) in [
            ("Cafe\u{301}", "café"),
            ("moth’s", "moth's"),
            ("“deep”\u{a0} moss…", "\"deep\" moss..."),
            ("\u{200e}ｍｏｔｈ\u{200b} ", "moth"),
            ("moth´s `x`\u{200d}", "moth's 'x'"),
            ("a—b–c", "a--b-c"),
            ("Straße", "strasse"),
        ] {
            assert_eq!(fold(typed), plain);
        }
        assert_ne!(fold("cafe"), fold("café"));
    }

    #[test]
    fn folding_twice_changes_nothing() {
        for letter in '\0'..='\u{1ffff}' {
            let once = fold(&format!("a{letter}b"));
            assert_eq!(fold(&once), once, "{letter:?}");
        }
    }
}
