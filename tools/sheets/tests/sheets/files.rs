//! Files as people really save them, and the limits.

use hollowpack_sheets::sheet_file::SheetFile;
use hollowpack_sheets::syntax::Output;
use serde_json::{Value, json};

use crate::scratch::{assert_says, utf16};

const JSON: &str = r##"{
  "id": "crypt",
  "rev": 3,
  "draftNote": "Café “noir”\nand more",
  "manifest": [{"need": "a rat", "have": true}],
  "rows": ["#.#"]
}"##;

const TOML: &str = r##"id = "crypt"
rev = 3
draftNote = """
Café “noir”
and more"""
rows = ["#.#"]

[[manifest]]
need = "a rat"
have = true
"##;

const YAML: &str = "# A crypt
id: crypt
rev: 3
draftNote: |-
  Café “noir”
  and more
manifest:
  - need: a rat
    have: yes
rows: ['#.#']
";

fn as_json(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    let file = SheetFile::read(name, bytes.as_ref()).unwrap();
    serde_json::from_str(&file.write(Output::Json).unwrap()).unwrap()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    SheetFile::read(name, bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_syntax_in_utf_8_or_16_gives_the_same_sheet() {
    let clean: Value = serde_json::from_str(JSON).unwrap();
    for (name, text) in [("a.json", JSON), ("a.TOML", TOML), ("a.yml.txt", YAML)] {
        let windows = text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        for bytes in [
            text.into(),
            text.replace('\n', "\r").into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(as_json(name, &bytes), clean);
            assert_eq!(as_json("download", &bytes), clean);
        }
    }
}

#[test]
fn comments_commas_quotes_and_wrappers_change_nothing() {
    let clean: Value = serde_json::from_str(JSON).unwrap();
    for text in [
        JSON.replace("3,", "/* was 2 */ 3, // so far"),
        JSON.replace("true}]", "true,},]").replace("]\n}", "],\n}"),
        JSON.replace('3', "\" 3 \""),
        JSON.replace('3', "3.0"),
        JSON.replace("true", "\"True\""),
        format!("[{JSON}]"),
    ] {
        assert_eq!(as_json("a.json", text), clean);
    }
}

#[test]
fn doubt_gets_a_message_with_file_line_and_cause() {
    for (old, new, expected) in [
        ("3,", "\"three\",", "line 3: \"rev\" must be a whole number from 0 up, not \"three\""),
        ("3,", "\"1.000\",", "line 3: \"rev\" must be a whole number"),
        ("3,", "-1,", "line 3: \"rev\" must be a whole number"),
        ("3,", "3.5,", "line 3: \"rev\" must be a whole number"),
        ("3,", "9007199254740993,", "line 3: \"rev\" must be at most"),
        ("3,", "3,\n\"rev\": 4,", "line 4: \"rev\" is given twice, first on line 3"),
        ("3,", "3,\n\"format\": 2,", "line 4: format 2 is from a newer version"),
        ("\"rev\": 3,", "", "line 1: a sheet needs \"rev\""),
        ("manifest", "Manifest", "line 5: \"Manifest\" must be spelt \"manifest\""),
        ("true", "\"partly\"", "line 5: \"have\" must be true or false, not \"partly\""),
        ("[{", "[7, {", "line 5: a row of the manifest must be a table of fields, not 7"),
        ("\"crypt\"", "“crypt”", "line 2: not valid JSON"),
        ("\"#.#\"", "\"#\" \"#\"", "line 6: not valid JSON"),
    ] {
        assert_says(refusal("a.json", JSON.replace(old, new)), &format!("a.json, {expected}"));
    }
    assert_says(
        refusal("a.toml", TOML.replace("= true", "= yes")),
        "a.toml, line 10: not valid TOML",
    );
    assert_says(refusal("a.toml", TOML.replace("= true", "= 7")), "a.toml, line 10: \"have\"");
    assert_says(refusal("a.toml", TOML.replace("= 3", "= nan")), "line 2: a sheet cannot hold nan");
    assert_says(
        refusal("a.yaml", YAML.replace(" ['#.#']", "\n- #.#")),
        "line 11: a row of tiles must be text in quotes",
    );
    assert_says(refusal("a.yaml", YAML.replace("crypt\nrev", "!crypt\nrev")), "is read as a tag");
    assert_says(refusal("a.json", " \n"), "a.json, line 1: the file is empty");
    assert_says(refusal("a.json", b"PK\x03\x04\0\0"), "a.json, line 1: this is not text");
    assert_says(
        refusal("a.json", format!("[{JSON},\n{JSON}]")),
        "line 9: the id \"crypt\" is repeated",
    );
}

#[test]
fn a_syntax_error_shows_its_place_and_names_what_the_eye_cannot_see() {
    assert_says(refusal("a.json", JSON.replace("3,", "NaN,")), "at \"NaN,\"");
    assert_says(refusal("a.toml", TOML.replace("\"crypt\"", "“crypt”")), "Use straight quotes");
    assert_says(refusal("a.toml", TOML.replace("= 3", "=\u{a0}3")), "no-break space");
    assert_says(refusal("a.yaml", YAML.replace("id: ", "id:\u{a0}")), "no-break space");
    let message = refusal("a.yaml", YAML.replace("a rat", "a: rat"));
    assert_says(&message, "a.yaml, line 8: not valid YAML");
    assert_says(&message, "at \": rat\"");
}

#[test]
fn a_stray_byte_in_utf_8_is_pointed_at_and_does_not_garble_the_rest() {
    let (before, after) = JSON.split_once("rat").unwrap();
    let mixed = [before.as_bytes(), b"r\xE2t", after.as_bytes()].concat();
    assert_says(refusal("a.json", mixed), "line 5: this line is not UTF-8");
}

#[test]
fn no_other_encoding_is_guessed_at() {
    let russian = JSON.replace("Café", "Склеп");
    for (bytes, expected) in [
        (
            encoding_rs::WINDOWS_1251.encode(&russian).0.into_owned(),
            "line 4: this line is not UTF-8",
        ),
        (encoding_rs::WINDOWS_1252.encode(JSON).0.into_owned(), "line 4: this line is not UTF-8"),
        (utf16(JSON, u16::to_le_bytes), "line 1: this is not text in UTF-8"),
    ] {
        assert_eq!(refusal("a.json", bytes), format!("a.json, {expected}: save the file as UTF-8"));
    }
}

#[test]
fn each_limit_admits_its_figure_and_refuses_one_more() {
    let sheet = |key: &str, value: Value| json!({"id": "a", "rev": 1, key: value});
    let readable = |key: &str, length| sheet("readables", json!({"a": {key: "é".repeat(length)}}));
    type Make<'a> = &'a dyn Fn(usize) -> Value;
    let cases: [(usize, Make, &str); 7] = [
        (256, &|n| sheet("rows", json!(vec!["."; n])), "there are 257 rows"),
        (256, &|n| sheet("rows", json!(["≈".repeat(n)])), "this row is 257 tiles wide"),
        (
            30,
            &|n| (0..n).map(|id| json!({"id": id, "rev": 1, "dungeon": "d"})).collect(),
            "has 31 sheets",
        ),
        (
            500,
            &|n| sheet("readables", (0..n).map(|id| (id.to_string(), json!({}))).collect()),
            "at most 500",
        ),
        (80, &|n| readable("name", n), "longer than 80"),
        (20_000, &|n| readable("text", n), "longer than 20000"),
        (4 << 20, &|n| sheet("x", json!("x".repeat(n - 25))), "larger than 4 MB"),
    ];
    for (most, make, expected) in cases {
        SheetFile::read("a.json", make(most).to_string().as_bytes()).unwrap();
        assert_says(refusal("a.json", make(most + 1).to_string()), expected);
    }
}

#[test]
fn endless_nesting_is_refused_in_every_syntax() {
    let brackets = "[".repeat(100_000);
    assert_says(refusal("a.json", &brackets), "line 1: not valid JSON");
    assert_says(refusal("a.toml", format!("a = {brackets}")), "line 1: not valid TOML");
    assert_says(refusal("a.yaml", "- ".repeat(100_000)), "line 1: it is nested more than 48 deep");
    let chain: String = (1..60).map(|n| format!("k{n}: &a{n} [*a{}]\n", n - 1)).collect();
    assert_says(refusal("a.yaml", format!("k0: &a0 x\n{chain}")), "nested more than 48 deep");
}

#[test]
fn yaml_aliases_and_merges_are_unpacked_but_a_bomb_is_not() {
    let text = "id: 007\nrev: 1\nrat: &rat {kind: monster, asleep: true}\nthings: [*rat, {<<: *rat, asleep: false}]";
    let sheet = as_json("a.yaml", text);
    assert_eq!(sheet["id"], "007");
    assert_eq!(
        sheet["things"],
        json!([{"kind": "monster", "asleep": true}, {"kind": "monster", "asleep": false}])
    );

    let level = |n| format!("k{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let bomb: String = (1..30).map(level).collect();
    assert_says(
        refusal("a.yaml", format!("k0: &a0 ha\n{bomb}")),
        "line 7: its aliases unpack to more than 4 MB",
    );
}

#[test]
fn each_yaml_document_is_a_sheet() {
    let file = as_json("a.yaml", "---\nid: a\nrev: 1\n---\nid: b\nrev: 2\n---\n");
    assert_eq!(file, json!({"sheets": [{"id": "a", "rev": 1}, {"id": "b", "rev": 2}]}));
}
