//! The designer's exports. Each throws an `Error` that names file, line and cause.

use wasm_bindgen::prelude::*;

use crate::batch;
use crate::problem::{Fault, Problem};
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

/// The cleaned sheets of a JSON or TOML file, as JSON text: a list, or `{sheets, ...}` if the file
/// has other fields beside them.
#[wasm_bindgen]
pub fn read_sheets(file_name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(for_the_page(file_name, &SheetFile::read(file_name, bytes)?.into_tree())?)
}

/// The text of a file that holds these sheets, which are given as `read_sheets` gives them.
#[wasm_bindgen]
pub fn write_sheets(
    sheets_json: &str,
    #[wasm_bindgen(unchecked_param_type = "\"json\" | \"toml\"")] format: &str,
) -> Result<String, JsError> {
    let output: Output = format.parse().map_err(JsError::new)?;
    let text =
        json::parse(sheets_json).and_then(SheetFile::from_tree).and_then(|file| file.write(output));
    Ok(text.map_err(|fault| fault.in_file("The export"))?)
}

/// A checked batch, as the JSON text of a list of `{id, base_rev, update}`.
#[wasm_bindgen]
pub fn read_batch(file_name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(for_the_page(file_name, &batch::to_tree(&batch::read(file_name, bytes)?))?)
}

/// What the registry alone can say of a ref, as the JSON text of a `RefAnswer`.
#[wasm_bindgen]
pub fn answer_ref(reference: &str, registry_json: &str) -> Result<String, JsError> {
    let registry = Registry::read(registry::PATH, registry_json.as_bytes())?;
    let answer = match Ref::parse(reference) {
        Ok(Ref::Listed { kind, id }) => Some(registry.answer(&kind, &id)),
        Ok(Ref::Model(stem)) => registry.sprite(&stem),
        Ok(Ref::Class(_) | Ref::In { .. } | Ref::WorkItem(_)) => None,
        Err(why) => Some(Answer::Nonsense(why)),
    };
    let (answer, why) = match &answer {
        Some(Answer::Holds(why)) => ("holds", &**why),
        Some(Answer::Missing(why)) => ("missing", &**why),
        Some(Answer::Nonsense(why)) => ("nonsense", &**why),
        None => ("needs_repo", "only `hollowpack manifest` can look for this in the repo"),
    };
    Ok(json::compact(&Node::of_map([
        ("answer", Node::of_text(answer)),
        ("why", Node::of_text(why)),
    ])))
}

/// `JSON.parse` would round a long number without a word.
fn for_the_page(file: &str, root: &Node) -> Result<String, Problem> {
    let Some(number) = root.inexact_number() else { return Ok(json::compact(root)) };
    let cause = format!("the page cannot keep {} exactly: put it in quotes", number.described());
    Err(Fault::at(number.line, cause).in_file(file))
}
