//! The manifest tool, on a folder of sheets.

use hollowpack_sheets::batch;
use hollowpack_sheets::manifest::{self, Request};
use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_says, lines};

fn row(need: &str, have: bool, reference: impl Into<Value>) -> Value {
    json!({"need": need, "have": have, "ref": reference.into()})
}

fn sheet(id: &str, rows: &[Value]) -> String {
    json!({"id": id, "rev": 3, "draftNote": "Damp.", "manifest": rows}).to_string()
}

fn outdated(id: &str) -> String {
    sheet(id, &[row("a rat", false, "monster:cave_rat")])
}

#[test]
fn an_outdated_sheet_yields_three_keys_and_a_batch_and_a_current_one_nothing() {
    let scratch = Scratch::with_repo();
    let mut rows = [
        json!({"need": "a rat", "have": false, "ref": " Monster :cave_rat", "by": {"who": null}}),
        row("both", true, ["sprite:bat", "monster:owl"]),
        row("a ghost", true, "spook:ghost"),
        row("a number", true, 7),
        json!({"need": "a mood", "have": true}),
        row("a tune", true, ""),
    ];
    let input = sheet("crypt", &rows);
    scratch
        .put("in/a.json", &input)
        .put("in/b.toml", "id = 'bare'\nrev = 1")
        .put("in/notes.md", "");
    let report = scratch.run();

    for (row, have) in rows.iter_mut().zip([true, false, false, false]) {
        row["have"] = have.into();
    }
    let note = "Damp.\nManifest checked 2026-02-03: 3 of 6 needs met.";
    let update = json!({"manifest": rows, "draftNote": note, "rev": 4});
    assert_eq!(scratch.names("in/updates"), ["batch.json", "crypt.json"]);
    assert_eq!(scratch.json("in/updates/crypt.json"), update);
    assert_eq!(
        scratch.json("in/updates/batch.json"),
        json!([{"id": "crypt", "base_rev": 3, "update": update}])
    );
    assert_eq!(
        batch::read("batch.json", scratch.text("in/updates/batch.json").as_bytes()).unwrap().len(),
        1
    );
    assert_eq!((scratch.text("in/a.json"), report.status()), (input, 0));

    assert_says(&report, "  + a rat: [Monster :cave_rat] the registry lists monster cave_rat\n");
    assert_says(&report, "  - both: [monster:owl] the registry has no monster \"owl\"\n");
    assert_says(&report, "  ? a mood: no ref, so have stays true\n");
    assert_says(
        &report,
        "2 checked, 1 outdated. Rows: 3 met, 3 lacking, 4 changed, 2 without a ref. Warnings: 2.",
    );
    assert_says(
        lines(&report.warnings()),
        "a.json, line 1: the ref \"spook:ghost\" makes no sense",
    );
}

#[test]
fn a_later_run_replaces_the_dated_line_and_clears_updates_that_are_done_with() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", outdated("a")).put("in/updates/mine.json", "{}").run();
    let mut applied = scratch.json("in/updates/a.json");
    applied["id"] = "a".into();
    scratch.put("in/a.json", applied.to_string()).run();
    assert_eq!(scratch.names("in/updates"), ["batch.json", "mine.json"]);
    assert_eq!(scratch.json("in/updates/batch.json"), json!([]));

    scratch.put("repo/content/registry.json", r#"{"monster": []}"#);
    manifest::run(&Request { today: "2026-03-04".into(), ..scratch.request() }).unwrap();
    let update = scratch.json("in/updates/a.json");
    assert_eq!(update["draftNote"], "Damp.\nManifest checked 2026-03-04: 0 of 1 needs met.");
    assert_eq!(update["rev"], 5);
}

#[test]
fn a_check_writes_nothing_and_answers_in_its_status() {
    let scratch = Scratch::with_repo();
    let status = || manifest::run(&Request { check: true, ..scratch.request() }).unwrap().status();
    scratch.put("in/a.json", sheet("a", &[row("a ghost", false, "spook:ghost")]));
    assert_eq!(status(), 0);
    scratch.put("in/b.json", outdated("b"));
    assert_eq!(status(), 1);
    scratch.put("in/c.json", "{");
    assert_eq!(status(), 2);
    assert_eq!(scratch.names("in"), ["a.json", "b.json", "c.json"]);
}

#[test]
fn bad_files_and_bad_ids_are_refused_and_the_rest_are_updated() {
    let scratch = Scratch::with_repo();
    let ids = [
        "batch", "Batch", "../up", "a/b", "a\\b", "", ".", "..", "nul", "a\nb", "twin", "good one",
    ];
    scratch
        .put("in/a.json", "{\n\"id\": ")
        .put("in/b.json", format!("{{\"sheets\": [{}]}}", ids.map(outdated).join(",\n")))
        .put("in/c.json", outdated("Twin"))
        .put("in/d.json", "[1, 2, 3]")
        .put("in/._b.json", b"\0\x05\x16\x07")
        .put("in/batch.json", "[]");
    let report = scratch.run();

    assert_eq!(scratch.names("in/updates"), ["batch.json", "good one.json"]);
    assert_eq!(scratch.json("in/updates/batch.json").as_array().unwrap().len(), 1);
    assert_eq!((report.status(), report.problems.len()), (2, 14));
    let problems = lines(&report.problems);
    assert_says(&problems, "b.json, line 1: the id \"batch\" is refused");
    assert_says(&problems, "b.json, line 3: the id \"../up\" is no plain file name");
    assert_says(&problems, "c.json, line 1: the id \"Twin\" is repeated: see ");
}

#[test]
fn a_dungeon_is_counted_across_files() {
    let scratch = Scratch::with_repo();
    for floor in 1..=31 {
        scratch
            .put(&format!("in/{floor}.yaml"), format!("{{id: f{floor}, rev: 1, dungeon: deep}}"));
    }
    assert_says(
        lines(&scratch.run().problems),
        "the dungeon \"deep\" has 31 sheets, and may have 30",
    );
}

#[test]
fn no_sheet_is_ever_overwritten() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", outdated("a")).put("other/a.json", outdated("older"));
    let into =
        |out| manifest::run(&Request { out: Some(scratch.0.join(out)), ..scratch.request() });

    assert_says(into("other/../in").err().unwrap(), "give --out another folder");
    assert_says(
        lines(&into("other").unwrap().problems),
        "it holds a sheet, so it is not overwritten",
    );
    assert_eq!(
        [scratch.text("in/a.json"), scratch.text("other/a.json")],
        ["a", "older"].map(outdated)
    );
}

#[test]
fn rows_that_share_a_ticked_item_are_told_to_name_the_thing_itself() {
    let scratch = Scratch::with_repo();
    scratch
        .put("repo/WORKLIST.md", "- [x] S1 Done\n- [ ] S2 Not yet\n- [x] S3 Done")
        .put(
            "in/a.json",
            sheet(
                "a",
                &[row("urn", true, "S1"), row("x", false, "S2"), row("y", true, ["S3", "S3"])],
            ),
        )
        .put("in/b.json", sheet("b", &[row("lid", true, "s1"), row("z", false, "S2")]));
    let warnings = scratch.run().warnings();
    assert_eq!(warnings.len(), 1);
    assert_says(
        &warnings[0],
        "item S1, and each should now name the thing itself: \"urn\" in a, \"lid\" in b",
    );
}

#[test]
fn a_row_with_refs_for_ref_is_not_passed_over_in_silence() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", sheet("a", &[json!({"need": "a rat", "refs": ["monster:cave_rat"]})]));
    assert_says(lines(&scratch.run().warnings()), "call it \"ref\"");
}

#[test]
fn a_strangers_words_cannot_steer_the_terminal() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", sheet("a", &[row("a\x1b[2J\nb", true, "\x1b:c")]));
    let report = scratch.run();
    assert_says(&report, "  - a [2J b: ");
    assert!(!format!("{report}{}", lines(&report.warnings())).contains('\x1b'));
}

#[test]
fn a_folder_that_is_missing_or_has_no_sheets_is_bad_input() {
    let scratch = Scratch::with_repo();
    assert_says(manifest::run(&scratch.request()).err().unwrap(), "cannot be read as a folder");
    scratch.put("in/notes.md", "");
    assert_says(manifest::run(&scratch.request()).err().unwrap(), "it holds no sheets");
}

#[test]
fn a_source_file_that_is_not_utf_8_is_named_and_its_sound_lines_are_still_searched() {
    let scratch = Scratch::with_repo();
    let rows = [row("urn", false, "class:Urn"), row("word", true, "in:urn.rs#café")];
    scratch.put("repo/urn.rs", b"struct Urn;\n// caf\xE9").put("in/a.json", sheet("a", &rows));
    let report = scratch.run();
    assert_eq!(
        lines(&report.warnings()),
        "urn.rs, line 2: this line is not UTF-8: save the file as UTF-8\n"
    );
    assert_says(&report, "  + urn: [class:Urn] urn.rs:1 declares Urn");
    assert_says(&report, "\"café\" cannot be sought in urn.rs, line 2");
}
