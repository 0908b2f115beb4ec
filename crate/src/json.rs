//! Reads JSON into the core's types, in far less code than serde_json's own way.
//!
//! Serde derives two readers for a struct: one that takes fields by name in any order, and a small
//! one that takes them in the order declared. This looks the fields up itself and uses only the
//! small one, so the other stays out of the wasm. The price is that unknown fields are ignored,
//! and that `alias` and `flatten` cannot be used.

use std::{fmt, slice};

use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde_json::{Map, Value, map};

#[derive(Debug)]
pub struct Error(Box<str>);

type Result<T> = std::result::Result<T, Error>;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    from_value(&parse(text)?)
}

pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(Reader::Value(value))
}

fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(de::Error::custom)
}

#[derive(Clone, Copy)]
enum Reader<'a> {
    Value(&'a Value),
    Key(&'a str),
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn type_error(self, wanted: &str) -> Error {
        let found = match self {
            Self::Value(Value::Null) => "nothing",
            Self::Value(Value::Bool(_)) => "true or false",
            Self::Value(Value::Number(_)) => "that number",
            Self::Value(Value::String(_)) | Self::Key(_) => "text",
            Self::Value(Value::Array(_)) => "a list",
            Self::Value(Value::Object(_)) => "an object",
        };
        de::Error::custom(format_args!("expected {wanted}, not {found}"))
    }

    #[inline(never)]
    fn text(self) -> Result<&'a str> {
        match self {
            Self::Key(text) => Ok(text),
            Self::Value(value) => value.as_str().ok_or_else(|| self.type_error("text")),
        }
    }

    #[inline(never)]
    fn integer(self) -> Result<i64> {
        let number = match self {
            Self::Key(text) => text.parse().ok(),
            Self::Value(value) => value.as_i64(),
        };
        number.ok_or_else(|| self.type_error("a whole number"))
    }

    #[inline(never)]
    fn items(self) -> Result<Items<'a>> {
        match self {
            Self::Value(Value::Array(items)) => Ok(Items(items.iter())),
            _ => Err(self.type_error("a list")),
        }
    }

    #[inline(never)]
    fn object(self) -> Result<&'a Map<String, Value>> {
        match self {
            Self::Value(Value::Object(object)) => Ok(object),
            _ => Err(self.type_error("an object")),
        }
    }

    /// Reads an enum's variant, written as `"name"` or `{"name": value}`.
    #[inline(never)]
    fn variant(self, names: &'static [&'static str]) -> Result<Variant<'a>> {
        let (name, value) = match self
            .object()
            .ok()
            .filter(|object| object.len() == 1)
            .and_then(|object| object.iter().next())
        {
            Some((name, value)) => (name.as_str(), value),
            None => (self.text()?, &Value::Null),
        };
        let index = names.iter().position(|known| *known == name);
        let index = index.ok_or_else(|| de::Error::unknown_variant(name, names))?;
        Ok(Variant(index as u32, Self::Value(value)))
    }
}

macro_rules! read_as {
    ($visit:ident($how:ident): $($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$how()?)
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Error;

    read_as!(visit_i64(integer): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_as!(visit_i64(integer): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    read_as!(visit_str(text): deserialize_char deserialize_str deserialize_string deserialize_identifier);
    read_as!(visit_seq(items): deserialize_seq);

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> bool f32 f64 bytes byte_buf unit unit_struct tuple_struct ignored_any
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Self::Value(Value::Null) => visitor.visit_unit(),
            Self::Value(&Value::Bool(truth)) => visitor.visit_bool(truth),
            Self::Value(Value::Number(_)) => visitor.visit_i64(self.integer()?),
            Self::Value(Value::String(_)) | Self::Key(_) => {
                visitor.visit_borrowed_str(self.text()?)
            }
            Self::Value(Value::Array(_)) => self.deserialize_seq(visitor),
            Self::Value(Value::Object(_)) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Self::Value(Value::Null) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        match self.items()? {
            items if items.0.len() > length => Err(self.type_error("a shorter list")),
            items => visitor.visit_seq(items),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(Entries(self.object()?.iter(), &Value::Null))
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let mut fields =
            Fields { object: self.object()?, names: names.iter(), name: "", is_missing: false };
        visitor.visit_seq(&mut fields).map_err(|error| fields.name_field(error))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }
}

struct Items<'a>(slice::Iter<'a, Value>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.0.next().map(|value| seed.deserialize(Reader::Value(value))).transpose()
    }
}

struct Entries<'a>(map::Iter<'a>, &'a Value);

impl<'a> de::MapAccess<'a> for Entries<'a> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = value;
        seed.deserialize(Reader::Key(key)).map(Some)
    }

    fn next_value_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<T::Value> {
        seed.deserialize(Reader::Value(self.1))
    }
}

struct Fields<'a> {
    object: &'a Map<String, Value>,
    names: slice::Iter<'static, &'static str>,
    /// The field that was read last.
    name: &'static str,
    is_missing: bool,
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Reader<'a> {
        self.name = self.names.next().unwrap_or(&"");
        let value = self.object.get(self.name);
        self.is_missing = value.is_none();
        Reader::Value(value.unwrap_or(&Value::Null))
    }

    /// Adds the name of the field that failed to its error.
    #[inline(never)]
    fn name_field(&self, error: Error) -> Error {
        if self.is_missing {
            de::Error::missing_field(self.name)
        } else {
            de::Error::custom(format_args!("`{}`: {error}", self.name))
        }
    }
}

impl<'a> de::SeqAccess<'a> for &mut Fields<'a> {
    type Error = Error;

    /// A missing field is read as null. If its type refuses null, it takes its default.
    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        match seed.deserialize(self.advance()) {
            Err(_) if self.is_missing => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}

struct Variant<'a>(u32, Reader<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Error;
    type Variant = Reader<'a>;

    fn variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<(T::Value, Reader<'a>)> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self, "", names, visitor)
    }
}

impl de::Error for Error {
    #[inline(never)]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string().into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::sheet::Floor;

    #[test]
    fn it_reads_all_the_content_as_serde_json_does() {
        let json = include_str!(concat!(env!("OUT_DIR"), "/content.json"));
        assert!(read::<Content>(json).unwrap() == serde_json::from_str::<Content>(json).unwrap());
    }

    #[test]
    fn a_fault_names_the_way_to_its_field() {
        for (json, fault) in [
            (
                r#"{"things":[{"at":[1,2.5]}]}"#,
                "`things`: `at`: expected a whole number, not that number",
            ),
            (
                r#"{"things":[{"at":[1,2,3]}]}"#,
                "`things`: `at`: expected a shorter list, not a list",
            ),
            (r#"{"readables":{"a":{"name":""}}}"#, "`readables`: missing field `text`"),
            (r#"{"depth":-1}"#, "`depth`: invalid value: integer `-1`, expected u32"),
            (r#"{"name":null}"#, "`name`: expected text, not nothing"),
        ] {
            assert_eq!(read::<Floor>(json).unwrap_err().to_string(), fault);
        }
    }
}
