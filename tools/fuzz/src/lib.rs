//! What the targets share. A target finds a fault by panicking.

use hollowpack::game::{Query, Run, Spoilers};
use hollowpack::save::{load_run, save_run};
use serde_json::{Value, json};

pub fn stored_runs() -> impl Iterator<Item = String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saves");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let texts = paths.into_iter().filter_map(|path| std::fs::read_to_string(path).ok());
    texts.filter(|text| text.starts_with("hollowpack-run "))
}

/// Takes an action for each byte, and reads all that the page would.
pub fn play(run: &mut Run, choices: &[u8]) {
    for &choice in choices {
        let actions = run.snapshot().actions;
        let Some(choice) = actions.get(usize::from(choice) % actions.len().max(1)) else { break };
        let action = choice.action.clone();
        run.read(&Query::Preview { action: action.clone() })
            .expect("a listed action has a preview");
        run.step(&action).expect("a listed action is accepted");
    }
    let facts = Query::Facts { spoilers: Spoilers::Hint, search: None };
    for query in [Query::Journal, Query::Briefing, Query::Recipes, Query::House, facts] {
        _ = run.read(&query);
    }
}

pub fn assert_reopens(run: &Run) {
    load_run(&save_run(run)).expect("a run that was played can be loaded");
}

/// Each five bytes change one value somewhere in `whole`. Changing the text itself would seldom
/// get past the JSON parser.
pub fn mutate(whole: &mut Value, edits: &[u8]) {
    for &[a, b, how, c, d] in edits.as_chunks().0.iter().take(8) {
        let [place, other] = [[a, b], [c, d]].map(|bytes| usize::from(u16::from_le_bytes(bytes)));
        let donor = nth(whole, other).clone();
        let value = nth(whole, place);
        match (how % 8, &mut *value) {
            (0, _) => *value = donor,
            (1, _) => *value = Value::Null,
            (2, Value::Array(items)) if !items.is_empty() => _ = items.remove(other % items.len()),
            (3, Value::Array(items)) if !items.is_empty() => {
                items.push(items[other % items.len()].clone())
            }
            (4, _) => *value = json!([0, -1, 255, 256, 9999, 65535, i32::MAX, i32::MIN][other % 8]),
            (_, Value::Bool(truth)) => *truth = !*truth,
            (5, Value::Number(number)) => {
                *value = json!(number.as_i64().unwrap_or(0) + i64::from(c as i8) / 16)
            }
            _ => *value = json!(c % 32),
        }
    }
}

fn nth(whole: &mut Value, place: usize) -> &mut Value {
    fn gather(value: &Value, path: String, all: &mut Vec<String>) {
        match value {
            // A grid's thousands of numbers would crowd out everything else.
            Value::Array(items) => (0..)
                .zip(items)
                .take(24)
                .for_each(|(index, item)| gather(item, format!("{path}/{index}"), all)),
            Value::Object(fields) => {
                fields.iter().for_each(|(name, field)| gather(field, format!("{path}/{name}"), all))
            }
            _ => {}
        }
        all.push(path);
    }
    let mut paths = vec![];
    gather(whole, String::new(), &mut paths);
    whole.pointer_mut(&paths[place % paths.len()]).expect("no key has a slash")
}
