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
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let content = Content::builtin();
    for (table, sentences) in &content.words {
        for name in sentences.keys() {
            let literal = if ["error", "sheet", "piece"].contains(&&**table) {
                format!(
                    "\"{}\"",
                    name.strip_suffix("_text").filter(|_| &**table == "piece").unwrap_or(name)
                )
            } else {
                format!("\"{table}.{name}\"")
            };
            let is_used =
                source.contains(&literal) || source.contains(&format!("\"{table}.{name}\""));
            assert!(is_used, "nothing uses {table}.{name}");
        }
        for rest in source.split(&format!("\"{table}.")).skip(1) {
            let name = rest.split('"').next().unwrap();
            assert!(
                name.contains('{') || sentences.contains_key(name),
                "{table}.{name} is missing"
            );
        }
    }
}
