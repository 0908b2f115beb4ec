//! The tester's and the designer's exports, on top of all of the game's. They hide nothing, so they
//! are kept out of the game's wasm. As a crate of their own, they need no second compile of the core.

#![cfg(target_arch = "wasm32")]

use hollowpack::api::JsRun;
use hollowpack::api::convert::{from_js, text, to_js};
use hollowpack::cave::tester_cave::{self, TesterCave};
use hollowpack::content::Content;
use hollowpack::dice::Seed;
use hollowpack::game::{GameError, Run, designer};
use hollowpack::save::Origin;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn most_rooms() -> u32 {
    *tester_cave::sizes(&Content::builtin()).end()
}

/// A maze, the steps that locked it, and the cave made from it.
#[wasm_bindgen(unchecked_return_type = "Chart")]
pub fn chart(
    #[wasm_bindgen(unchecked_param_type = "string")] seed: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] rooms: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&tester_cave_for(&seed, &rooms)?.1.chart)
}

/// A run in the cave that `chart` gives for the same seed and size.
#[wasm_bindgen]
pub fn tour(
    #[wasm_bindgen(unchecked_param_type = "string")] seed: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] rooms: JsValue,
) -> Result<JsRun, JsValue> {
    let (seed, TesterCave { cave, .. }) = tester_cave_for(&seed, &rooms)?;
    Ok(JsRun::new(Run::touring(Content::builtin(), seed, cave), Origin::New))
}

#[wasm_bindgen(unchecked_return_type = "Palette")]
pub fn palette() -> Result<JsValue, JsValue> {
    to_js(&designer::palette())
}

#[wasm_bindgen(unchecked_return_type = "SheetReview")]
pub fn review_sheet(
    #[wasm_bindgen(unchecked_param_type = "Floor")] sheet: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(
        &from_js(&sheet).map_or_else(
            |error| designer::malformed(&error.message),
            |floor| designer::review(&floor),
        ),
    )
}

#[wasm_bindgen(unchecked_return_type = "Required<Floor>")]
pub fn sheet_from_cave(
    #[wasm_bindgen(unchecked_param_type = "string")] seed: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] depth: JsValue,
) -> Result<JsValue, JsValue> {
    let seed = Seed::new(&text(&seed)?).map_err(GameError::from)?;
    to_js(&designer::trace(&seed, from_js(&depth)?)?)
}

fn tester_cave_for(seed: &JsValue, rooms: &JsValue) -> Result<(Seed, TesterCave), GameError> {
    let content = Content::builtin();
    let (seed, sizes) = (Seed::new(&text(seed)?)?, tester_cave::sizes(&content));
    let rooms = from_js(rooms).ok().filter(|rooms| sizes.contains(rooms)).ok_or_else(|| {
        GameError::new(&content, "bad_size", &[("least", sizes.start()), ("most", sizes.end())])
    })?;
    let tester_cave =
        TesterCave::new(&content, &seed, rooms).ok_or_else(|| GameError::plain("no_cave"))?;
    Ok((seed, tester_cave))
}
