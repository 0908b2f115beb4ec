//! The checks on a batch, before the designer applies it.

use hollowpack_sheets::batch;

use crate::scratch::assert_says;

const ENTRY: &str = r#"{"id": "a", "base_rev": "3",
  "update": {"manifest": [{"have": "yes"}], "draftNote": "", "rev": 4}}"#;

#[test]
fn a_batch_is_cleaned_as_a_sheet_is() {
    let updates = batch::read("batch.json", format!("\u{feff}[{ENTRY},]").as_bytes()).unwrap();
    assert_eq!(
        (updates[0].base_rev, updates[0].manifest[0].get("have").unwrap().flag()),
        (3, Some(true))
    );
}

#[test]
fn a_batch_that_could_do_harm_is_refused_whole() {
    let changed = |old, new| format!("[{}]", ENTRY.replace(old, new));
    for (text, expected) in [
        (ENTRY.into(), "line 1: a batch must be a list"),
        (format!("[{ENTRY},\n{ENTRY}]"), "line 3: the id \"a\" is repeated"),
        (changed("4}", "2}"), "line 2: \"rev\" must be 4, one more than base_rev"),
        (changed("4}", "4, \"rows\": []}"), "line 2: an update may not change \"rows\""),
        (changed("[{\"have\": \"yes\"}]", "null"), "line 2: an update needs \"manifest\""),
        (changed("base_rev", "rev"), "line 1: an entry of a batch needs \"base_rev\""),
    ] {
        assert_says(batch::read("batch.json", text.as_bytes()).unwrap_err(), expected);
    }
}
