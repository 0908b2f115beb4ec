//! Converts values and errors to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::content::Content;
use crate::game::GameError;
use crate::save::{DecodeError, RosterError, SaveError};

/// The most characters that an argument may have as JSON. It is more than a browser stores for a
/// whole site.
const LONGEST_ARGUMENT: u32 = 10_000_000;

/// An error quotes the value that it is about, which may be of any length.
const LONGEST_DETAIL: usize = 200;

impl From<GameError> for JsValue {
    fn from(refusal: GameError) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        // Setting a property of a new Error cannot fail.
        let _ = js_sys::Reflect::set(&error, &"code".into(), &refusal.code.into());
        error.into()
    }
}

/// Lets `?` throw a save error, with the code and the sentence of its `GameError`.
macro_rules! throw_as_game_error {
    ($($error:ty),*) => {$(
        impl From<$error> for JsValue {
            fn from(error: $error) -> Self {
                GameError::from(error).into()
            }
        }
    )*};
}

throw_as_game_error!(DecodeError, SaveError, RosterError);

pub fn bad_call(detail: &str) -> GameError {
    GameError::new(&Content::builtin(), "bad_call", &[("detail", &detail)])
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    const PLAIN_DATA: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    value.serialize(&PLAIN_DATA).map_err(JsValue::from)
}

/// Arguments come in by way of JSON. A cycle or a throwing getter then fails in JavaScript, where it
/// can be caught, and never unwinds through the core with the run borrowed.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, GameError> {
    let json = if value.is_undefined() {
        Some("null".to_owned())
    } else {
        let json = js_sys::JSON::stringify(value).ok().filter(|json| json.is_string());
        // Wasm memory never shrinks, so this is checked before the text is copied in.
        if json.as_ref().is_some_and(|json| json.length() > LONGEST_ARGUMENT) {
            return Err(bad_call(&format!("it is over {LONGEST_ARGUMENT} characters as JSON")));
        }
        json.map(String::from)
    };
    // JSON turns NaN and the infinities into null, which has a meaning of its own.
    let json = json.filter(|_| value.as_f64().is_none_or(f64::is_finite));
    let json = json.ok_or_else(|| bad_call("it is not plain data"))?;
    let value: serde_json::Value =
        serde_json::from_str(&json).map_err(|error| bad_call(&error.to_string()))?;
    serde_path_to_error::deserialize(&value).map_err(|error| {
        bad_call(&error.to_string().chars().take(LONGEST_DETAIL).collect::<String>())
    })
}

pub fn text(value: &JsValue) -> Result<String, GameError> {
    value.as_string().ok_or_else(|| bad_call("expected a string"))
}
