//! Reads and writes TOML. A value that TOML cannot express is written as `{ "$json" = "null" }`,
//! and is read back as it was.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

use super::json;
use crate::encoding::LineIndex;
use crate::limits;
use crate::problem::InputError;
use crate::tree::{Map, Node, Value, fits_a_double};

const ESCAPE: &str = "$json";

pub fn parse(text: &str) -> Result<Node, InputError> {
    let reader = Reader { text, lines: LineIndex::of(text) };
    let document = Document::parse(text).map_err(|error| {
        super::syntax_error(
            "TOML",
            error.message(),
            text,
            error.span().map_or(0, |span| span.start),
        )
    })?;
    reader.table(document.as_table(), 1, 0)
}

struct Reader<'a> {
    text: &'a str,
    lines: LineIndex,
}

impl Reader<'_> {
    fn line(&self, span: Option<Range<usize>>, otherwise: u32) -> u32 {
        span.map_or(otherwise, |span| self.lines.at(span.start))
    }

    fn table(&self, table: &dyn TableLike, line: u32, depth: usize) -> Result<Node, InputError> {
        limits::check_nesting(depth, line)?;
        if let Some(text) = table.get(ESCAPE).and_then(Item::as_str)
            && table.len() == 1
            && depth > 0
        {
            let node = json::parse_below(text, depth)
                .map_err(|_| InputError::at(line, format!("\"{ESCAPE}\" must hold valid JSON")))?;
            return Ok(Node { line, ..node });
        }
        let mut map = Map::new();
        for (key, item) in table.iter() {
            let line = self.line(item.span(), line);
            let node = match item {
                Item::None => continue,
                Item::Value(value) => self.value(value, depth + 1)?,
                Item::Table(table) => self.table(table, line, depth + 1)?,
                Item::ArrayOfTables(tables) => {
                    let tables = tables
                        .iter()
                        .map(|table| self.table(table, self.line(table.span(), line), depth + 2));
                    Node { line, value: Value::List(tables.collect::<Result<_, _>>()?) }
                }
            };
            map.insert(key.into(), node);
        }
        Ok(Node { line, value: Value::Map(map.into()) })
    }

    fn value(&self, source: &toml_edit::Value, depth: usize) -> Result<Node, InputError> {
        use toml_edit::Value as Toml;
        let line = self.line(source.span(), 0);
        limits::check_nesting(depth, line)?;
        let written = source.span().map_or("", |span| &self.text[span]);
        let value = match source {
            Toml::String(text) => Value::Text(text.value().clone()),
            Toml::Integer(number) => Value::Number(number.value().to_string()),
            Toml::Float(number) if number.value().is_finite() => {
                Value::Number(written.trim_start_matches('+').replace('_', ""))
            }
            Toml::Float(_) => {
                return Err(InputError::at(line, format!("a sheet cannot hold {written}")));
            }
            Toml::Boolean(flag) => Value::Flag(*flag.value()),
            Toml::Datetime(_) => Value::Text(written.into()),
            Toml::Array(items) => {
                let items = items.iter().map(|item| self.value(item, depth + 1));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Toml::InlineTable(table) => return self.table(table, line, depth),
        };
        Ok(Node { line, value })
    }
}

pub fn write(root: &Map) -> String {
    let mut out = String::new();
    write_table(root, "", &mut out);
    out.trim_start().into()
}

/// A `[heading]` ends its parent's plain fields. To keep the fields in order, only the last ones
/// get headings.
fn write_table(map: &Map, path: &str, out: &mut String) {
    let plain = plain_fields(map);
    for (key, node) in &map[..plain] {
        *out += &format!("{} = {}\n", key.to_toml_key(), field(node));
    }
    for (key, node) in &map[plain..] {
        let path = format!("{path}{}", key.to_toml_key());
        if let Some(table) = node.map() {
            if plain_fields(table) > 0 {
                *out += &format!("\n[{path}]\n");
            }
            write_table(table, &format!("{path}."), out);
        }
        for table in node.list().into_iter().flatten().filter_map(Node::map) {
            *out += &format!("\n[[{path}]]\n");
            write_table(table, &format!("{path}."), out);
        }
    }
}

fn plain_fields(map: &Map) -> usize {
    let is_table = |node: &Node| node.map().is_some_and(|map| !map.is_empty() && !is_escape(map));
    let headed = |(key, node): (&String, &Node)| match node.list() {
        Some(items) => key == "sheets" && !items.is_empty() && items.iter().all(is_table),
        None => is_table(node),
    };
    map.iter().rposition(|field| !headed(field)).map_or(0, |last| last + 1)
}

fn is_escape(map: &Map) -> bool {
    map.len() == 1 && map.contains_key(ESCAPE)
}

fn field(node: &Node) -> String {
    match &node.value {
        Value::Text(text) if text.contains('\n') => text.to_toml_value(),
        Value::List(items) if json::needs_line_per_item(items) => {
            let lines: String = items.iter().map(|item| format!("  {},\n", inline(item))).collect();
            format!("[\n{lines}]")
        }
        _ => inline(node),
    }
}

fn inline(node: &Node) -> String {
    let string = |text: &str| TomlStringBuilder::new(text).as_basic().to_toml_value();
    match &node.value {
        Value::Flag(flag) => flag.to_string(),
        Value::Text(text) => string(text),
        Value::Number(number) if is_toml_number(number) => number.clone(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Map(map) if map.is_empty() => "{}".into(),
        Value::Map(map) if !is_escape(map) => {
            let field =
                |(key, node): (&String, _)| format!("{} = {}", key.to_toml_key(), inline(node));
            format!("{{ {} }}", map.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        Value::Null | Value::Number(_) | Value::Map(_) => {
            format!("{{ \"{ESCAPE}\" = {} }}", string(&json::compact(node)))
        }
    }
}

fn is_toml_number(number: &str) -> bool {
    if number.contains(['.', 'e', 'E']) {
        fits_a_double(number)
    } else {
        number.parse::<i64>().is_ok()
    }
}
