//! JSON's values, in the order written and with the line of each.
//!
//! serde_json keeps order and long numbers only through features, which would reach the core's
//! saves as well.

use indexmap::IndexMap;

use crate::problem::{InputError, quoted};

pub type Map = IndexMap<String, Node>;

/// A JSON value and the line on which it was read. Lines are ignored when nodes are compared.
#[derive(Clone, Debug)]
pub struct Node {
    pub line: u32,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Flag(bool),
    /// A number is kept as JSON text, so that no digit is rounded away.
    Number(String),
    Text(String),
    List(Vec<Node>),
    Map(Box<Map>),
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { line: 0, value }
    }
}

impl Node {
    pub fn of_text(text: impl Into<String>) -> Self {
        Value::Text(text.into()).into()
    }

    pub fn of_integer(number: u64) -> Self {
        Value::Number(number.to_string()).into()
    }

    pub fn of_list(items: impl IntoIterator<Item = Self>) -> Self {
        Value::List(items.into_iter().collect()).into()
    }

    pub fn of_map<K: Into<String>>(fields: impl IntoIterator<Item = (K, Self)>) -> Self {
        let map = fields.into_iter().map(|(key, node)| (key.into(), node)).collect();
        Value::Map(Box::new(map)).into()
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Value::Flag(flag) = self.value { Some(flag) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn map(&self) -> Option<&Map> {
        if let Value::Map(map) = &self.value { Some(map) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.map()?.get(key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        if let Value::Map(map) = &mut self.value { map.get_mut(key) } else { None }
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.list().into_iter().flatten().chain(self.map().into_iter().flat_map(Map::values))
    }

    /// Finds the first number in the tree that JavaScript would round.
    pub fn inexact_number(&self) -> Option<&Self> {
        match &self.value {
            Value::Number(number) => (!fits_a_double(number)).then_some(self),
            _ => self.children().find_map(Self::inexact_number),
        }
    }

    /// Makes the error "`what` must be `wanted`, not" this value.
    pub fn wrong_type(&self, what: &str, wanted: &str) -> InputError {
        InputError::at(self.line, format!("{what} must be {wanted}, not {}", self.describe()))
    }

    pub fn describe(&self) -> String {
        match &self.value {
            Value::Null => "empty".into(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => quoted(number).replace('"', ""),
            Value::Text(text) => quoted(text),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "a table".into(),
        }
    }
}

/// Adds a field that is being read. A repeated name is an error, since either value could be the
/// intended one.
pub(crate) fn insert_once(
    map: &mut Map,
    key: &str,
    line: u32,
    node: Node,
) -> Result<(), InputError> {
    match map.insert(key.into(), node) {
        Some(first) => Err(InputError::at(
            line,
            format!("{} is given twice, first on line {}", quoted(key), first.line),
        )),
        None => Ok(()),
    }
}

pub(crate) fn fits_a_double(number: &str) -> bool {
    fn digits(number: &str) -> String {
        let mantissa = number.split(['e', 'E']).next().unwrap_or(number);
        mantissa.replace(['-', '.'], "").trim_matches('0').into()
    }
    number.parse::<f64>().is_ok_and(|double| digits(&format!("{double:e}")) == digits(number))
}
