//! A slot's storage in JavaScript: localStorage, or anything with the same three methods.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::convert::bad_call;
use crate::game::GameError;
use crate::save::{Storage, StorageError};

#[wasm_bindgen(typescript_custom_section)]
const SLOT_STORAGE: &str = r#"
/** Where a `SaveSlot` saves. `setItem` throws when there is no room. */
export interface SlotStorage {
    getItem(key: string): string | null | undefined;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
}
"#;

/// Holds the caller's storage, or nothing for localStorage.
#[derive(Clone)]
pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    pub fn new(given: JsValue) -> Result<Self, GameError> {
        let has = |name: &str| Reflect::get(&given, &name.into()).is_ok_and(|it| it.is_function());
        if given.is_undefined() {
            Ok(Self(None))
        } else if ["getItem", "setItem", "removeItem"].into_iter().all(has) {
            Ok(Self(Some(given.unchecked_into())))
        } else {
            Err(bad_call("a storage needs getItem, setItem and removeItem"))
        }
    }

    /// Merely reading `window.localStorage` throws where it is blocked, so it is looked up at each
    /// use.
    fn open(&self) -> Result<web_sys::Storage, StorageError> {
        let local = || js_sys::global().unchecked_into::<web_sys::Window>().local_storage().ok()?;
        self.0.clone().or_else(local).ok_or(StorageError::Blocked)
    }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.open()?.get_item(key).map_err(|_| StorageError::Blocked)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.open()?.set_item(key, value).map_err(|_| StorageError::Full)
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.open()?.remove_item(key).map_err(|_| StorageError::Blocked)
    }
}
