//! `--refresh`, on the repo's own sheets.

use hollowpack_sheets::manifest::{self, Report, Request};

use crate::scratch::{Scratch, assert_says, lines};

const URN: &str = "repo/content/sheets/urn.toml";
const NOTE: &str = "Manifest checked 2026-02-03: 2 of 3 needs met.";

const INLINE: &str = r#"# A vault.
id = "urn"
rev   = 3 # by hand
draftNote = ""
manifest = [
  { need = "a rat",  have = false, ref = "monster:cave_rat" }, # soon
  { need = "an owl", have = true,  ref = "monster:owl" },
  { need = "a bat", ref = "sprite:bat" },
]
rows = ['#.#']
"#;

fn refresh(scratch: &Scratch, check: bool) -> Report {
    manifest::run(&Request { sheets: None, refresh: true, check, ..scratch.request() }).unwrap()
}

#[test]
fn only_the_values_change_and_a_second_run_changes_nothing() {
    let expected = INLINE
        .replace("= 3", "= 4")
        .replace("\"\"", &format!("\"{NOTE}\""))
        .replace("false,", "true,")
        .replace("true,  ref", "false,  ref")
        .replace("bat\" }", "bat\", have = true }");
    for ending in ["\n", "\r\n"] {
        let scratch = Scratch::with_repo();
        scratch.put(URN, INLINE.replace('\n', ending));
        assert_eq!(refresh(&scratch, true).status(), 1);
        assert_eq!(scratch.text(URN), INLINE.replace('\n', ending));
        for _ in 0..2 {
            assert_eq!(refresh(&scratch, false).status(), 0);
            assert_eq!(scratch.text(URN), expected.replace('\n', ending));
        }
        assert_eq!(scratch.names("repo/content/sheets"), ["urn.toml"]);
    }
}

#[test]
fn rows_under_headings_are_refreshed_and_a_missing_note_is_added_above_them() {
    let scratch = Scratch::with_repo();
    let rows = "\n# Needs\n[[manifest]]\nhave = false # yet\nref = 'sprite:bat'\n[[manifest]]\nhave = true\n[[manifest]]\n";
    scratch.put(URN, format!("id = 'urn'\nrev = 1 # first\n{rows}"));
    refresh(&scratch, false);
    let rows = rows.replace("false", "true");
    assert_eq!(
        scratch.text(URN),
        format!("id = 'urn'\nrev = 2 # first\ndraftNote = \"{NOTE}\"\n{rows}")
    );
}

#[test]
fn exported_sheets_get_updates_and_are_not_edited_even_with_refresh() {
    let scratch = Scratch::with_repo();
    scratch.put(URN, INLINE).put("in/urn.toml", INLINE);
    manifest::run(&Request { refresh: true, ..scratch.request() }).unwrap();
    assert_eq!(scratch.text("in/urn.toml"), INLINE);
    assert_eq!(scratch.json("in/updates/urn.json")["rev"], 4);
    assert_says(scratch.text(URN), NOTE);
}

#[test]
fn a_sheet_in_another_syntax_is_refused() {
    let scratch = Scratch::with_repo();
    scratch.put("repo/content/sheets/a.yaml", "{id: a, rev: 1, manifest: [{ref: 'sprite:bat'}]}");
    assert_says(lines(&refresh(&scratch, false).problems), "a.yaml: only a TOML file of one sheet");
}

#[cfg(unix)]
#[test]
fn a_linked_sheet_stays_a_link_and_keeps_its_permissions() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::with_repo();
    let (real, link) = (scratch.0.join("repo/urn.toml"), scratch.0.join(URN));
    scratch.put("repo/urn.toml", INLINE).put("repo/content/sheets/notes.md", "");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(refresh(&scratch, false).status(), 0);
    assert!(link.is_symlink());
    assert_says(scratch.text("repo/urn.toml"), NOTE);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
