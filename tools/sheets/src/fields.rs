//! Reads the known fields of a table. A value of the wrong type whose meaning is clear, such as
//! `"3"` for 3, is corrected in place.

use crate::limits;
use crate::problem::{InputError, quoted};
use crate::tree::{Map, Node, Value};

pub struct Fields<'a> {
    what: &'a str,
    line: u32,
    map: &'a mut Map,
}

impl<'a> Fields<'a> {
    pub fn of(node: &'a mut Node, what: &'a str) -> Result<Self, InputError> {
        match node {
            Node { line, value: Value::Map(map) } => Ok(Self { what, line: *line, map }),
            _ => Err(node.wrong_type(what, "a table of fields")),
        }
    }

    /// Refuses a near miss such as `Manifest`, which would otherwise pass unchecked as an unknown
    /// field.
    pub fn refuse_misspelt(&self, known: &[&str]) -> Result<(), InputError> {
        for (key, node) in self.map.iter() {
            let bare = key.replace([' ', '_', '-'], "");
            let meant = known.iter().find(|name| name.eq_ignore_ascii_case(&bare));
            if let Some(meant) = meant.filter(|name| !self.map.contains_key(**name)) {
                let cause = format!("{} must be spelt \"{meant}\"", quoted(key));
                return Err(InputError::at(node.line, cause));
            }
        }
        Ok(())
    }

    pub fn missing(&self, key: &str) -> InputError {
        InputError::at(self.line, format!("{} needs \"{key}\", and this has none", self.what))
    }

    /// A field left empty is the same as one left out.
    pub fn get(&mut self, key: &str) -> Option<&mut Node> {
        if self.map.get(key)?.value == Value::Null {
            self.map.shift_remove(key);
        }
        self.map.get_mut(key)
    }

    pub fn text(&mut self, key: &str) -> Result<Option<String>, InputError> {
        let Some(node) = self.get(key) else { return Ok(None) };
        let (Value::Text(text) | Value::Number(text)) = node.value.clone() else {
            return Err(node.wrong_type(&quoted(key), "text"));
        };
        node.value = Value::Text(text.clone());
        Ok(Some(text))
    }

    pub fn integer(&mut self, key: &str) -> Result<Option<u64>, InputError> {
        let Some(node) = self.get(key) else { return Ok(None) };
        let number = match &node.value {
            // Only ".0" is dropped, because "1.000" means a thousand in many countries.
            Value::Text(text) | Value::Number(text) => {
                text.trim().strip_suffix(".0").unwrap_or(text.trim()).parse().ok()
            }
            _ => None,
        };
        let number: u64 =
            number.ok_or_else(|| node.wrong_type(&quoted(key), "a whole number from 0 up"))?;
        if number > limits::MAX_INTEGER {
            return Err(node.wrong_type(&quoted(key), &format!("at most {}", limits::MAX_INTEGER)));
        }
        node.value = Value::Number(number.to_string());
        Ok(Some(number))
    }

    pub fn flag(&mut self, key: &str) -> Result<Option<bool>, InputError> {
        let Some(node) = self.get(key) else { return Ok(None) };
        let word = match &node.value {
            Value::Flag(flag) => return Ok(Some(*flag)),
            Value::Text(word) | Value::Number(word) => word.trim().to_ascii_lowercase(),
            _ => String::new(),
        };
        node.value = match &*word {
            "true" | "yes" | "1" => Value::Flag(true),
            "false" | "no" | "0" => Value::Flag(false),
            _ => return Err(node.wrong_type(&quoted(key), "true or false")),
        };
        Ok(node.flag())
    }

    pub fn list(&mut self, key: &str) -> Result<&mut [Node], InputError> {
        match self.get(key) {
            None => Ok(&mut []),
            Some(Node { value: Value::List(items), .. }) => Ok(items),
            Some(node) => Err(node.wrong_type(&quoted(key), "a list")),
        }
    }
}
