//! Brings a run that an earlier release saved up to the present format.

use serde_json::Value;

/// Version 2 groups the state by system. Each pair is a field's path in version 1, and its new path.
const MOVED_IN_VERSION_2: [(&str, &str); 20] = [
    ("stage", "phase"),
    ("player/worn", "pack/worn"),
    ("player/pack", "pack/items"),
    ("player/gems", "pack/gems"),
    ("player/overflow", "pack/overflow"),
    ("house/chest", "pack/chest"),
    ("player/keys", "keys/locks"),
    ("player/bone_key", "keys/bone_key"),
    ("player/artifacts", "artifacts/held"),
    ("player/waiting_gasps", "artifacts/waiting_gasps"),
    ("player/curses", "artifacts/curses"),
    ("artifacts_met", "artifacts/met"),
    ("company", "company/members"),
    ("hired", "company/hired"),
    ("lore", "resources"),
    ("player/hooked", "hooked"),
    ("ground_seen", "sightings/ground_seen"),
    ("monsters_met", "sightings/monsters"),
    ("last_visible_id", "sightings/last_visible_id"),
    ("phases_slept", "glow/phases_slept"),
];

/// Changes the JSON of a run of version 1 into that of version 2. A field that is missing stays
/// missing, for the reader to default or refuse.
pub(super) fn run_1_to_2(run: &mut Value) {
    let Some(state) = run.get_mut("state") else { return };
    for (from, to) in MOVED_IN_VERSION_2 {
        if let Some(value) = take(state, from) {
            put(state, to, value);
        }
    }
}

fn take(object: &mut Value, path: &str) -> Option<Value> {
    match path.split_once('/') {
        Some((parent, rest)) => take(object.get_mut(parent)?, rest),
        None => object.as_object_mut()?.remove(path),
    }
}

fn put(object: &mut Value, path: &str, value: Value) {
    let Some(fields) = object.as_object_mut() else { return };
    match path.split_once('/') {
        Some((parent, rest)) => {
            put(fields.entry(parent).or_insert(Value::Object(Default::default())), rest, value);
        }
        None => drop(fields.insert(path.into(), value)),
    }
}
