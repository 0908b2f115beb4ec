//! `hollowpack manifest`, `sheet check`, `sheet convert` and `import-books`: their flags, streams and statuses.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hollowpack::content::{Readable, Table};
use hollowpack::puzzle::{self, Board, Verdict};
use serde_json::{Value, json};

const REPO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    for (path, text) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
    folder
}

/// Runs the command, and returns its standard output and standard error.
#[track_caller]
fn hollowpack(within: &Path, line: &str, status: i32) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowpack"));
    let output = command.current_dir(within).args(line.split(' ')).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{out}{errors}");
    [out, errors]
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// `hollowpack manifest --refresh` mends an outdated one. A folder with no sheets is bad input.
#[test]
fn the_games_own_sheets_are_up_to_date_and_every_ref_makes_sense() {
    let [report, warnings] = hollowpack(Path::new(REPO), "manifest content/sheets --check", 0);
    assert_eq!(warnings, "");
    let count = |folder| {
        let files = fs::read_dir(Path::new(REPO).join(folder)).unwrap();
        files.filter(|file| file.as_ref().unwrap().path().is_file()).count()
    };
    let sheets = count("content/sheets") + count("content/sheets/set-pieces");
    assert!(report.contains(&format!("Sheets: {sheets} checked")), "{report}");
}

#[test]
fn the_manifest_tool_finds_its_repo_and_answers_in_its_status() {
    let sheet =
        "id = 'urn'\nrev = 1\nmanifest = [{ need = 'a rat', have = false, ref = 'monster:rat' }]";
    let repo = folder(
        "manifest",
        &[
            ("content/registry.json", r#"{"monster": ["rat"]}"#),
            ("content/sheets/urn.toml", sheet),
            ("other/content/registry.json", r#"{"monster": []}"#),
            ("mine/urn.toml", sheet),
        ],
    );
    hollowpack(&repo.join("mine"), "manifest . --check", 1);
    hollowpack(&repo, "manifest mine --check --repo other", 0);
    hollowpack(&repo, "manifest mine --repo nowhere", 2);

    hollowpack(&repo, "manifest content/sheets --refresh", 0);
    hollowpack(&repo, "manifest --refresh --check", 0);
    assert!(!repo.join("content/sheets/updates").exists());

    fs::write(repo.join("mine/bad.json"), "\n{").unwrap();
    let [report, errors] = hollowpack(&repo, "manifest mine --out new", 2);
    assert!(report.contains("+ a rat") && errors.starts_with("error: mine/bad.json, line 2: "));
    let update = parsed(&fs::read_to_string(repo.join("new/urn.json")).unwrap());
    let note = update["draftNote"].as_str().unwrap().replace(char::is_numeric, "0");
    assert_eq!(note, "Manifest checked 0000-00-00: 0 of 0 needs met.");
}

#[test]
fn a_sheet_goes_from_yaml_to_toml_to_json() {
    let here = folder("convert", &[("a.yaml", "id: a\nrev: '2'\nmine: [~]")]);
    hollowpack(&here, "sheet convert a.yaml a.toml", 0);
    let [toml, _] = hollowpack(&here, "sheet convert a.yaml --to toml", 0);
    assert_eq!(fs::read_to_string(here.join("a.toml")).unwrap(), toml);
    let [text, _] = hollowpack(&here, "sheet convert a.toml", 0);
    assert_eq!(parsed(&text), json!({"id": "a", "rev": 2, "mine": [null]}));

    for refused in ["a.toml ./a.toml", "a.toml b.yaml", "a.toml --out b.json --to toml", "b.json"] {
        hollowpack(&here, &format!("sheet convert {refused}"), 2);
    }
    assert!(here.join(".hollowpack-written").exists());
    assert_eq!(fs::read_dir(here).unwrap().count(), 3);
}

#[test]
fn books_become_readables_that_the_core_accepts_even_beside_a_bad_one() {
    let here = folder("books", &[("shelf/on_gates.txt", "Knock."), ("shelf/blank.txt", "")]);
    let [text, errors] = hollowpack(&here, "import-books shelf", 2);
    let readables: Table<Readable> =
        serde_json::from_value(parsed(&text)["readables"].take()).unwrap();
    assert_eq!(readables["on_gates"].text, "Knock.");
    assert!(errors.contains("blank.txt"), "{errors}");

    fs::remove_file(here.join("shelf/blank.txt")).unwrap();
    hollowpack(&here, "import-books shelf --table --out books.toml", 0);
    let table = fs::read_to_string(here.join("books.toml")).unwrap();
    assert_eq!(table, "[on_gates]\nname = \"On gates\"\ntext = \"Knock.\"\n");
}

const OUTDATED: [(&str, &str); 3] = [
    ("content/registry.json", r#"{"monster": ["rat"]}"#),
    ("mine/urn.yaml", "{id: urn, rev: 1, manifest: [{ref: 'monster:rat'}]}"),
    ("tales/gates.txt", "Knock."),
];

const WRITERS: [&str; 3] = [
    "manifest mine --out out",
    "sheet convert mine/urn.yaml out/urn.json",
    "import-books tales --out out/urn.json",
];

#[test]
fn each_command_replaces_another_file_only_with_force() {
    for line in WRITERS {
        let here = folder("force", &[&OUTDATED[..], &[("out/urn.json", "my notes")]].concat());
        let [_, errors] = hollowpack(&here, line, 2);
        assert!(
            errors.contains("out/urn.json: it exists") && errors.contains("--force"),
            "{errors}"
        );
        assert_eq!(fs::read_to_string(here.join("out/urn.json")).unwrap(), "my notes");

        hollowpack(&here, &format!("{line} --force"), 0);
        assert!(parsed(&fs::read_to_string(here.join("out/urn.json")).unwrap())["rev"].is_number());
        hollowpack(&here, line, 0);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_output_whole_and_nothing_beside_it() {
    let contents = |folder: &Path| {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let files = paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()));
        files.collect::<std::collections::BTreeMap<_, _>>()
    };
    for line in WRITERS {
        let here = folder("failed-write", &OUTDATED);
        hollowpack(&here, line, 0);
        let before = contents(&here.join("out"));

        let long = "a".repeat(5000);
        let sheet = OUTDATED[1].1.replace("rev: 1", &format!("rev: 2, draftNote: {long}"));
        fs::write(here.join("mine/urn.yaml"), sheet).unwrap();
        fs::write(here.join("tales/gates.txt"), long).unwrap();
        // A limit on the size of a file stands in for a full disk.
        let output = Command::new("sh")
            .args(["-c", &format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {line}")])
            .arg(env!("CARGO_BIN_EXE_hollowpack"))
            .current_dir(&here)
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains("it cannot be written"), "{line}: {errors}");
        assert_eq!((output.status.code(), contents(&here.join("out"))), (Some(2), before));
    }
}

#[cfg(unix)]
#[test]
fn the_output_may_be_a_pipe() {
    let here = folder("pipe", &OUTDATED);
    let [text, _] = hollowpack(&here, "sheet convert mine/urn.yaml /dev/stdout --to json", 0);
    assert_eq!(parsed(&text)["id"], "urn");
}

#[test]
fn a_sim_report_replaces_an_earlier_report_and_another_file_only_with_force() {
    let here = folder("sim-report", &[("page.html", "mine")]);
    let line = "sim --bot random --seed 1 --report page.html";
    let [_, errors] = hollowpack(&here, line, 1);
    assert!(errors.contains("--force"), "{errors}");
    assert_eq!(fs::read_to_string(here.join("page.html")).unwrap(), "mine");
    hollowpack(&here, &format!("{line} --force"), 0);
    hollowpack(&here, &line.replace("random", "reckless"), 0);
    assert!(fs::read_to_string(here.join("page.html")).unwrap().contains("The reckless bot"));
}

#[test]
fn check_gives_a_line_for_each_floor_and_fails_if_one_is_unsolvable() {
    let (good, bad) = ("######\n#@$ .#\n######\n", "#####\n#@.$#\n#####\n");
    let backup = r#"{"$backup":1,"sheets":[{"id":"a","name":null,"rows":[".."],
        "things":[{"at":[0,0],"kind":"start"},{"at":[1,0],"kind":"exit"}]}]}"#;
    let both = format!("{good}\n{bad}");
    let files =
        [("both.xsb", &*both), ("backup.json", backup), ("map.txt", "k.@K>"), ("no.xsb", "?")];
    let here = folder("check", &files);

    let [out, _] = hollowpack(&here, "sheet check both.xsb --json", 1);
    let verdict = |line| ["solvable", "par"].map(|field| parsed(line)[field].clone());
    let verdicts: Vec<_> = out.lines().map(verdict).collect();
    assert_eq!(verdicts, [[json!(true), json!(2)], [json!(false), Value::Null]]);
    let [words, _] = hollowpack(&here, "sheet check both.xsb", 1);
    let expected = "Level 1: solvable; boulder chamber, par 2\nLevel 2: not solvable\n";
    assert_eq!(words, format!("{expected}  At 1, 2: No moves solve this chamber.\n"));

    assert_eq!(hollowpack(&here, "sheet check backup.json", 0)[0], "a: solvable\n");
    assert_eq!(hollowpack(&here, "sheet check map.txt", 0)[0], "Level 1: solvable\n");
    assert!(hollowpack(&here, "sheet check no.xsb", 2)[1].contains("no.xsb, line 1"));
}

/// The file reader has its own copy of the legend, since it does not depend on the core.
#[test]
fn every_drawn_board_of_the_game_has_the_same_par_when_it_is_pasted() {
    let content = hollowpack::content::Content::builtin();
    let drawings = content.puzzles.recipes.iter().flat_map(|recipe| &recipe.drawn);
    let (mut text, mut pars) = (String::new(), vec![]);
    for drawing in drawings {
        let (board, start) = Board::from_rows(drawing).unwrap();
        let Verdict::Solved(best) = puzzle::solve(&board, start.unwrap()) else { panic!() };
        text.extend(drawing.split_whitespace().map(|row| format!("{row}\n")).chain(["\n".into()]));
        pars.push(json!(best.par));
    }
    let here = folder("boards", &[("boards.txt", &text)]);
    let [out, _] = hollowpack(&here, "sheet check boards.txt --json", 0);
    assert_eq!(out.lines().map(|line| parsed(line)["par"].clone()).collect::<Vec<_>>(), pars);
}

#[test]
fn the_tutorials_chamber_takes_three_moves() {
    let line = "sheet check content/sheets/tutorial-2.toml --json";
    assert_eq!(parsed(&hollowpack(Path::new(REPO), line, 0)[0])["par"], 3);
}
