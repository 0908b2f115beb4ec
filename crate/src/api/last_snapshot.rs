//! Hands snapshots to JavaScript. Converting a snapshot costs as much as making it, so only the
//! fields that have changed since the last one are converted.

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

use super::convert::to_js;
use crate::game::Snapshot;

/// A run's last snapshot, and the same as an object.
#[derive(Default)]
pub struct LastSnapshot(Option<(Snapshot, Object)>);

impl LastSnapshot {
    /// Every call returns the same object, brought up to date. The package's wrapper gives the
    /// caller a copy of it.
    pub fn convert(&mut self, snapshot: Snapshot) -> Result<JsValue, JsValue> {
        let (last, object) = self.0.take().unzip();
        let object = object.unwrap_or_default();
        macro_rules! update {
            ($($field:ident)*) => {
                // The pattern makes it an error to leave a field out of the list.
                let Snapshot { $($field),* } = &snapshot;
                $(if last.as_ref().is_none_or(|last| last.$field != *$field) {
                    Reflect::set(&object, &stringify!($field).into(), &to_js($field)?)?;
                })*
            };
        }
        update! {
            phase seed depth turn practice gentle origin short ways ahead place map player creatures lurkers company talk
            bounty glow weather things marks clouds puzzles keys pack hooked artifacts artifact_places themes curses boons home house
            lent offer moves actions ending
        }
        self.0 = Some((snapshot, object.clone()));
        Ok(object.into())
    }
}
