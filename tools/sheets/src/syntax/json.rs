//! JSON, read with comments and trailing commas, and written without.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast, parse_to_ast};

use crate::encoding::Lines;
use crate::limits;
use crate::problem::Fault;
use crate::tree::{Map, Node, Value, insert_once};

const WIDTH: usize = 100;

pub fn parse(text: &str) -> Result<Node, Fault> {
    parse_below(text, 0)
}

pub(super) fn parse_below(text: &str, depth: usize) -> Result<Node, Fault> {
    // `[1 2]` may be a lost comma or a stray space, and a number is kept as it is spelt.
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        ..ParseOptions::default()
    };
    let lines = Lines::of(text);
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options)
        .map_err(|error| super::invalid("JSON", error.kind(), text, error.range().start))?;
    convert(
        parsed.value.ok_or_else(|| Fault::at(1, "there is nothing but comments"))?,
        &lines,
        depth,
    )
}

fn convert(source: ast::Value, lines: &Lines, depth: usize) -> Result<Node, Fault> {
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

/// Each row of a map and each thing gets a line, so that a drawing looks like one.
pub fn pretty(node: &Node) -> String {
    spread(node, 0) + "\n"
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

fn spread(node: &Node, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let fits = || {
        let line = one_line(node, " ");
        (indent.len() + line.len() <= WIDTH).then_some(line)
    };
    let (open, parts, close): (_, Vec<_>, _) = match &node.value {
        Value::List(items) if reads_downward(items) => {
            ('[', items.iter().map(|item| spread(item, depth + 1)).collect(), ']')
        }
        Value::Map(map) if !map.is_empty() => {
            if let Some(line) = (depth > 0 && !map.contains_key("rows")).then(fits).flatten() {
                return line;
            }
            let field =
                |(key, node): (&String, _)| format!("{}: {}", string(key), spread(node, depth + 1));
            ('{', map.iter().map(field).collect(), '}')
        }
        _ => return one_line(node, " "),
    };
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}

/// Positions and lists of them stay on one line.
pub(super) fn reads_downward(items: &[Node]) -> bool {
    items.iter().any(|item| matches!(item.value, Value::Text(_) | Value::Map(_)))
}
