//! Which files each command replaces, and which it leaves alone.

use std::fs;

use hollowpack_sheets::books::{BookFormat, BookImport, WrittenFiles};
use hollowpack_sheets::convert;
use hollowpack_sheets::manifest::{self, Request};
use hollowpack_sheets::output_file::Replace;
use hollowpack_sheets::problem::Problem;
use serde_json::json;

use crate::scratch::{Scratch, assert_says, lines};

const NOT_OURS: &str = "is not as this command left it";

fn outdated(id: &str, rev: u32) -> String {
    json!({"id": id, "rev": rev, "manifest": [{"ref": "monster:cave_rat"}]}).to_string()
}

fn convert(scratch: &Scratch, target: &str) -> Result<(), Problem> {
    convert::to_file(&scratch.0.join("a.yaml"), &scratch.0.join(target), None, Replace::OwnOutput)
}

fn import(scratch: &Scratch, form: BookFormat, target: &str) -> Result<WrittenFiles, Problem> {
    let library = BookImport::read(&scratch.0.join("tales")).unwrap();
    library.to_files(form, &scratch.0.join(target), Replace::OwnOutput)
}

fn edit(scratch: &Scratch, path: &str, old: &str, new: &str) -> String {
    let edited = scratch.text(path).replace(old, new);
    scratch.put(path, &edited);
    edited
}

/// Writes enough books to need a second file.
fn put_many_books(scratch: &Scratch) {
    for number in 1..=210 {
        scratch.put(&format!("tales/many/{number}.txt"), "a".repeat(20_000));
    }
}

#[test]
fn manifest_writes_nothing_while_a_file_that_it_cannot_read_is_in_the_way() {
    let unreadable: [&[u8]; 4] = [
        br#"{"id": "a", "rev": 1,,}"#,
        br#"{"id": "a", "rev": 1, "format": 2}"#,
        b"[1]",
        b"\xff\0",
    ];
    for name in ["a.json", "batch.json"] {
        for bytes in unreadable {
            let scratch = Scratch::with_repo();
            scratch.put("in/a.json", outdated("a", 1)).put("in/b.json", outdated("b", 1));
            let report = scratch.put(&format!("in/updates/{name}"), bytes).run();
            assert_says(lines(&report.problems), &format!("{name}: it exists, and {NOT_OURS}"));
            assert_eq!(scratch.names("in/updates"), [name]);
            assert_eq!(fs::read(scratch.0.join("in/updates").join(name)).unwrap(), bytes);
        }
    }
}

#[test]
fn manifest_replaces_its_updates_even_without_their_batch_but_not_an_edited_one() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", outdated("a", 1)).run();
    assert_eq!(scratch.put("in/a.json", outdated("a", 2)).run().status(), 0);
    fs::remove_file(scratch.0.join("in/updates/batch.json")).unwrap();
    assert_eq!(scratch.put("in/a.json", outdated("a", 3)).run().status(), 0);
    assert_eq!(scratch.json("in/updates/a.json")["rev"], 4);

    let edited = edit(&scratch, "in/updates/a.json", "met.", "met. Mine.");
    assert_says(lines(&scratch.run().problems), NOT_OURS);
    assert_eq!(scratch.text("in/updates/a.json"), edited);
}

#[test]
fn manifest_replaces_its_empty_batch_and_does_not_ask_for_it_to_be_imported() {
    let scratch = Scratch::with_repo();
    let report = scratch.put("in/a.yaml", "{id: a, rev: 1}").run();
    assert_says(&report, "batch.json, with nothing to import.");
    assert_eq!(scratch.put("in/b.json", outdated("b", 1)).run().status(), 0);
    assert_eq!(scratch.json("in/updates/batch.json")[0]["id"], "b");
}

#[test]
fn manifest_keeps_a_sheet_even_with_force() {
    let scratch = Scratch::with_repo();
    scratch.put("in/a.json", outdated("a", 1)).put("in/updates/a.json", outdated("mine", 1));
    let report = manifest::run(&Request { replace: Replace::Anything, ..scratch.request() });
    assert_says(lines(&report.unwrap().problems), "it holds a sheet");
    assert_eq!(scratch.text("in/updates/a.json"), outdated("mine", 1));
}

#[test]
fn convert_follows_its_input_through_edits_and_may_fill_an_empty_file() {
    for target in ["a.json", "a.toml"] {
        let scratch = Scratch::new();
        scratch.put(target, "");
        for (source, name) in [
            ("{id: a, rev: 1, name: One}", "One"),
            ("{id: a, rev: 1, name: Two}", "Two"),
            ("[{id: a, rev: 2, name: Three}, {id: b, rev: 1}]", "Three"),
        ] {
            convert(scratch.put("a.yaml", source), target).unwrap();
            assert_says(scratch.text(target), name);
        }
    }
}

#[test]
fn convert_keeps_another_sheet_a_later_revision_a_comment_and_an_edit() {
    let scratch = Scratch::new();
    for old in ["id = \"b\"\nrev = 1\n", "id = \"a\"\nrev = 3\n", "id = \"a\"\nrev = 1 # mine\n"] {
        scratch.put("a.toml", old).put("a.yaml", "{id: a, rev: 2, name: Urn}");
        assert_says(convert(&scratch, "a.toml").unwrap_err(), NOT_OURS);
        assert_eq!(scratch.text("a.toml"), old);
    }
    convert(&scratch, "a.json").unwrap();
    let edited = edit(&scratch, "a.json", "Urn", "Jar");
    scratch.put("a.yaml", "{id: a, rev: 3, name: Vase}");
    assert_says(convert(&scratch, "a.json").unwrap_err(), "may have been edited");
    assert_eq!(scratch.text("a.json"), edited);
}

#[test]
fn books_replace_their_earlier_import_but_not_one_that_was_edited() {
    for (form, target) in [
        (BookFormat::Sheets, "out.json"),
        (BookFormat::Sheets, "out.toml"),
        (BookFormat::Table, "out.toml"),
    ] {
        let scratch = Scratch::new();
        import(scratch.put("tales/gates.txt", "Knock."), form, target).unwrap();
        import(scratch.put("tales/wells.txt", "Listen."), form, target).unwrap();
        assert_says(scratch.text(target), "Listen.");

        let edited = edit(&scratch, target, "Knock.", "Shout.");
        scratch.put("tales/later.txt", "Wait.");
        assert_says(import(&scratch, form, target).unwrap_err(), "may have been edited");
        assert_eq!(scratch.text(target), edited);
    }
}

#[test]
fn books_keep_a_sheet_that_was_drawn_on_and_a_table_with_other_entries() {
    let scratch = Scratch::new();
    import(scratch.put("tales/gates.txt", "Knock."), BookFormat::Sheets, "out.json").unwrap();
    let drawn = scratch.text("out.json").replacen("#.......#", "#..~~~..#", 1);
    let table = "[mine]\nname = \"Mine\"\ntext = \"My own.\"\n";
    scratch.put("out.json", &drawn).put("out.toml", table).put("tales/wells.txt", "Listen.");

    assert_says(import(&scratch, BookFormat::Sheets, "out.json").unwrap_err(), NOT_OURS);
    assert_says(import(&scratch, BookFormat::Table, "out.toml").unwrap_err(), NOT_OURS);
    assert_eq!([scratch.text("out.json"), scratch.text("out.toml")], [&*drawn, table]);
}

#[test]
fn books_write_no_file_while_their_second_is_in_the_way() {
    let scratch = Scratch::new();
    put_many_books(scratch.put("out/tales-2.json", "mine"));
    assert_says(
        import(&scratch, BookFormat::Sheets, "out/tales.json").unwrap_err(),
        "tales-2.json: it exists",
    );
    assert_eq!(scratch.names("out"), ["tales-2.json"]);
    assert_eq!(scratch.text("out/tales-2.json"), "mine");
}

#[test]
fn fewer_books_remove_their_own_second_file_and_no_other() {
    let scratch = Scratch::new();
    put_many_books(scratch.put("tales/gates.txt", "Knock.").put("out/tales-3.json", "mine"));
    assert_eq!(import(&scratch, BookFormat::Sheets, "out/tales.json").unwrap().written.len(), 2);
    fs::remove_dir_all(scratch.0.join("tales/many")).unwrap();
    assert_eq!(import(&scratch, BookFormat::Sheets, "out/tales.json").unwrap().removed.len(), 1);
    assert_eq!(scratch.names("out"), [".hollowpack-written", "tales-3.json", "tales.json"]);
}

#[cfg(unix)]
#[test]
fn a_link_that_the_user_names_is_followed_and_one_among_the_updates_is_not() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::with_repo();
    scratch.put("real.json", "").put("a.yaml", "{id: a, rev: 1}");
    symlink("real.json", scratch.0.join("link.json")).unwrap();
    convert(&scratch, "link.json").unwrap();
    assert_eq!(scratch.json("real.json")["id"], "a");

    scratch.put("in/a.json", outdated("a", 1)).put("in/updates/notes.md", "mine");
    symlink("notes.md", scratch.0.join("in/updates/a.json")).unwrap();
    manifest::run(&Request { replace: Replace::Anything, ..scratch.request() }).unwrap();
    assert_eq!(scratch.text("in/updates/notes.md"), "mine");
    assert_eq!(scratch.json("in/updates/a.json")["rev"], 2);
}
