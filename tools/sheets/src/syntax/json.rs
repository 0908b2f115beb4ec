//! JSON, read with comments and trailing commas, and written without.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast, parse_to_ast};

use crate::encoding::LineIndex;
use crate::limits;
use crate::problem::InputError;
use crate::tree::{Map, Node, Value, insert_once};

const WIDTH: usize = 100;

pub fn parse(text: &str) -> Result<Node, InputError> {
    parse_below(text, 0)
}

pub(super) fn parse_below(text: &str, depth: usize) -> Result<Node, InputError> {
    // `[1 2]` may be a lost comma or a stray space, so it is refused. Numbers are kept as they are
    // spelt, so they must be valid JSON.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        ..ParseOptions::default()
    };
    let lines = LineIndex::of(text);
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options)
        .map_err(|error| super::syntax_error("JSON", error.kind(), text, error.range().start))?;
    convert(
        parsed.value.ok_or_else(|| InputError::at(1, "there is nothing but comments"))?,
        &lines,
        depth,
    )
}

fn convert(source: ast::Value, lines: &LineIndex, depth: usize) -> Result<Node, InputError> {
    let line = lines.at(source.start());
    limits::check_nesting(depth, line)?;
    let value = match source {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
        ast::Value::NumberLit(number) => Value::Number(number.value.into()),
        ast::Value::StringLit(text) => Value::Text(text.value.into()),
        ast::Value::Array(list) => {
            let items = list.elements.into_iter().map(|item| convert(item, lines, depth + 1));
            Value::List(items.collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => {
            let mut map = Map::new();
            for field in object.properties {
                let node = convert(field.value, lines, depth + 1)?;
                insert_once(&mut map, field.name.as_str(), lines.at(field.range.start), node)?;
            }
            Value::Map(map.into())
        }
    };
    Ok(Node { line, value })
}

pub fn compact(node: &Node) -> String {
    one_line(node, "")
}

/// Writes each row of tiles and each thing on its own line, so that the map can be read in the
/// file.
pub fn pretty(node: &Node) -> String {
    indented(node, 0) + "\n"
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn one_line(node: &Node, gap: &str) -> String {
    match &node.value {
        Value::Null => "null".into(),
        Value::Flag(flag) => flag.to_string(),
        Value::Number(number) => number.clone(),
        Value::Text(text) => string(text),
        Value::List(items) => {
            let items: Vec<_> = items.iter().map(|item| one_line(item, gap)).collect();
            format!("[{}]", items.join(&format!(",{gap}")))
        }
        Value::Map(map) => {
            let field =
                |(key, node): (&String, _)| format!("{}:{gap}{}", string(key), one_line(node, gap));
            format!("{{{}}}", map.iter().map(field).collect::<Vec<_>>().join(&format!(",{gap}")))
        }
    }
}

fn indented(node: &Node, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let fits = || {
        let line = one_line(node, " ");
        (indent.len() + line.len() <= WIDTH).then_some(line)
    };
    let (open, parts, close): (_, Vec<_>, _) = match &node.value {
        Value::List(items) if needs_line_per_item(items) => {
            ('[', items.iter().map(|item| indented(item, depth + 1)).collect(), ']')
        }
        Value::Map(map) if !map.is_empty() => {
            if let Some(line) = (depth > 0 && !map.contains_key("rows")).then(fits).flatten() {
                return line;
            }
            let field = |(key, node): (&String, _)| {
                format!("{}: {}", string(key), indented(node, depth + 1))
            };
            ('{', map.iter().map(field).collect(), '}')
        }
        _ => return one_line(node, " "),
    };
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}

/// Lists of text or tables get a line for each item. Positions, and lists of them, stay on one
/// line.
pub(super) fn needs_line_per_item(items: &[Node]) -> bool {
    items.iter().any(|item| matches!(item.value, Value::Text(_) | Value::Map(_)))
}
