//! Reads YAML 1.2. The tree is built from the parser's events, so that an alias's size can be
//! checked before it is copied.

use std::collections::BTreeMap;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use super::json;
use crate::limits;
use crate::problem::InputError;
use crate::tree::{Map, Node, Value, insert_once};

/// Several documents are read as a list.
pub fn parse(text: &str) -> Result<Node, InputError> {
    let mut reader =
        Reader { text, parser: Parser::new_from_str(text), anchors: BTreeMap::new(), copied: 0 };
    let mut documents = vec![];
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, line) => documents.push(reader.node(event, line, 0)?),
        }
    }
    documents.retain(|document| document.value != Value::Null);
    match documents.len() {
        0 => Err(InputError::at(1, "there is nothing but comments")),
        1 => Ok(documents.remove(0)),
        _ => Ok(Node::of_list(documents)),
    }
}

struct Reader<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Node>,
    /// The total bytes that anchors and aliases have copied.
    copied: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<(Event<'a>, u32), InputError> {
        match self.parser.next() {
            Some(Ok((event, span))) => Ok((event, span.start.line() as u32)),
            Some(Err(error)) => {
                let letter = self.text.char_indices().nth(error.marker().index());
                let at = letter.map_or(self.text.len(), |(at, _)| at);
                Err(super::syntax_error("YAML", error.info(), self.text, at))
            }
            None => Err(InputError::without_line("not valid YAML: it ends too soon")),
        }
    }

    fn node(&mut self, event: Event, line: u32, depth: usize) -> Result<Node, InputError> {
        limits::check_nesting(depth, line)?;
        let (value, anchor) = match event {
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor);
                let node =
                    node.ok_or_else(|| InputError::at(line, "an alias is inside its own anchor"))?;
                return copy(node, line, depth, &mut self.copied);
            }
            Event::Scalar(text, style, anchor, tag) => {
                let kind = tag_name(tag.as_deref(), line)?;
                let typed = kind.map_or(style == ScalarStyle::Plain, |kind| kind != "str");
                (if typed { plain(&text) } else { Value::Text(text.into()) }, anchor)
            }
            Event::SequenceStart(anchor, tag) => {
                tag_name(tag.as_deref(), line)?;
                (Value::List(self.list(depth)?), anchor)
            }
            Event::MappingStart(anchor, tag) => {
                tag_name(tag.as_deref(), line)?;
                (Value::Map(self.map(depth)?.into()), anchor)
            }
            _ => return Err(InputError::at(line, "not valid YAML: a value is missing")),
        };
        let node = Node { line, value };
        if anchor > 0 {
            self.anchors.insert(anchor, copy(&node, line, depth, &mut self.copied)?);
        }
        Ok(node)
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Node>, InputError> {
        let mut items = vec![];
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Ok(items),
                (event, line) => items.push(self.node(event, line, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Map, InputError> {
        let (mut map, mut merged) = (Map::new(), vec![]);
        loop {
            let (key, style, key_line) = match self.next()? {
                (Event::MappingEnd, _) => break,
                (Event::Scalar(key, style, ..), line) => (key, style, line),
                (_, line) => return Err(InputError::at(line, "the name of a field must be text")),
            };
            let (event, line) = self.next()?;
            let node = self.node(event, line, depth + 1)?;
            match node.value {
                _ if key != "<<" || style != ScalarStyle::Plain => {
                    insert_once(&mut map, &key, key_line, node)?;
                }
                Value::List(tables) => merged.extend(tables),
                _ => merged.push(node),
            }
        }
        for table in merged {
            let Value::Map(fields) = table.value else {
                return Err(table.wrong_type("what << merges", "a table"));
            };
            for (key, node) in *fields {
                map.entry(key).or_insert(node);
            }
        }
        Ok(map)
    }
}

fn copy(node: &Node, line: u32, depth: usize, copied: &mut usize) -> Result<Node, InputError> {
    *copied += size_in_bytes(node, line, depth)?;
    if *copied > limits::FILE_BYTES {
        return Err(InputError::at(line, "its aliases unpack to more than 4 MB"));
    }
    Ok(node.clone())
}

/// Estimates the bytes that the node would take when written out.
fn size_in_bytes(node: &Node, line: u32, depth: usize) -> Result<usize, InputError> {
    limits::check_nesting(depth, line)?;
    let own = match &node.value {
        Value::Text(text) | Value::Number(text) => text.len(),
        Value::Map(map) => map.keys().map(String::len).sum(),
        _ => 0,
    };
    node.children().try_fold(own + 8, |sum, child| Ok(sum + size_in_bytes(child, line, depth + 1)?))
}

/// A tag that JSON has no type for would be dropped, so it is refused.
fn tag_name(tag: Option<&Tag>, line: u32) -> Result<Option<&str>, InputError> {
    let Some(tag) = tag else { return Ok(None) };
    let known = ["str", "int", "float", "bool", "null", "seq", "map"].contains(&&*tag.suffix);
    if !(known && tag.is_yaml_core_schema()) {
        let cause = format!("!{} is read as a tag: if it is text, put it in quotes", tag.suffix);
        return Err(InputError::at(line, cause));
    }
    Ok(Some(&tag.suffix))
}

/// Reads an unquoted scalar. Only JSON's spelling counts as a number, so that `007` keeps its
/// zeros.
fn plain(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Flag(true),
        "false" | "False" | "FALSE" => Value::Flag(false),
        _ if is_number(text) => Value::Number(text.into()),
        _ => Value::Text(text.into()),
    }
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte))
        && json::parse(text).is_ok()
}
