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
            let literal = if &**table == "error" {
                format!("\"{name}\"")
            } else {
                format!("\"{table}.{name}\"")
            };
            assert!(source.contains(&literal), "nothing uses {table}.{name}");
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

#[test]
fn the_text_interface_looks_walks_and_takes_any_listed_action_by_name() {
    let mut run = scene("k@.K>").carrying(&["hardtack"]).start();
    let mut type_in = |line: &str| crate::text::command(&mut run, line);

    let look = type_in("  LOOK ").unwrap();
    assert!(
        look.starts_with("Where: The Drip Halls, depth 1") && look.contains("Exits: east, west"),
        "{look}"
    );
    assert!(type_in("look door").unwrap().contains("It needs the"));
    assert_eq!(type_in("n").unwrap_err().code, "impassable");
    assert_eq!(type_in("dr hard").unwrap_err().code, "unknown_command");
    assert_eq!(type_in("go dragon").unwrap_err().code, "unseen_thing");
    assert_eq!(type_in(&"x".repeat(1001)).unwrap_err().code, "line_too_long");
    assert_eq!(type_in("drop hard").unwrap(), "You leave the hardtack.");
    assert!(type_in("explore").unwrap().contains("This is the way down."));
    assert!(type_in("descend").unwrap().contains("\n3. "));
    type_in("choose 2").unwrap();
    assert!(type_in("look").unwrap().contains("depth 2"));
}
