//! The wasm-bindgen exports. They convert arguments, call the core, and throw its errors with a
//! `code`. docs/api.md describes each.

pub mod convert;
mod last_snapshot;
mod save_slot;
mod web_storage;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Deserialize;
use serde::de::IgnoredAny;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::dice::Seed;
use crate::game::{Action, GameError, Run, RunSetup};
use crate::save::{self, Origin};
use crate::text;
use convert::{bad_call, from_js, to_js};
use last_snapshot::LastSnapshot;
pub use save_slot::SaveSlot;

/// A snapshot makes thousands of small strings, and this allocator is made for wasm and small blocks.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // The trap that would follow says only "unreachable".
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&panic.to_string()).into());
    }));
}

/// The compiled core, which a worker can pass to `initSync` without compiling it again.
#[wasm_bindgen(unchecked_return_type = "WebAssembly.Module")]
pub fn wasm_module() -> JsValue {
    wasm_bindgen::module()
}

/// A run in progress. Call `free` when done with it.
#[wasm_bindgen(js_name = Run)]
pub struct JsRun {
    run: Run,
    /// A number unique to this object, by which a slot tells whether it is the run that it already
    /// holds.
    serial: u32,
    origin: Origin,
    last_snapshot: RefCell<LastSnapshot>,
}

impl JsRun {
    pub fn new(run: Run, origin: Origin) -> Self {
        static NEXT_SERIAL: AtomicU32 = AtomicU32::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        Self { run, origin, serial, last_snapshot: RefCell::default() }
    }
}

#[derive(Default, Deserialize, Tsify)]
pub struct RunOptions {
    /// Any text of up to 64 characters. Without one, a random seed is drawn.
    #[tsify(optional)]
    seed: Option<String>,
    /// The depth to start at. Deeper than 1, the run is a practice run.
    #[tsify(optional)]
    depth: Option<u32>,
    /// The ids of vows that make the descent harder.
    #[tsify(optional, type = "string[]")]
    vows: Option<Vec<crate::content::Id>>,
    /// Plays on the Gentle setting, which gives more health and food.
    #[tsify(optional)]
    gentle: Option<bool>,
    /// The id of the origin. Without one it is the first, or for a daily seed that day's.
    #[tsify(optional, type = "string")]
    origin: Option<crate::content::Id>,
    /// Plays the short descent, which has five caves.
    #[tsify(optional)]
    short: Option<bool>,
    /// Drawn sheets, a floor each, to play instead of the descent.
    #[tsify(optional)]
    dungeon: Option<Vec<crate::sheet::Floor>>,
}

/// The fields of `RunOptions`. Any other is refused, since a misspelt one would silently start the
/// wrong run.
const OPTIONS: [&str; 7] = ["seed", "depth", "vows", "gentle", "origin", "short", "dungeon"];

#[wasm_bindgen]
pub fn new_run(
    #[wasm_bindgen(unchecked_optional_param_type = "RunOptions")] options: JsValue,
) -> Result<JsRun, JsValue> {
    // A depth that is no whole number gets the same answer as one out of range.
    let depth =
        js_sys::Reflect::get(&options, &"depth".into()).ok().and_then(|depth| depth.as_f64());
    if depth.is_some_and(|depth| f64::from(depth as u32) != depth) {
        return Err(GameError::bad_depth().into());
    }
    let names = from_js::<Option<BTreeMap<String, IgnoredAny>>>(&options)?.unwrap_or_default();
    if let Some(name) = names.keys().find(|name| !OPTIONS.contains(&name.as_str())) {
        let name: String = name.chars().take(40).collect();
        let detail = format!("there is no option “{name}”, only {}", OPTIONS.join(", "));
        return Err(bad_call(&detail).into());
    }
    let RunOptions { seed, depth, vows, gentle, origin, short, dungeon } =
        from_js::<Option<_>>(&options)?.unwrap_or_default();
    let setup = RunSetup {
        depth: depth.unwrap_or(1),
        vows: vows.unwrap_or_default(),
        gentle: gentle.unwrap_or_default(),
        origin,
        short: short.unwrap_or_default(),
    };
    if dungeon.is_some() && setup != RunSetup::default() {
        let detail = "a dungeon takes no option but a seed, and its sheets give the depth";
        return Err(bad_call(detail).into());
    }
    let seed = match seed {
        Some(text) => Seed::new(&text).map_err(GameError::from)?,
        None => Seed::fresh().map_err(|_| GameError::plain("no_entropy"))?,
    };
    let run = match dungeon {
        Some(floors) => Run::in_dungeon(seed, &floors),
        None => Run::start(seed, &setup),
    };
    Ok(JsRun::new(run?, Origin::New))
}

/// All that the player knows now.
#[wasm_bindgen(unchecked_return_type = "Snapshot")]
pub fn snapshot(run: &JsRun) -> Result<JsValue, JsValue> {
    // The package's wrapper gives the caller a copy of this.
    shared_snapshot(run)
}

/// A quicker `snapshot`, which shares its unchanged parts with the last one. Never change it.
#[wasm_bindgen(unchecked_return_type = "Snapshot")]
pub fn shared_snapshot(run: &JsRun) -> Result<JsValue, JsValue> {
    run.last_snapshot.borrow_mut().convert(run.run.snapshot())
}

#[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
pub fn step(
    run: &mut JsRun,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&run.run.step(&from_js(&action)?)?)
}

/// Takes the Artifact at `index` in the snapshot's `offer`, or a meal if `index` is `null`.
#[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
pub fn choose_artifact(
    run: &mut JsRun,
    #[wasm_bindgen(unchecked_param_type = "number | null")] index: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&run.run.step(&Action::ChooseArtifact { index: from_js(&index)? })?)
}

/// Answers a query. Everything that is not in the snapshot is read this way.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn read(
    run: &JsRun,
    #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&run.run.read(&from_js(&query)?)?)
}

/// Changes a note, an alias or a setting in the run's profile.
#[wasm_bindgen]
pub fn write(
    run: &mut JsRun,
    #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
) -> Result<(), JsValue> {
    Ok(run.run.write(from_js(&edit)?)?)
}

/// Plays one line of the text interface.
#[wasm_bindgen(unchecked_return_type = "Reply")]
pub fn command(
    run: &mut JsRun,
    #[wasm_bindgen(unchecked_param_type = "string")] line: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&text::command(&mut run.run, &convert::text(&line)?)?)
}

/// The run as a save. Equal runs give equal strings.
#[wasm_bindgen]
pub fn save_run(run: &JsRun) -> String {
    save::save_run(&run.run)
}

#[wasm_bindgen]
pub fn load_run(
    #[wasm_bindgen(unchecked_param_type = "string")] saved: JsValue,
) -> Result<JsRun, JsValue> {
    Ok(JsRun::new(save::load_run(&convert::text(&saved)?)?, Origin::Loaded))
}
