//! The wasm exports that the designer calls. Each throws an `Error` that names the file, line and
//! cause.

use wasm_bindgen::prelude::*;

use crate::batch;
use crate::problem::{InputError, Problem};
use crate::reference::{Answer, Ref};
use crate::registry::{self, Registry};
use crate::sheet_file::SheetFile;
use crate::syntax::{Output, json};
use crate::tree::Node;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What the text from `answer_ref` parses to. */
export interface RefAnswer {
  answer: "holds" | "missing" | "needs_repo" | "nonsense";
  why: string;
}
"#;

/// Reads a JSON or TOML file, and returns its cleaned sheets as JSON text. That is a list, or
/// `{sheets, ...}` if the file has other fields beside them.
#[wasm_bindgen]
pub fn read_sheets(file_name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(to_exact_json(file_name, &SheetFile::read(file_name, bytes)?.into_tree())?)
}

/// Returns the text of a file that holds these sheets, which are in the form that `read_sheets`
/// returns.
#[wasm_bindgen]
pub fn write_sheets(
    sheets_json: &str,
    #[wasm_bindgen(unchecked_param_type = "\"json\" | \"toml\"")] format: &str,
) -> Result<String, JsError> {
    let output: Output = format.parse().map_err(JsError::new)?;
    let text =
        json::parse(sheets_json).and_then(SheetFile::from_tree).and_then(|file| file.write(output));
    Ok(text.map_err(|error| error.in_file("The export"))?)
}

/// Reads and checks a batch, and returns the JSON text of a list of `{id, base_rev, update}`.
#[wasm_bindgen]
pub fn read_batch(file_name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(to_exact_json(file_name, &batch::to_tree(&batch::read(file_name, bytes)?))?)
}

/// Checks a ref against the registry alone, and returns the JSON text of a `RefAnswer`.
#[wasm_bindgen]
pub fn answer_ref(reference: &str, registry_json: &str) -> Result<String, JsError> {
    let registry = Registry::read(registry::PATH, registry_json.as_bytes())?;
    let answer = match Ref::parse(reference) {
        Ok(Ref::Listed { kind, id }) => Some(registry.answer(&kind, &id)),
        Ok(Ref::Model(stem)) => registry.sprite(&stem),
        Ok(Ref::Class(_) | Ref::In { .. } | Ref::WorkItem(_)) => None,
        Err(why) => Some(Answer::Invalid(why)),
    };
    let (answer, why) = match &answer {
        Some(Answer::Holds(why)) => ("holds", &**why),
        Some(Answer::Missing(why)) => ("missing", &**why),
        Some(Answer::Invalid(why)) => ("nonsense", &**why),
        None => ("needs_repo", "only `hollowpack manifest` can look for this in the repo"),
    };
    Ok(json::compact(&Node::of_map([
        ("answer", Node::of_text(answer)),
        ("why", Node::of_text(why)),
    ])))
}

/// Writes compact JSON, but refuses a long number that `JSON.parse` would silently round.
fn to_exact_json(file: &str, root: &Node) -> Result<String, Problem> {
    let Some(number) = root.inexact_number() else { return Ok(json::compact(root)) };
    let cause = format!("the page cannot keep {} exactly: put it in quotes", number.describe());
    Err(InputError::at(number.line, cause).in_file(file))
}
