//! content/words.toml and the code agree.

use std::fs;
use std::path::Path;

use super::*;

fn source_under(folder: &Path) -> String {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .filter(|path| !path.ends_with("tests") && !path.ends_with("tests.rs"))
        .map(
            |path| {
                if path.is_dir() { source_under(&path) } else { fs::read_to_string(path).unwrap() }
            },
        )
        .collect()
}

#[test]
fn every_sentence_is_used_and_every_one_asked_for_exists() {
    let folders = ["src", "../tools/full-view/src"];
    let source = folders
        .map(|folder| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat();
    let content = Content::builtin();
    let keys: Vec<_> = content.words.keys().map(|key| key.split_once('.').unwrap()).collect();
    for &(table, name) in &keys {
        let is_named_alone = ["error", "sheet", "piece"].contains(&table);
        let stem = name.strip_suffix("_text").or(name.strip_suffix("_flipped"));
        let short = stem.filter(|_| table == "piece").unwrap_or(name);
        let is_used = source.contains(&format!("\"{table}.{name}\""))
            || is_named_alone && source.contains(&format!("\"{short}\""));
        assert!(is_used, "nothing uses {table}.{name}");
    }
    for table in std::collections::BTreeSet::from_iter(keys.iter().map(|(table, _)| table)) {
        for rest in source.split(&format!("\"{table}.")).skip(1) {
            let key = format!("{table}.{}", rest.split('"').next().unwrap());
            assert!(key.contains('{') || content.words.get(&key).is_some(), "{key} is missing");
        }
    }
}

/// Whether `text` has the like of "1 turns", "1 more gems" or "2 tile".
pub fn miscounts(text: &str) -> bool {
    const NOUNS: [&str; 16] = [
        "turn",
        "tile",
        "step",
        "portion",
        "use",
        "gem",
        "cave",
        "fight",
        "kill",
        "bite",
        "slot",
        "stack",
        "curse",
        "boon",
        "companion",
        "Artifact",
    ];
    let words: Vec<_> = text.split(' ').filter(|word| !["more", "fewer"].contains(word)).collect();
    words.windows(2).any(|pair| {
        let noun = pair[1].trim_end_matches(|letter: char| !letter.is_alphabetic());
        match pair[0].parse::<u32>() {
            Ok(1) => noun.strip_suffix('s').is_some_and(|stem| NOUNS.contains(&stem)),
            Ok(_) => NOUNS.contains(&noun),
            Err(_) => false,
        }
    })
}

#[test]
fn a_count_that_disagrees_with_its_noun_is_found() {
    let texts = ["for 1 turns.", "1 more gems", "2 tile", "1 turn, 11 turns and 2 more gems"];
    assert_eq!(texts.map(miscounts), [true, true, true, false]);
}
