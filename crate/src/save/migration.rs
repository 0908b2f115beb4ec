//! Brings a run that an earlier release saved up to the present format.

use serde_json::Value;

use crate::content::{Content, present_id};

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

/// Version 3 has fewer statuses, and the player carries four moves. They are given the three that
/// a run begins with, and the first other that they have learnt.
pub(super) fn run_2_to_3(run: &mut Value) {
    let Some(state) = run.get_mut("state") else { return };
    rename_statuses(state);
    let learnt = state.pointer("/player/moves_learnt").and_then(Value::as_array);
    let first_learnt = learnt.into_iter().flatten().find(|&id| id != "lunge").cloned();
    let carried = ["block", "shove", "lunge"].map(Value::from).into_iter().chain(first_learnt);
    let carried = carried.collect();
    put(state, "player/moves_carried", carried);
}

/// Version 4 has fewer items, counts curses in caves or fights, and empties a cave that has been left.
pub(super) fn run_3_to_4(run: &mut Value) {
    const TILES_A_CAVE: u64 = 300;
    const LONGEST_CURSE: u64 = 3;
    let Some(state) = run.get_mut("state") else { return };
    rename_items(state);
    cap_health(state);
    let curses = state.pointer_mut("/artifacts/curses").and_then(Value::as_object_mut);
    for left in curses.into_iter().flat_map(|curses| curses.values_mut()) {
        if let Some(tiles) = left.as_u64() {
            *left = tiles.div_ceil(TILES_A_CAVE).min(LONGEST_CURSE).into();
        }
    }
    if state.pointer("/phase/choosing").is_some() {
        put(state, "section/creatures", Value::Array(vec![]));
        put(state, "section/clouds", Value::Array(vec![]));
        put(state, "house/used", Value::Array(vec![]));
    }
}

/// The house used to add more health, and a run with more than its most would count as damaged.
fn cap_health(state: &mut Value) {
    let content = Content::builtin();
    let stage = state.pointer("/house/stage").and_then(Value::as_u64);
    let house = stage.and_then(|stage| content.house.stages.get(stage as usize));
    let is_gentle = state.pointer("/player/gentle") == Some(&Value::Bool(true));
    let most = content.tuning.player.health
        + house.map_or(0, |stage| stage.health)
        + if is_gentle { content.tuning.gentle.health } else { 0 };
    if let Some(health) = state.pointer_mut("/player/body/health")
        && health.as_i64() > Some(most.into())
    {
        *health = most.into();
    }
}

/// An item is named in its own `kind`, in a branch's `treasure`, and in a cause of death's `item`.
fn rename_items(value: &mut Value) {
    let rename = |id: &mut Value| {
        if let Value::String(id) = id {
            *id = present_id("item", id).to_owned();
        }
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(rename_items),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), field) {
                    ("treasure", Value::Array(ids)) => ids.iter_mut().for_each(rename),
                    ("kind" | "item" | "treasure", id @ Value::String(_)) => rename(id),
                    (_, other) => rename_items(other),
                }
            }
        }
        _ => {}
    }
}

/// An affliction, a curio and a cause of death each name a status in a field called `status`.
fn rename_statuses(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(rename_statuses),
        Value::Object(fields) => {
            fields.values_mut().for_each(rename_statuses);
            if let Some(Value::String(id)) = fields.get_mut("status") {
                *id = present_id("status", id).to_owned();
            }
            // Two statuses may have become one, which a body can have only once.
            if let Some(Value::Array(afflictions)) = fields.get_mut("afflictions") {
                let mut seen = vec![];
                afflictions.retain(|one| {
                    let status = one.get("status").cloned();
                    let is_new = !seen.contains(&status);
                    seen.push(status);
                    is_new
                });
            }
        }
        _ => {}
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn version_4_renames_items_counts_curses_anew_and_empties_a_cave_that_was_left() {
        let run_in = |phase: Value| {
            let mut run = json!({ "state": {
                "phase": phase,
                "pack": { "items": [{ "kind": "pemmican" }, { "kind": "flint" }] },
                "artifacts": { "curses": { "rust": 1, "brood": 301, "cowbell": 1400 } },
                "section": {
                    "creatures": [{ "loot": [{ "kind": "hand_pick" }] }],
                    "branches": [{ "treasure": "rusty_cleaver" }],
                    "things": [{ "writing": { "name": "pemmican" } }],
                },
            }});
            run_3_to_4(&mut run);
            run["state"].take()
        };
        let (in_a_cave, at_home) = (run_in(json!("playing")), run_in(json!({ "choosing": {} })));

        assert_eq!(
            in_a_cave["pack"]["items"],
            json!([{ "kind": "roast_meat" }, { "kind": "flint" }])
        );
        assert_eq!(
            in_a_cave["artifacts"]["curses"],
            json!({ "rust": 1, "brood": 2, "cowbell": 3 })
        );
        assert_eq!(
            in_a_cave["section"],
            json!({
                "creatures": [{ "loot": [{ "kind": "mattock" }] }],
                "branches": [{ "treasure": "iron_sword" }],
                "things": [{ "writing": { "name": "pemmican" } }],
            })
        );
        assert_eq!(at_home["section"]["creatures"], json!([]));
    }

    #[test]
    fn version_3_merges_statuses_wherever_they_are_named_and_fills_the_places_for_moves() {
        let status = |id| json!({ "status": id, "turns": 3 });
        let mut run = json!({ "state": {
            "player": {
                "body": { "afflictions": [status("poised"), status("furious"), status("braced")] },
                "moves_learnt": ["lunge", "parry", "vault"],
            },
            "things": [{ "curio": { "status": "shielded" } }, { "writing": { "name": "poised" } }],
        }});
        run_2_to_3(&mut run);

        let state = &run["state"];
        assert_eq!(
            state["player"]["body"]["afflictions"],
            json!([status("furious"), status("nimble")])
        );
        assert_eq!(state["player"]["moves_carried"], json!(["block", "shove", "lunge", "parry"]));
        assert_eq!(
            state["things"],
            json!([{ "curio": { "status": "warded" } }, { "writing": { "name": "poised" } }])
        );
    }
}
