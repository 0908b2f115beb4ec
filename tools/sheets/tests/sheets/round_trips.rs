//! Nothing is lost between JSON and TOML, not even the order of fields.

use hollowpack_sheets::sheet_file::SheetFile;
use hollowpack_sheets::syntax::{Output, json};
use hollowpack_sheets::tree::{Node, Value};
use proptest::prelude::*;

use crate::scratch::assert_says;

fn convert(name: &str, text: &str, output: Output) -> String {
    SheetFile::read(name, text.as_bytes()).unwrap().write(output).unwrap()
}

fn through_toml(text: &str) -> String {
    let back = convert("a.toml", &convert("a.json", text, Output::Toml), Output::Json);
    json::compact(&json::parse(&back).unwrap())
}

#[test]
fn unknown_fields_nulls_and_long_numbers_come_back_as_they_went() {
    let sheet = r#"{"z":{"b":1,"a":[null,{}]},"id":"a","rev":1,"long":123456789012345678901234567890,"fine":0.10,"vast":1e999,"odd":{"$json":"null"}}"#;
    assert_eq!(through_toml(sheet), sheet);
    let file = format!(r#"{{"by":"me","sheets":[{sheet}],"at":{{"day":2}}}}"#);
    assert_eq!(through_toml(&file), file);
    assert_says(convert("a.json", sheet, Output::Toml), r#"vast = { "$json" = "1e999" }"#);
}

#[test]
fn the_designer_is_given_the_fields_beside_the_sheets() {
    let tree = |text: &str| SheetFile::read("a.json", text.as_bytes()).unwrap().into_tree();
    let file = r#"{"by":"me","sheets":[{"id":"a","rev":1}],"at":2}"#;
    assert_eq!(json::compact(&tree(file)), file);
    assert_eq!(
        json::compact(&tree(r#"{"sheets":[{"id":"a","rev":1}]}"#)),
        r#"[{"id":"a","rev":1}]"#
    );
}

#[test]
fn a_file_of_another_kind_is_told_what_is_accepted() {
    let tmx =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" width=\"2\"></map>";
    let tmj = r#"{"type": "map", "tilewidth": 16, "layers": [{"id": 1, "data": [1, 1]}]}"#;
    for (name, text, cause) in [
        ("cave.tmx", tmx, "cave.tmx: this is a Tiled map."),
        ("cave.json", tmx, "this is a Tiled map."),
        ("cave.tmj", tmj, "this is a Tiled map."),
        ("cave.json", tmj, "this is a Tiled map."),
        ("saved.json", "<!doctype html>", "this is XML or HTML."),
        ("cave.lua", "return {\n  version = \"1.10\"\n}", "line 1: not valid JSON"),
        ("package.json", r#"{"name": "game"}"#, "a sheet needs \"id\""),
    ] {
        let message = SheetFile::read(name, text.as_bytes()).unwrap_err().to_string();
        assert_says(&message, cause);
        assert_says(&message, "Only Hollowpack's own sheets are read, as JSON, TOML or YAML");
    }
}

#[test]
fn a_code_fence_and_quotes_round_a_position_change_nothing() {
    let clean =
        r#"{"id":"a","rev":1,"things":[{"at":[1,2],"pair":3,"id":"7"}],"zones":[{"to":[0,4]}]}"#;
    let quoted =
        clean.replace("[1,2]", r#"["1"," 2"]"#).replace('3', "\"3\"").replace('4', "\"4\"");
    for name in ["a.json", "pasted"] {
        let text = convert(name, &format!("\n```json\n{quoted}\n```\n"), Output::Json);
        assert_eq!(through_toml(&text), clean);
    }
    let broken = SheetFile::read("a.toml", b"```\nid = 'a'\nrev = 'x'\n```");
    assert_says(broken.unwrap_err(), "line 3: \"rev\"");
}

#[test]
fn a_toml_date_becomes_its_text() {
    let text = convert("a.toml", "id = 'a'\nrev = 1\nmade = 2026-02-03\nmask = 0xff", Output::Json);
    assert_says(text, "\"made\": \"2026-02-03\",\n  \"mask\": 255");
}

#[test]
fn only_numbers_that_javascript_would_round_are_inexact() {
    let inexact = |text: &str| json::parse(text).unwrap().inexact_number().map(Node::describe);
    assert_eq!(inexact("[0, -0.0, 0.10, 1e21, 9007199254740991, 0.30000000000000004]"), None);
    assert_eq!(inexact(r#"{"a": [9007199254740993]}"#).unwrap(), "9007199254740993");
    assert_eq!(inexact("1e999").unwrap(), "1e999");
}

fn any_text() -> impl Strategy<Value = String> + Clone {
    let awkward = [
        "a", "é", "\"", "'", "\\", "\n", "\r", "\t", "\0", "\x7f", ".", "#", " ", "$json", "sheets",
    ];
    prop::collection::vec(prop::sample::select(awkward.to_vec()), 0..5)
        .prop_map(|parts| parts.concat())
}

fn any_tree() -> impl Strategy<Value = Node> {
    let leaf = prop_oneof![
        Just(Node::from(Value::Null)),
        any::<bool>().prop_map(|flag| Value::Flag(flag).into()),
        "-?[1-9][0-9]{0,22}(\\.[0-9]{1,3})?(e-?[0-9]{1,3})?"
            .prop_map(|text| Value::Number(text).into()),
        any_text().prop_map(Node::of_text),
    ];
    leaf.prop_recursive(4, 40, 4, |tree| {
        prop_oneof![
            prop::collection::vec(tree.clone(), 0..4).prop_map(Node::of_list),
            prop::collection::vec((any_text(), tree), 0..4).prop_map(Node::of_map),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_unknown_field_survives(first in any_tree(), last in any_tree()) {
        let fields = [("x", first), ("id", Node::of_text("a")), ("rev", Node::of_integer(1)), ("y", last)];
        let text = json::compact(&Node::of_map(fields));
        prop_assert_eq!(through_toml(&text), text);
    }
}
