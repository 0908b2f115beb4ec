//! The exports, called in a real browser.
#![cfg(target_arch = "wasm32")]

use hollowpack::api::*;
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn field(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, name| Reflect::get(&value, &name.into()).unwrap())
}

fn seeded() -> JsRun {
    new_run(json(r#"{"seed": " Seven "}"#)).unwrap()
}

fn wait(run: &mut JsRun) {
    step(run, json(r#"{"type": "wait"}"#)).unwrap();
}

#[wasm_bindgen_test]
fn a_snapshot_is_plain_data_with_typed_grids_and_nulls() {
    let view = snapshot(&seeded()).unwrap();

    assert_eq!(field(&view, "seed"), "seven");
    assert!(field(&view, "map.terrain").is_instance_of::<Uint8Array>());
    assert!(field(&view, "ending").is_null());
}

#[wasm_bindgen_test]
fn runs_without_a_seed_get_different_ones() {
    let seed = || field(&snapshot(&new_run(JsValue::UNDEFINED).unwrap()).unwrap(), "seed");
    assert_ne!(seed(), seed());
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_a_code() {
    let error = step(&mut seeded(), json(r#"{"type": "descend"}"#)).unwrap_err();

    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(field(&error, "code"), "not_on_exit");
}

#[wasm_bindgen_test]
fn a_slot_keeps_a_run_in_local_storage_until_it_dies() {
    let open = || SaveSlot::new("lifetime".into(), JsValue::UNDEFINED).unwrap();
    let (mut slot, mut run) = (open(), seeded());
    wait(&mut run);
    slot.store(&mut run).unwrap();
    assert_eq!(save_run(&open().resume().unwrap().unwrap()), save_run(&run));

    step(&mut run, json(r#"{"type": "abandon"}"#)).unwrap();
    slot.store(&mut run).unwrap();
    assert!(open().resume().unwrap().is_none());
    assert_eq!(field(&open().records().unwrap(), "runs"), 1);
}

#[wasm_bindgen_test]
fn really_full_storage_is_reported_and_keeps_the_last_save() {
    let storage = web_sys::window().unwrap().local_storage().unwrap().unwrap();
    let (mut slot, mut run) = (SaveSlot::new("full".into(), JsValue::UNDEFINED).unwrap(), seeded());
    slot.store(&mut run).unwrap();
    let saved = save_run(&run);
    for power in (0..24).rev() {
        let _ = storage.set_item(&format!("{power:x}"), &"x".repeat(1 << power));
    }

    let mut bigger = new_run(json(r#"{"seed": "7", "depth": 15}"#)).unwrap();
    assert_eq!(field(&slot.store(&mut bigger).unwrap_err(), "code"), "storage_full");
    assert_eq!(save_run(&slot.resume().unwrap().unwrap()), saved);
    storage.clear().unwrap();
}
