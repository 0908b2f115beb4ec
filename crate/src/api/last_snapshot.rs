//! Hands snapshots to JavaScript. Converting a snapshot costs as much as making it, so only the
//! parts that have changed since the last one are converted.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::to_js;
use crate::game::{PackView, PlayerView, Snapshot};

/// A run's last snapshot, and the same as an object.
#[derive(Default)]
pub struct LastSnapshot(Option<(Snapshot, JsValue)>);

impl LastSnapshot {
    /// The object shares each unchanged part with the last one, which is left as it was.
    pub fn convert(&mut self, snapshot: Snapshot) -> Result<JsValue, JsValue> {
        let object = match self.0.take() {
            Some((last, object)) => snapshot.update(&last, &object)?,
            None => to_js(&snapshot)?,
        };
        self.0 = Some((snapshot, object.clone()));
        Ok(object)
    }
}

/// A large value of which a turn changes only some parts.
trait Update {
    /// Converts this value, taking what it can from `converted`, which was made from `last`.
    fn update(&self, last: &Self, converted: &JsValue) -> Result<JsValue, JsValue>;
}

impl<T: PartialEq + Serialize> Update for Vec<T> {
    fn update(&self, last: &Self, converted: &JsValue) -> Result<JsValue, JsValue> {
        let array = converted.unchecked_ref::<Array>().slice(0, self.len() as u32);
        for (index, element) in self.iter().enumerate() {
            if last.get(index) != Some(element) {
                array.set(index as u32, to_js(element)?);
            }
        }
        Ok(array.into())
    }
}

/// Implements `Update` for a struct. A field that has changed is either converted whole, or updated
/// in its turn.
macro_rules! update_by_field {
    ($type:ident, whole: $($whole:ident)*, in_parts: $($in_parts:ident)*) => {
        impl Update for $type {
            fn update(&self, last: &Self, converted: &JsValue) -> Result<JsValue, JsValue> {
                let object = Object::assign(&Object::new(), converted.unchecked_ref());
                // The pattern makes it an error to leave a field out of the lists.
                let Self { $($whole,)* $($in_parts,)* } = self;
                $(if last.$whole != *$whole {
                    Reflect::set(&object, &stringify!($whole).into(), &to_js($whole)?)?;
                })*
                $(if last.$in_parts != *$in_parts {
                    let name = stringify!($in_parts).into();
                    let field = $in_parts.update(&last.$in_parts, &Reflect::get(&object, &name)?)?;
                    Reflect::set(&object, &name, &field)?;
                })*
                Ok(object.into())
            }
        }
    };
}

update_by_field! {
    Snapshot,
    whole: phase seed depth turn practice gentle origin short place ways ahead map creatures lurkers
        company talk bounty glow weather marks clouds puzzles keys hooked artifact_places themes
        curses boons home house lent offer ending,
    in_parts: player things pack artifacts moves actions
}

update_by_field! {
    PlayerView,
    whole: x y figure health max_health stamina max_stamina incoming hunted airborne strain power
        sneaking_costs sight weapon shield armour lamp mattock rod tags,
    in_parts:
}

update_by_field! {
    PackView,
    whole: slots used_slots chest_slots gems growth climb meals no_meal best_meal left_over underfoot
        overflow,
    in_parts: items chest
}
